"""Cubes, covariates and windows, through each interface."""

from pathlib import Path

import numpy as np
import rasterio
from rasterio.warp import transform_bounds

from .inputs import CRS, NORTH, WEST, Inputs
from .interfaces import through_each_interface


def features(inputs: Inputs, rounds: int) -> None:
    """Each feature at two sizes."""
    output = inputs.folder / "map.tif"
    jobs = []
    for side in (316, 1000):
        scene = {"scene": inputs.cube(side)}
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
