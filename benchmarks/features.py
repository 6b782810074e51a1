"""Cubes, covariates and windows: beside the peer, and through each interface."""

from pathlib import Path

import joblib
import numpy as np
import rasterio
from rasterio.warp import transform_bounds
from sklearn.ensemble import RandomForestRegressor
from sklearn_raster import FeatureArrayEstimator

from tfe_mapper.tables.files import read_table

from .inputs import CRS, NORTH, WEST, Inputs
from .interfaces import through_each_interface
from .timing import ours, peer, print_table, race

_CUBE_NM = np.linspace(440, 2200, 200).round(1)
_DESERT_NM = (443, 493, 560, 665, 704, 741, 783, 833, 865, 1614, 2202)


def features(inputs: Inputs, rounds: int) -> None:
    """A cube of 1000 x 1000 x 200 beside the peer; then each feature at two sizes."""
    cube, output = _cube(inputs, 1000), inputs.folder / "map.tif"
    table, model = inputs.samples(82, 1000, scene=cube), inputs.model(size=1000, scene=cube)
    rows, forest = read_table(table), inputs.folder / "cube.joblib"
    numbers = 1e4 * rows.matrix(f"{nm:g}" for nm in _CUBE_NM)
    fitted = FeatureArrayEstimator(RandomForestRegressor()).fit(numbers, rows.numbers("TFe_pct"))
    joblib.dump(fitted, forest)
    commands = {
        "sklearn-raster, forest": peer("sklearn_raster", forest, cube, output),
        "`map`, bounds and status": ours("map", model=model, scene=cube, output=output),
        "Reading and writing alone": peer("read_and_write", output, 1, cube),
    }
    costs = race(commands, rounds)
    rival = costs["sklearn-raster, forest"].seconds
    speeds = ((name, cost, f"{rival / cost.seconds:.2f}x") for name, cost in costs.items())
    print_table("A cube of 1000 x 1000 x 200", ["Program", "Cost", "Speed"], speeds)

    jobs = []
    for side in (316, 1000):
        scene = {"scene": _cube(inputs, side)}
        trained = inputs.model(size=side, **scene)
        jobs.append(("map", f"A cube, {side} px", scene | {"model": trained, "output": output}))
    for side in (1000, 3162):
        stack = {"scene": inputs.stack(side), "scaling": "x10000"}
        for name, reading, window in (
            ("11 bands", stack, 1),
            ("With a window of 5", stack, 5),
            ("With a covariate in degrees", stack | {"covariates": _survey(inputs)}, 1),
        ):
            trained = inputs.model(size=side, window=window, **reading)
            jobs.append(
                ("map", f"{name}, {side} px", reading | {"model": trained, "output": output})
            )
    through_each_interface("Cubes, windows and covariates", jobs)


def _cube(inputs: Inputs, side: int) -> Path:
    """The desert's bands, joined by straight lines, and noisy, to compress as cubes do."""
    path, rng = inputs.folder / f"cube_{side}.tif", np.random.default_rng(0)
    if not path.exists():
        weights = np.array([np.interp(_CUBE_NM, _DESERT_NM, alone) for alone in np.eye(11)]).T
        with rasterio.open(inputs.stack(side)) as stack:
            bands, layout = stack.read(), stack.profile
        layout |= {
            "count": len(_CUBE_NM),
            "blockxsize": 256,
            "blockysize": 256,
            "interleave": "band",
        }
        with rasterio.open(path, "w", **layout) as cube:
            cube.scales = [1e-4] * cube.count
            for index, (nm, shares) in enumerate(zip(_CUBE_NM, weights, strict=True), start=1):
                values = np.tensordot(shares, bands, 1) + rng.normal(0, 15, bands.shape[1:])
                cube.write(values.clip(1).astype("uint16"), index)
                cube.update_tags(index, wavelength=nm)
    return path


def _survey(inputs: Inputs) -> Path:
    """A simulated survey of about 50 m pixels in degrees, which covers every stack here."""
    path = inputs.folder / "survey.tif"
    bounds = transform_bounds(
        CRS, "EPSG:4326", WEST - 500, NORTH - 32_500, WEST + 32_500, NORTH + 500
    )
    values = np.random.default_rng(0).normal(0, 200, (1, 660, 660)).astype("float32")
    placed = rasterio.transform.from_bounds(*bounds, 660, 660)
    with rasterio.open(path, "w", "GTiff", 660, 660, 1, "EPSG:4326", placed, "float32") as raster:
        raster.write(values)
    return path
