"""What a model reads besides a satellite's bands: wavelengths, cubes, covariates and windows."""

import numpy as np
import pytest
import rasterio
from proving import proves_for
from rasterio.warp import transform
from scipy.ndimage import generic_filter
from small_mine import (
    BEYOND_AREA,
    CRS,
    NORTH,
    PATCH,
    SIGNAL,
    SIZE,
    TARGET,
    WEST,
    centres,
    extent,
    grade_of,
    inside,
    read_pixels,
    read_raster,
)

from tfe_mapper.cli import build_parser
from tfe_mapper.errors import InputError, ParameterError
from tfe_mapper.features.from_table import holds_spectra
from tfe_mapper.progress import listening
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import AssaysToMap, Extract, Map, PlanSamples, Predict, Prepare, Train

NM = (490, 560, 665, 842, 1610, 2190)
CUBE_NM = np.arange(420.0, 2420, 20)
ROUNDING = {"abs": 0.01, "nan_ok": True}  # float32, which dividing by a continuum magnifies


def unnamed(mine):
    return mine.write_stack(mine.reflectance)


def cube(mine, nm=CUBE_NM, width=20):
    """The mine's six bands, joined by straight lines."""
    weights = np.array([np.interp(nm, NM, alone) for alone in np.eye(6)])
    path = mine.write_stack(np.tensordot(weights.T, mine.reflectance, 1))
    with rasterio.open(path, "r+") as raster:
        for index, centre in enumerate(nm, start=1):
            raster.update_tags(index, wavelength=centre, fwhm=width)
    return path


def survey(mine, values, pixel_m=10, name="magnetics", crs=CRS, corner=(WEST, NORTH), **profile):
    path, (height, width) = mine.folder / f"{name}.tif", values.shape
    placed = rasterio.Affine(pixel_m, 0, corner[0], 0, -pixel_m, corner[1])
    with rasterio.open(
        path, "w", "GTiff", width, height, 1, crs, placed, values.dtype, **profile
    ) as raster:
        raster.write(values, 1)
    return path


def magnetic(mine):
    """A survey on 20 m pixels, of both signs, that carries the grade; and that grade."""
    coarse = np.random.default_rng(1).integers(-4000, 4000, (SIZE // 2,) * 2).astype("int16")
    grades = 30 + np.kron(coarse, np.ones((2, 2))) / 400
    mine.assays = grades[mine.rows, mine.columns]
    return survey(mine, coarse, 20), grades


def mapped(mine, tool, reading, only_points=None, **parameters):
    """A map by either route."""
    if tool is Map:
        table = mine.run(Extract, **reading, **only_points or {}).output
        parameters["model"] = mine.model(table=table)
    else:
        parameters |= only_points or {}
    return read_raster(mine.run(tool, keep_extrapolated=True, **reading, **parameters).output)[0]


@proves_for((Extract, Prepare, PlanSamples), "wavelengths")
def test_wavelengths_let_an_unnamed_stack_be_read_and_masked(mine, tool):
    mine.reflectance[3, :12] = 0.6
    result = mine.run(tool, scene=unnamed(mine), wavelengths=NM)
    if tool is PlanSamples:
        assert read_pixels(result.output)[0].min() > 12
    else:
        assert (result.masked if tool is Extract else result.masked_pixels) == (
            16 if tool is Extract else 12 * SIZE
        )


@proves_for((Map, AssaysToMap), "wavelengths")
def test_wavelengths_let_an_unnamed_stack_be_mapped(mine, tool):
    model = {"model": mine.model()} if tool is Map else {}  # of Sentinel-2, which sees the same
    result = mine.run(tool, scene=unnamed(mine), wavelengths=NM, keep_extrapolated=True, **model)
    assert read_raster(result.output)[0] == pytest.approx(grade_of(mine.reflectance), abs=0.2)


@pytest.mark.parametrize(
    ("scene", "cause"),
    [
        (lambda mine: {"scene": cube(mine, np.arange(420.0, 2420, 5), 6)}, r"lacks B02 \(492.7/64"),
        (lambda mine: {"scene": unnamed(mine), "wavelengths": (*NM[:5], 2330)}, "lacks B12"),
        (lambda mine: {"scene": unnamed(mine), "sensor": "landsat-5"}, "is landsat-5"),
    ],
)
def test_a_scene_that_sees_other_light_is_refused(mine, scene, cause):
    with pytest.raises(InputError, match=cause):
        mine.run(Map, **scene(mine))


def test_the_same_colours_of_another_camera_are_refused(mine):
    stack = mine.write_stack(mine.reflectance[[0, 1, 2, 4, 3]])
    model = mine.model(table=mine.run(Extract, scene=stack, sensor="micasense").output)
    assert mine.run(Map, model=model, scene=stack, sensor="micasense").mapped_pixels
    with pytest.raises(InputError, match="is dji-p4"):
        mine.run(Map, model=model, scene=stack, sensor="dji-p4")
    with pytest.raises(InputError, match="--sensor micasense"):
        mine.run(Map, model=model, scene=stack, band_order="blue,green,red,rededge,nir")


@pytest.mark.proves(AssaysToMap, "recipe")
def test_a_cube_goes_through_the_recipe(mine):
    # Only around 1610 nm does the spectrum know the grade.
    results = [
        mine.run(AssaysToMap, scene=cube(mine), recipe=recipe, allow_unusable=True)
        for recipe in ("trim(850-2200) default", "trim(420-800) snv")
    ]
    assert [result.verdict for result in results] == ["usable", "unusable"]


def test_a_cubes_model_takes_another_cube_that_covers_it(mine):
    model = mine.model(table=mine.run(Extract, scene=cube(mine)).output, recipe="none")
    shifted = mine.run(
        Map, model=model, scene=cube(mine, np.arange(413.0, 2420, 18), 18), keep_extrapolated=True
    )
    assert read_raster(shifted.output)[0] == pytest.approx(grade_of(mine.reflectance), abs=0.3)
    for scene, cause in (
        (cube(mine, CUBE_NM[:50]), "no band near 1420, 1440"),
        (cube(mine, width=8), "20 nm wide"),
        (mine.scene(), "reads a spectrum of 100 bands"),
    ):
        with pytest.raises(InputError, match=cause):
            mine.run(Map, model=model, scene=scene)


def test_a_laboratory_model_maps_a_cube_only_if_allowed(mine):
    nm = np.arange(450, 2300, 5)
    spectra = np.array([np.interp(nm, NM, each) for each in mine.sampled.T]).T
    model = mine.model(table=mine.table(spectra, list(map(str, nm))), recipe="bins(40)")
    with pytest.raises(InputError, match="--allow-laboratory"):
        mine.run(Map, model=model, scene=cube(mine))
    result = mine.run(
        Map, model=model, scene=cube(mine), allow_laboratory=True, keep_extrapolated=True
    )
    assert read_raster(result.output)[0] == pytest.approx(grade_of(mine.reflectance), abs=0.3)


@proves_for((Map, AssaysToMap), "covariates")
def test_a_survey_on_another_grid_carries_the_grade(mine, tool):
    path, grades = magnetic(mine)
    assert mapped(mine, tool, {"covariates": path}) == pytest.approx(grades, abs=0.2)


@pytest.mark.proves(Extract, "covariates")
@pytest.mark.parametrize(("fill", "tag"), [(-1, -1), (-9999, None), (-999, None), (-1e32, None)])
def test_a_finer_survey_is_averaged_and_its_gaps_are_masked(mine, fill, tag):
    fine = np.random.default_rng(0).uniform(50_000, 60_000, (2 * SIZE,) * 2).astype("float32")
    means = fine.reshape(SIZE, 2, SIZE, 2).mean(axis=(1, 3))[mine.rows, mine.columns]
    fine[:15], means[:8] = fill, np.nan  # down to the middle of the second row of samples
    means[8:16] = fine[15].reshape(SIZE, 2).mean(axis=1)[mine.columns[8:16]]
    table = read_table(mine.run(Extract, covariates=survey(mine, fine, 5, nodata=tag)).output)
    assert table.numbers("magnetics") == pytest.approx(means, rel=1e-6, nan_ok=True)
    assert table.texts("status") == ["masked: no data"] * 8 + ["used"] * 32


def test_a_real_elevation_model_in_degrees(shared_data, tmp_path):
    folder = shared_data / "sensors" / "cop-dem-glo-30"
    points, utm = read_table(folder / "expected.csv"), "EPSG:32632"
    x, y = transform("EPSG:4326", utm, *points.matrix("xy").T.tolist())
    placed = rasterio.Affine(5, 0, min(x) - 50, 0, -5, max(y) + 50)
    with rasterio.open(
        tmp_path / "s.tif", "w", "GTiff", 450, 650, 2, utm, placed, "float32"
    ) as raster:
        raster.write(np.full((2, 650, 450), 0.2, "float32"))
        raster.descriptions = ("red", "nir")
    (dem,) = folder.glob("*.tif")
    output = (
        Extract(scene=tmp_path / "s.tif", points=points, covariates=dem, output=tmp_path / "o.csv")
        .run()
        .output
    )
    assert read_table(output).numbers(dem.stem) == pytest.approx(points.numbers("stored"), abs=1e-3)


@pytest.mark.proves(Prepare, "covariates")
def test_a_prepared_stack_keeps_its_covariates(mine):
    path, grades = magnetic(mine)
    stack = mine.run(Prepare, covariates=path).output
    assert mapped(mine, AssaysToMap, {"scene": stack}) == pytest.approx(grades, abs=0.2)


@pytest.mark.proves(PlanSamples, "covariates")
def test_picks_go_to_ground_that_only_the_survey_tells_apart(mine):
    values = np.where(inside(np.s_[28:, :20]), 900.0, 0) + np.random.default_rng(0).normal(
        0, 5, (SIZE,) * 2
    )
    result = mine.run(PlanSamples, covariates=survey(mine, values), points=mine.points(), count=1)
    assert (
        result.applicable_before < 0.86
        and result.applicable_after > result.applicable_before + 0.05
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"corner": (0, 0)}, "lies outside"),
        ({"name": "red"}, "named like a band"),
        ({"name": "status"}, "cannot be named"),
        ({"nodata": 7}, "no value at any point"),
    ],
)
def test_a_survey_that_cannot_serve(mine, options, cause):
    with pytest.raises(InputError, match=cause):
        mine.run(Extract, covariates=survey(mine, np.full((SIZE, SIZE), 7.0), **options))


def test_a_map_needs_the_models_covariates(mine):
    model = mine.model(table=mine.run(Extract, covariates=magnetic(mine)[0]).output)
    with pytest.raises(InputError, match="covariate 'magnetics'"):
        mine.run(Map, model=model)


@pytest.mark.parametrize("learner", ["plsr", "mssa-bnvtelm"])
def test_any_numeric_column_serves_whatever_its_unit(mine, learner):
    errors = []
    for gain, offset in ((1, -30), (900, 55_000)):
        table = mine.table(mag=(mine.assays - 30) * gain + offset)
        result = mine.run(Train, table=table, bands="B02,B11,mag", learner=learner)
        assert (result.samples_used, result.verdict) == (40, "usable")
        assert mine.predicted(result.output, table=table) == pytest.approx(mine.assays, abs=0.5)
        errors.append(result.rmse)
    assert errors[0] == pytest.approx(errors[1], abs=1e-3)


@pytest.mark.parametrize("scale", [1, 10_000])
def test_bands_under_names_of_their_own_still_map(mine, scale):
    names = [f"ch{letter}" for letter in "abcdef"]
    model = mine.model(table=mine.table(mine.sampled * scale, names), bands=names)
    scene, told = mine.write_stack(mine.reflectance, names), "x10000" if scale > 1 else None
    result = mine.run(Map, model=model, scene=scene, model_scaling=told, keep_extrapolated=True)
    assert read_raster(result.output)[0] == pytest.approx(grade_of(mine.reflectance), abs=0.2)


@pytest.mark.parametrize("tool", [Map, AssaysToMap])
@pytest.mark.parametrize("window", [3, "30m", "25,5 metres"])
def test_a_map_is_of_the_means_that_the_model_learned(mine, tool, window):
    mine.scl[PATCH] = 9
    clear = np.where(inside(PATCH), np.nan, mine.reflectance[SIGNAL])
    with pytest.warns(RuntimeWarning, match="empty slice"):
        means = generic_filter(clear, np.nanmean, 3, mode="constant", cval=np.nan)
    grades = np.where(inside(PATCH), np.nan, grade_of({SIGNAL: means}))
    mine.assays = grades[mine.rows, mine.columns]
    part = np.s_[20:38, 5:30]  # its edge pixels still hear their neighbours outside it
    found = mapped(mine, tool, {}, {"window": window}, extent=extent(part))
    assert found == pytest.approx(np.where(inside(part), grades, np.nan), abs=0.1, nan_ok=True)


@pytest.mark.parametrize("window", ["2", "0", "3.5", "wide", "-30m"])
def test_a_window_that_cannot_centre(mine, window):
    with pytest.raises(ParameterError, match="odd"):
        mine.run(Extract, window=window)


def test_a_window_past_the_limit(mine):
    with pytest.raises(InputError, match="limit is 501"):
        mine.run(Extract, window="9000m")


@pytest.mark.parametrize(
    ("respell", "dropped"),
    [
        (lambda nm: f"{nm:g}".replace(".", ","), ()),
        (lambda nm: f"{nm:.0f}", ()),
        (lambda nm: f"X{nm:.4f}", ("status", "scene", "scaling")),
        (str, ("bands_nm",)),
    ],
)
def test_a_cubes_table_survives_a_spreadsheet(mine, respell, dropped):
    reading = {"scene": cube(mine, CUBE_NM + 0.37), "covariates": magnetic(mine)[0]}
    path = mine.run(Extract, **reading, window=3).output
    table = read_table(path).without(dropped)
    names = (respell(float(name)) if name[0].isdigit() else name for name in table.columns)
    saved = mine.write_csv(dict(zip(names, table.columns.values(), strict=True)))
    maps = [mine.run(Map, model=mine.model(table=each), **reading).output for each in (path, saved)]
    np.testing.assert_allclose(*map(read_raster, maps), atol=1e-3)


def test_a_declared_column_that_is_gone_is_named(mine, recorder):
    table = read_table(mine.run(Extract, scene=cube(mine), covariates=magnetic(mine)[0]).output)
    with listening(recorder):
        mine.run(Train, table=table.without(["440", "magnetics"]))
    assert "lists 440, magnetics among" in recorder.warnings[0]


def test_a_tables_own_columns_may_be_a_scenes_covariates(mine):
    path, grades = magnetic(mine)
    model = mine.model(table=mine.table(magnetics=400 * (mine.assays - 30)), bands="magnetics")
    result = mine.run(Map, model=model, covariates=path, keep_extrapolated=True)
    assert read_raster(result.output)[0] == pytest.approx(grades, abs=0.01)


def test_the_command_line_takes_covariates_as_it_takes_any_list():
    start = ["prepare", "--scene", "s", "--output", "o.tif", "--covariates", "a", "b,c"]
    given = vars(build_parser().parse_args([*start, "--covariates", "d"]))
    assert Prepare(scene="s", output="o.tif", covariates=given["covariates"]).covariates == tuple(
        "abcd"
    )


@pytest.mark.parametrize("other", ["", "50"])
def test_rows_that_were_not_read_alike_are_refused(mine, other):
    lines = mine.run(Extract, window=3).output.read_text().splitlines()
    (joined := mine.path("csv")).write_text("\n".join([*lines, "Checked by the lab"]))
    assert mine.run(Train, table=joined).samples_used == 40
    joined.write_text("\n".join([*lines, lines[1].replace(",30,", f",{other},")]))
    with pytest.raises(InputError, match="differ in the column 'window_m'"):
        mine.run(Train, table=joined)


def test_columns_that_look_like_wavelengths_do_not_hide_the_bands(mine):
    sieves = dict(
        zip(
            ("45um", "75um", "150um"),
            np.random.default_rng(0).uniform(10, 40, (3, 40)),
            strict=True,
        )
    )
    assert mine.run(Train, table=mine.run(Extract, points=mine.points(**sieves)).output).rmse < 0.1
    assert not holds_spectra(read_table(mine.table(**sieves)), None)
    unclear = dict(zip(("425", "600", "850"), sieves.values(), strict=True))
    with pytest.raises(InputError, match="both bands"):
        mine.run(Train, table=mine.table(**unclear))


SCENES = {
    "sentinel-2": lambda mine: {"scene": mine.scene()},
    "443 nm": lambda mine: {"scene": mine.write_stack(mine.reflectance, [f"{nm} nm" for nm in NM])},
    "own names": lambda mine: {"scene": mine.write_stack(mine.reflectance, list("uvwabc"))},
    "wavelengths": lambda mine: {"scene": unnamed(mine), "wavelengths": NM},
    "sensor": lambda mine: {"scene": unnamed(mine), "sensor": "landsat-7"},
    "cube": lambda mine: {"scene": cube(mine)},
}
RECIPES = [
    "absorbance savgol(90, 1) + snv resample(50) pca(99)",
    "wavelet(db2, 2) continuum bins(20)",
]


@pytest.mark.parametrize("extras", [False, True], ids=["alone", "survey and window"])
@pytest.mark.parametrize(
    ("kind", "recipe"),
    [*((kind, "default") for kind in SCENES), *(("cube", each) for each in RECIPES)],
)
def test_every_route_gives_the_same_grades(mine, kind, recipe, extras):
    reading, window = SCENES[kind](mine), {"window": 3} if extras else {}
    if extras:
        reading["covariates"] = survey(mine, np.random.default_rng(1).normal(0, 50, (70, 70)), 7)
    anyway = {"keep_extrapolated": True, "allow_unusable": True}
    at_once = mine.run(AssaysToMap, recipe=recipe, **reading, **window, **anyway)
    table = mine.run(Extract, **reading, **window).output
    trained = mine.run(Train, table=table, target=TARGET, recipe=recipe)
    in_steps = read_raster(mine.run(Map, model=trained.output, **reading, **anyway).output)
    assert trained.rmse == at_once.rmse
    np.testing.assert_array_equal(in_steps, read_raster(at_once.output))
    x, y = centres(*np.mgrid[:SIZE:3, :SIZE:3].reshape(2, -1))
    pixels = mine.run(
        Extract, points=mine.write_csv({"x": x, "y": y, "crs": CRS}), **reading, **window
    )
    rows = read_table(
        mine.run(Predict, model=trained.output, table=pixels.output, allow_unusable=True).output
    )
    validated = read_raster(at_once.status)[0, ::3, ::3].ravel() != BEYOND_AREA
    expected = in_steps[0, ::3, ::3].ravel()[validated]
    assert rows.numbers("predicted")[validated] == pytest.approx(expected, **ROUNDING)
    assert validated.mean() > 0.5
