"""Opening what is given as scenes: one as it is, and several as a composite."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from .. import limits
from ..geo.coordinates import Points
from ..geo.grid import Region
from ..progress import info, uncounted, warn
from ..scenes.covariates import with_covariates
from ..scenes.folders import scenes_at
from ..scenes.labels import band_in_text
from ..scenes.masks import Masks, lacking_sentences
from ..scenes.opening import open_scene
from ..scenes.products import is_band_file
from ..scenes.scene import FILLED_TAG, Scene
from ..translation import listing, tr
from .job import Job
from .parameters.scenes import SceneParameters
from .regions import worked_regions
from .terrain import with_shade

MOST_SCENES = 1000


def scene_of(
    job: Job, given: SceneParameters, samples: Points | None = None, *, for_picks: bool = False
) -> Scene:
    """Open the scenes as one, and keep the run from overwriting any of their files.

    ``samples`` say where the work lies, if the parameters do not. ``for_picks`` is for planning
    samples, where a DEM also gives the slopes that a crew must keep off.
    """
    masks, worked = masks_of(given), partial(worked_regions, job, given, samples)
    scenes = [with_covariates(scene, given.covariates) for scene in open_each(given)]
    if given.dem:
        scenes = with_shade(given, scenes, worked, for_picks=for_picks)
    elif given.sun or given.dem_unit:
        warn("The sun (--sun) and unit (--dem-unit) are not used without a DEM (--dem).")
    scenes = _without_excluded(job, given, scenes)
    scene = _as_one(scenes, given.date, masks, focus=lambda each: next(worked(each)))
    job.outputs.protect(scene.files)
    for sentence in lacking_sentences(masks.lacking(scene)):
        warn(sentence)
    return scene


def masks_of(given: SceneParameters) -> Masks:
    """The masks as they are switched."""
    return Masks(
        shadow=given.mask_shadow,
        vegetation=given.mask_vegetation,
        water=given.mask_water,
        ndvi=given.ndvi_threshold,
    )


def open_each(given: SceneParameters) -> list[Scene]:
    """Every scene, once, however many of its files are given."""
    sources = list(dict.fromkeys(each for source in given.scene for each in scenes_at(source)))
    # QGIS adds a folder as all its rasters, and a product's bands account for its other files.
    sources.sort(key=lambda source: not is_band_file(Path(source).name))
    scenes: list[Scene] = []
    read: set[Path] = set()
    for source in sources:
        if Path(source).absolute() not in read:
            limits.refuse_above(MOST_SCENES, len(scenes) + 1, tr("scenes"), Path(source).parent)
            scene = open_scene(
                source, given.scaling, given.sensor, given.band_order, given.wavelengths
            )
            read.update(file for file in scene.files if _is_layer_of(file, scene))
            if not any(_repeats(scene, earlier) for earlier in scenes):
                scenes.append(scene)
    return scenes


def _is_layer_of(file: Path, scene: Scene) -> bool:
    """A product's files include the bands and metadata of any neighbour in its folder."""
    family = band_in_text(Path(scene.first_file.name).stem)[1]
    if is_band_file(file.name):
        return band_in_text(file.stem)[1] == family
    return "GRANULE" in file.parts or file.name.startswith(f"{family}_")


def _repeats(scene: Scene, earlier: Scene) -> bool:
    """Whether a scene is an earlier product again, as its archive or a stack made of it."""
    is_product = len({layer.file for layer in earlier.layers.values()}) > 1
    is_named_alike = bool(scene.date) and (scene.name, scene.date) == (earlier.name, earlier.date)
    return is_named_alike and is_product and earlier.grid.covers(scene.grid)


def _without_excluded(job: Job, given: SceneParameters, scenes: list[Scene]) -> list[Scene]:
    if given.exclude:
        from .excluding import with_exclusions  # shapely is slow to load

        return with_exclusions(job, given, scenes)
    if given.exclude_width or given.exclude_width_column:
        warn("The width of lines is not used without ground to exclude (--exclude).")
    return scenes


def _as_one(
    scenes: list[Scene], date: str | None, masks: Masks, focus: Callable[[Scene], Region]
) -> Scene:
    """The composite, matched in brightness round the ``focus`` of the work."""
    if len(scenes) == 1 and date is None and FILLED_TAG not in scenes[0].first_file.tags:
        return scenes[0]
    from ..features.one_light import as_of_latest_seen, in_one_light  # one scene need not wait
    from ..scenes.composite import composite, date_among, named_date, on_fullest_grid
    from ..scenes.date_rasters import by_date

    dated = [each for scene in scenes for each in by_date(scene)]
    if len(dated) == 1:
        date_among([dated[0].date or named_date(dated[0], dated)], date)
        return dated[0]
    if len(scenes) == 1:  # it was matched when it was prepared
        return composite(dated, date or scenes[0].date)
    scene = composite(dated, date)
    region = focus(scene)
    with uncounted():  # the tools' progress starts once the scene is open
        if date is None and len(scene.dates) > 1:
            scene = as_of_latest_seen(scene, masks, region)
        scene = on_fullest_grid(scene, region.window)
        region = region if scene.grid == region.scene_grid else focus(scene)
        scene = in_one_light(scene, masks, region)
    if others := scene.dates[1:]:
        info("Holes are filled from {dates}.", dates=listing(others))
    return scene
