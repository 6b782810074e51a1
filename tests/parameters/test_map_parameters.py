"""Applying a model: the map and its legend, and the models that are refused."""

from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.figure import Figure
from matplotlib.image import imread
from proving import proves_for
from read_back import text_of
from scipy.stats import spearmanr
from small_mine import (
    BEYOND_AREA,
    EITHER_SENSOR,
    EXTRAPOLATED,
    GAP,
    LANDSAT,
    MAPPED,
    PATCH,
    RED,
    SAMPLED,
    SIGNAL,
    SmallMine,
    extent,
    grade_of,
    read_raster,
)

from tfe_mapper.errors import InputError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import AssaysToMap, Map, Predict

MAP_TOOLS = (Map, AssaysToMap)


def assert_maps_the_truth(mine, result):
    grades = read_raster(result.output)[0]
    mapped = np.isfinite(grades)
    assert mapped.sum() == result.mapped_pixels
    assert mapped[SAMPLED].mean() > 0.9
    assert grades[mapped] == pytest.approx(grade_of(mine.reflectance)[mapped], abs=0.1)


def legend(result):
    """The kind of the map's colour ramp, and the grades at its steps."""
    ramp = ElementTree.parse(result.output.with_suffix(".qml")).find(".//colorrampshader")
    return ramp.get("colorRampType"), [float(item.get("value")) for item in ramp.iter("item")]


@pytest.mark.proves(Map, "model")
def test_map_gives_the_grades_that_its_model_learned(mine):
    mine.assays = 70 - mine.assays
    grades = read_raster(mine.run(Map, model=mine.model()).output)[0]
    assert grades[mine.rows, mine.columns] == pytest.approx(mine.assays, abs=0.1)


@pytest.mark.parametrize("tool", MAP_TOOLS)
def test_the_map_holds_the_true_grade(mine, tool):
    assert_maps_the_truth(mine, mine.run(tool))


@proves_for(MAP_TOOLS, "legend_cutoffs")
def test_cutoffs_colour_the_map_in_classes(mine, tool):
    result = mine.run(tool, legend_cutoffs=(30.5, 25))
    assert legend(result) == ("DISCRETE", [25, 30.5, np.inf])


@proves_for(MAP_TOOLS, "legend_range")
def test_the_legend_spans_the_fixed_range_or_else_the_assays(mine, tool):
    kind, steps = legend(mine.run(tool, legend_range=(15, 47)))
    assert (kind, steps[0], steps[-1]) == ("INTERPOLATED", 15, 47)
    _, steps = legend(mine.run(tool))
    assert (steps[0], steps[-1]) == (20, 40)


@proves_for(MAP_TOOLS, "keep_extrapolated")
def test_strange_ground_gets_a_grade_only_on_request(mine, tool):
    mine.reflectance[0][GAP] = 0.4  # in a band that says nothing of the grade
    kept = mine.run(tool, keep_extrapolated=True)
    grades, lower, upper = (band[GAP] for band in read_raster(kept.output))
    assert grades == pytest.approx(grade_of(mine.reflectance)[GAP], abs=0.5)
    assert lower.max() <= mine.assays.min() + 1e-4
    assert upper.min() >= mine.assays.max() - 1e-4
    assert (read_raster(kept.status)[0][GAP] == EXTRAPOLATED).all()
    assert np.isnan(read_raster(mine.run(tool).output)[0][GAP]).all()


@proves_for(MAP_TOOLS, "keep_extrapolated")
def test_ground_beyond_the_samples_gets_a_grade_only_on_request(mine, tool):
    kept = mine.run(tool, keep_extrapolated=True)
    grades = read_raster(kept.output)[0][PATCH]
    assert grades == pytest.approx(grade_of(mine.reflectance)[PATCH], abs=0.1)
    assert (read_raster(kept.status)[0][PATCH] == BEYOND_AREA).all()
    assert np.isnan(read_raster(mine.run(tool).output)[0][PATCH]).all()


@proves_for(MAP_TOOLS, "grade_only")
def test_grade_only_leaves_out_the_bounds_and_the_status(mine, tool):
    alone = mine.run(tool, grade_only=True)
    assert len(read_raster(alone.output)) == 1
    assert alone.status is None
    assert not list(mine.folder.glob("*_status.*"))
    assert_maps_the_truth(mine, alone)
    assert len(read_raster(mine.run(tool).output)) == 3


@proves_for(MAP_TOOLS, "status")
def test_the_status_raster_goes_where_it_is_told(mine, tool):
    mine.scl[PATCH] = 9
    path = mine.path("tif")
    mine.run(tool, status=path)
    status = read_raster(path)[0]
    assert (status[PATCH] == 3).all()
    assert (status[mine.rows, mine.columns] == MAPPED).all()


@proves_for(MAP_TOOLS, "page")
def test_the_page_is_a4_and_has_the_legends_colours(mine, tool):
    path = mine.path("png")
    mine.run(tool, page=path, legend_cutoffs=(25,))
    picture = np.rint(255 * imread(path)[..., :3])
    assert max(picture.shape[:2]) / min(picture.shape[:2]) == pytest.approx(297 / 210, abs=0.01)
    # The ends of viridis. A quarter of the ground lies below 25 %.
    low, high = ((picture == rgb).all(axis=2).mean() for rgb in ((68, 1, 84), (253, 231, 37)))
    assert low + high > 0.2
    assert low / (low + high) == pytest.approx(0.25, abs=0.05)


@pytest.mark.parametrize(
    "options",
    [
        {"grade_only": True, "keep_extrapolated": True, "legend_range": (15, 47)},
        {"extent": extent(GAP), "legend_cutoffs": (30.5, 25)},
    ],
)
def test_the_report_draws_any_kind_of_map(tmp_path, options):
    report = SmallMine(tmp_path).run(AssaysToMap, **options).report
    assert "The grade, and the samples." in text_of(report)


@proves_for(MAP_TOOLS, "page_samples")
def test_the_page_shows_where_the_samples_lie_only_if_asked(mine, tool, monkeypatch):
    figures = []
    monkeypatch.setattr(
        Figure, "savefig", lambda page, path, **_: (figures.append(page), path.touch())
    )
    for asked in (False, True):
        mine.run(tool, page=mine.path("png"), page_samples=asked)
    marked = [sum(len(line.get_xdata()) for line in page.axes[0].lines) for page in figures]
    assert marked == [0, len(mine.rows)]


def test_the_page_shows_the_scene_in_grey_beneath_the_grades(mine, monkeypatch):
    figures = []
    monkeypatch.setattr(
        Figure, "savefig", lambda page, path, **_: (figures.append(page), path.touch())
    )
    mine.run(Map, page=mine.path("png"))
    _, beneath = (np.asarray(image.get_array()) for image in figures[0].axes[0].images)
    assert (beneath[..., 0] == beneath[..., 2]).all() and beneath[..., 3].all()
    red = mine.reflectance[RED, : len(beneath)]
    assert spearmanr(red.ravel(), beneath[..., 0].ravel())[0] > 0.99


@pytest.mark.proves(Map, "model_scaling")
def test_model_scaling_says_what_the_training_numbers_were(mine):
    model = mine.model(table=mine.table(mine.sampled * 10000 + 1000))
    assert_maps_the_truth(mine, mine.run(Map, model=model, model_scaling="x10000+1000"))
    with pytest.raises(InputError, match="--model-scaling"):
        mine.run(Map, model=model)


@pytest.mark.proves(Map, "sensor")
def test_sensor_also_says_whose_bands_the_model_took(mine):
    mine.bands = LANDSAT
    model = mine.model(table=mine.table(bands=EITHER_SENSOR))
    assert_maps_the_truth(mine, mine.run(Map, model=model, sensor="landsat"))


@pytest.mark.proves(Map, "allow_laboratory")
def test_a_laboratory_model_maps_only_if_allowed(mine):
    model = mine.model(table=mine.table(measured_in="laboratory"))
    assert_maps_the_truth(mine, mine.run(Map, model=model, allow_laboratory=True))
    with pytest.raises(InputError, match="--allow-laboratory"):
        mine.run(Map, model=model)


@proves_for((*MAP_TOOLS, Predict), "allow_unusable")
def test_an_unusable_model_is_applied_only_if_allowed(mine, tool):
    mine.reflectance[SIGNAL] = mine.reflectance[SIGNAL].T.copy()  # the assays now match nothing
    output = mine.path("csv" if tool is Predict else "tif")
    with pytest.raises(InputError, match="--allow-unusable"):
        mine.run(tool, output=output)
    assert not output.exists()
    mine.run(tool, output=output, allow_unusable=True)
    grades = read_table(output).numbers("predicted") if tool is Predict else read_raster(output)[0]
    assert np.nanmean(grades) == pytest.approx(mine.assays.mean(), abs=1)
