"""A sampling campaign: the picks on the ground, and what they are expected to gain."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from ...computing.distances import pairwise_distances
from ...errors import InputError
from ...features.columns import STATUS
from ...features.from_scene import extract, scene_features
from ...geo.coordinates import Points
from ...geo.grid import Grid
from ...geo.pixel_sizes import pixel_area_m2
from ...maps.scene_grading import read_as_trained
from ...models.model import Model
from ...progress import checkpoint, info, warn
from ...scenes.masks import Masks
from ...scenes.scene import Scene
from ...scenes.status import USED
from ...tables.locations import locate, with_points
from ...tables.table import Table
from ...translation import tr
from ...validation.applicability import Applicability, Space, fit_applicability
from ...validation.folds import random_labels
from .candidates import DrawnPixels, nothing_reachable
from .design import choose_samples

_MOST_CANDIDATES = 3000
_MOST_WEIGHED = 3000
_SAMPLES_AT_ONCE = 200
_FEWEST_FOR_A_SPACE = 20
_SPACING_OF_EVEN = 0.4  # of an even grid's; at about 0.8, random places run out
_LEAST_SPACING_PIXELS = 2
# In rows and columns: the centre, and halfway to each corner of the pixel.
_FIVE_POINTS = np.array([(0, 0), (-1, -1), (-1, 1), (1, 1), (1, -1)]) / 2


@dataclass(frozen=True, eq=False)
class Existing:
    """The samples so far: a model's applicability, spectra read from the scene, and places."""

    applicability: Applicability | None
    likeness: "Likeness"
    spectra: np.ndarray
    places: list[Points]


@dataclass(frozen=True, eq=False)
class Campaign:
    """The picks, best first.

    ``applicable`` is the share of the clear ground that resembles a sample, before any pick and
    then after each. It is an estimate, since training sets the threshold anew.
    """

    grid: Grid
    rows: np.ndarray
    columns: np.ndarray
    applicable: np.ndarray
    spacing_m: float

    def table(self, five_point: bool) -> Table:
        """The points, each with the share that is applicable once it is assayed."""
        added = {"covered": self.applicable[1:].round(4)}
        return picks_table(self.grid, self.rows, self.columns, added, five_point)


def picks_table(
    grid: Grid,
    rows: np.ndarray,
    columns: np.ndarray,
    added: dict[str, np.ndarray],
    five_point: bool,
) -> Table:
    """A point at each place and, with ``five_point``, four more halfway to its pixel's edges."""
    offsets = _FIVE_POINTS[: 5 if five_point else 1]
    pick, (down, across) = np.repeat(np.arange(len(rows)), len(offsets)), offsets.T
    places = np.array([rows, columns])[..., None]
    room = 0.5 - np.abs(places - places.round()).max(axis=0)  # an aimed pick may be off centre
    xy = grid.centres(places[0] + room * down, places[1] + room * across)
    east, north = xy[:, 0, 1:] > xy[:, 0, :1]
    corners = ["SN"[int(n)] + "WE"[int(e)] for n, e in zip(north, east, strict=True)]
    suffixes = ["", *(f"-{corner}" for corner in corners)]
    names = [f"P{rank:03d}" for rank in range(1, len(rows) + 1)]
    fields = {
        "id": [name + suffix for name in names for suffix in suffixes],
        "rank": pick + 1,
        "position": ["centre", *corners] * len(names),
        **{name: values[pick] for name, values in added.items()},
    }
    return with_points(Table.of(fields), Points(xy.reshape(2, -1).T, grid.crs))


@dataclass(frozen=True)
class Likeness:
    """What makes pixels alike: the scene's layers that a model reads, or would, and how."""

    scene: Scene
    names: list[str]
    band_count: int
    prepare: Callable[[np.ndarray], np.ndarray] = np.asarray

    @classmethod
    def of(cls, scene: Scene, model: Model | None) -> "Likeness":
        """That of a model, or else of the scene's usual bands and its covariates."""
        if model is None:
            usual = scene_features(scene).usual()
            return cls(scene, usual.names, len(usual.bands))
        if model.inputs.from_laboratory or (model.inputs.bands and not model.inputs.scaling):
            raise InputError(
                "The model was not trained on a scene's reflectance, so it cannot say which ground "
                "is sampled. Give the existing samples (--points) instead."
            )
        grading = read_as_trained(model, scene)
        return cls(grading.scene, grading.matched.names, 0, grading.kernel())

    def spectra(self, values: np.ndarray) -> np.ndarray:
        """From rows of the layers' values."""
        return self.prepare(np.ascontiguousarray(values.T, np.float32)).T.astype(float)


def sampled_places(model: Model | None, points: Table | None) -> list[Points]:
    """Where a model's samples lie, and those of a table."""
    places = [model.sample_points] if model and model.sample_points else []
    return places if points is None else [*places, locate(points)]


def existing_samples(
    likeness: Likeness,
    masks: Masks,
    model: Model | None,
    points: Table | None,
) -> Existing:
    """A model's samples, and those of a table."""
    places = sampled_places(model, points)
    spectra = np.empty((0, len(likeness.names)))
    if points is not None:
        table = extract(likeness.scene, masks, points)
        used = np.array(table.texts(STATUS)) == USED
        spectra = table.matrix(likeness.names)[used]
        (info if used.all() else warn)(
            tr(
                "{used} of the {count} existing samples lie on clear ground in this scene.",
                used=len(spectra),
                count=len(table),
            )
        )
    return Existing(
        model.applicability if model else None, likeness, likeness.spectra(spectra), places
    )


def plan_campaign(
    ground: DrawnPixels, grid: Grid, existing: Existing, count: int, spacing_m: float | None
) -> Campaign:
    """Pick ``count`` pixels, or refuse if fewer fit. Without a spacing, one suits the area."""
    if not ground.reachable.any():
        raise nothing_reachable()
    spectra, around = map(existing.likeness.spectra, (ground.spectra, ground.surroundings))
    ground = replace(ground, spectra=spectra, surroundings=around)
    space, anchors, threshold = _space(existing, ground, count)
    points = space.transform(ground.spectra)
    nearest = _nearest(points, anchors)
    places = Points(grid.centres(ground.rows, ground.columns).T, grid.crs).in_metres()
    taken = places_in(existing.places, str(places.crs))
    if spacing_m is None:
        spacing_m = _suited_spacing_m(ground, grid, count, taken, places.xy)
    free = _is_steady(ground, space) & (KDTree(taken).query(places.xy)[0] >= spacing_m)
    candidates, weighed = np.flatnonzero(free)[:_MOST_CANDIDATES], slice(-_MOST_WEIGHED, None)
    chosen = choose_samples(
        points[candidates] / threshold,
        points[weighed] / threshold,
        nearest[weighed] / threshold,
        places.xy[candidates],
        spacing_m,
        count,
    )
    if len(chosen) < count:
        raise too_few_fit(len(chosen), count, spacing_m)
    picks = candidates[chosen]
    applicable = [np.mean(nearest <= threshold)]
    for pick in picks:
        nearest = np.minimum(nearest, _nearest(points, points[[pick]]))
        applicable.append(np.mean(nearest <= threshold))
    return Campaign(
        grid, ground.rows[picks], ground.columns[picks], np.array(applicable), spacing_m
    )


def places_in(places: Sequence[Points], crs: str) -> np.ndarray:
    """The x and y of all those that have a position."""
    xy = np.vstack([np.empty((0, 2)), *(each.to(crs).xy for each in places)])
    return xy[np.isfinite(xy).all(axis=1)]


def too_few_fit(fit: int, count: int, spacing_m: float) -> InputError:
    """The refusal of more samples than there is room for."""
    return InputError(
        "Only {fit} of the {count} samples fit on the reachable ground, {spacing:.0f} m "
        "from each other and from any earlier ones. Ask for fewer (--count), or set a "
        "smaller spacing (--spacing).",
        fit=fit,
        count=count,
        spacing=spacing_m,
    )


def _space(existing: Existing, ground: DrawnPixels, count: int) -> tuple[Space, np.ndarray, float]:
    """The space and threshold that ``map`` has or would have, and the samples in that space."""
    spectra = np.unique(existing.spectra, axis=0)
    fitted = existing.applicability
    anchors = [] if fitted is None else [fitted.anchors]
    if fitted is None:
        # With too few samples, a random campaign of the planned size stands in.
        stand_in = ground.spectra[: max(count + len(spectra), _FEWEST_FOR_A_SPACE)]
        rows = spectra if len(spectra) >= _FEWEST_FOR_A_SPACE else stand_in
        folds = random_labels(np.arange(len(rows)), seed=0)
        fitted = fit_applicability(rows, folds, bands=existing.likeness.band_count)[0]
    anchors.append(fitted.space.transform(spectra))
    return fitted.space, np.vstack(anchors), fitted.threshold or 1.0


def _nearest(points: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    nearest = np.full(len(points), np.inf)
    for start in range(0, len(anchors), _SAMPLES_AT_ONCE):
        checkpoint()
        some = anchors[start : start + _SAMPLES_AT_ONCE]
        np.minimum(nearest, pairwise_distances(points, some).min(axis=1), out=nearest)
    return nearest


def _is_steady(ground: DrawnPixels, space: Space) -> np.ndarray:
    """The reachable pixels, less those far from their neighbours, such as a truck or a glint."""
    steady = ground.reachable.copy()
    own, around = (space.transform(each[steady]) for each in (ground.spectra, ground.surroundings))
    contrast = np.linalg.norm(own - around, axis=1)
    lower, upper = np.percentile(contrast, [25, 75])
    steady[ground.reachable] = contrast <= upper + 3 * (upper - lower)
    return steady


def _suited_spacing_m(
    ground: DrawnPixels, grid: Grid, count: int, taken: np.ndarray, places: np.ndarray
) -> float:
    """A share of the spacing that all the area's samples would have on an even grid."""
    pixel_m = math.sqrt(pixel_area_m2(grid, ground.rows[:1])[0])
    within = ((places.min(axis=0) <= taken) & (taken <= places.max(axis=0))).all(axis=1)
    total = count + len(np.unique(taken[within] // pixel_m, axis=0))
    even_pixels = math.sqrt(ground.clear_count * ground.reachable.mean() / total)
    return float(f"{pixel_m * max(_SPACING_OF_EVEN * even_pixels, _LEAST_SPACING_PIXELS):.2g}")
