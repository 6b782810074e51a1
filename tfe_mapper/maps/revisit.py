"""A look at the samples' own pixels in a scene that is about to be mapped, whatever the area."""

from dataclasses import dataclass, replace

import numpy as np

from ..errors import InputError
from ..features.brightness import FEWEST_PLACES
from ..features.matching import Match
from ..geo.coordinates import Points
from ..geo.grid import Region
from ..models.dates import (
    UNMATCHED,
    DateMatch,
    are_other_dates,
    calibration_dates,
    compare_dates,
    is_same,
    warn_unknown_light,
    warn_unmatched,
)
from ..models.offsets import FEWEST_TO_TELL, Light, check_for_offset, refuse_shifted_samples
from ..progress import info, uncounted
from ..scenes.masks import Masks
from ..scenes.places import read_windows
from ..scenes.quality import CLEAR, is_final
from ..scenes.scene import Scene
from .filled_ground import FilledGround, SpectralGrader

_GLANCED_SAMPLES = 9
# Decoding a block costs as much for one sample as for all, so samples are read by the block.
_BLOCK_SIDE, _BLOCKS_AT_ONCE, _MOST_AT_ONCE, _ENOUGH_CLEAR = 512, 8, 1000, 60
_LATTICE_SIDE = 36
_MINED_SAMPLE_RMSES = 3  # one sample has no neighbours to bear it out


def revisit(
    light: Light, scene: Scene, matched: Match, region: Region, masks: Masks, is_wanted: bool
) -> DateMatch:
    """Match a scene to the model's own if that is wanted; refuse one that cannot be trusted."""
    model, reader = light.model, _Reader(light, scene.on(scene.date), matched, masks)
    samples, pixels = _samples_in(light, scene)
    with uncounted():
        if reader.is_own_at_a_glance(samples, pixels):
            return DateMatch(is_own=True)
        read, status, values = reader.until_enough(pixels)
        if len(scene.dates) > 1 and np.count_nonzero(status == CLEAR) < 2 * FEWEST_PLACES:
            reader = replace(reader, scene=scene)  # its other dates have the same brightness
            read, status, values = reader.until_enough(pixels)
        samples, now = samples[read], light.of(values)
        seen = ~is_final(status) & np.isfinite(now).all(axis=1)
        clear = seen & (status == CLEAR)
        found = compare_dates(light, samples[clear], now[clear], scene.name, is_wanted)
        if found.is_own or found.brightness:
            return found
        if clear.sum() < FEWEST_TO_TELL <= seen.sum():  # an offset upsets the spectral masks
            refuse_shifted_samples(light.of(samples[seen]), now[seen], scene.name)
        if clear.sum() < FEWEST_TO_TELL:
            status, values = reader.at(_lattice(region, _LATTICE_SIDE // scene.window + 1))
            check_for_offset(light, values[~is_final(status)], scene.name, is_wanted)
    if not (found.state or are_other_dates(model, [scene.date])):
        _say_unknown(light, scene)
        return found
    if is_wanted:
        raise InputError(
            "{name} is of another date or scene than the model's ({dates}). Matching its "
            "brightness takes {fewest} of the model's samples, and only {count} lie clear in it. "
            "Give a scene that shows them, train a model on this one, or take it as it stands, "
            "with bounds that may not hold (--no-match-brightness).",
            name=scene.name,
            dates=calibration_dates(model),
            fewest=FEWEST_PLACES,
            count=clear.sum(),
        )
    warn_unmatched(model, scene.name)
    return replace(found, state=UNMATCHED)


def is_sampled_ground_mined(
    light: Light,
    scene: Scene,
    matched: Match,
    masks: Masks,
    grade: SpectralGrader,
    fills: FilledGround | None,
) -> bool:
    """Whether some sample that was read on another date has been mined between that and this."""
    model, (samples, pixels) = light.model, _samples_in(light, scene)
    if not (model.site and len(samples)):
        return False
    status, values = read_windows(scene.on(scene.date), matched.names, masks, *pixels.T)
    clear = np.flatnonzero(status == CLEAR)
    before = model.calibration.predict(model.inputs.matrix(samples[clear])) if len(clear) else 0
    moves = np.abs(grade(values[:, clear]) - model.target.clip(np.asarray(before)))
    if (moves > _MINED_SAMPLE_RMSES * model.spectral_rmse).any():
        return True
    if fills is None:
        return False
    is_own = is_same(light.of(samples), light.of(matched.apply(values).T)) & (status == CLEAR)
    others = fills.moves.keys() & set(model.site.dates)
    return any(fills.may_be_mined(date, *pixels[~is_own].T).any() for date in others)


@dataclass(frozen=True, eq=False)
class _Reader:
    """A scene's values as the model's inputs. Pixels are given as rows of a row and a column."""

    light: Light
    scene: Scene
    matched: Match
    masks: Masks

    def at(self, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each pixel's status and inputs."""
        status, values = read_windows(self.scene, self.matched.names, self.masks, *pixels.T)
        values = self.matched.apply(values).T
        return status, self.light.into(values, values[:, self.light.is_band])

    def is_own_at_a_glance(self, samples: np.ndarray, pixels: np.ndarray) -> bool:
        """Whether a scene that bears the model's name agrees in three bands at a few neighbours."""
        site, is_band = self.light.model.site, self.light.is_band
        is_named = site and self.scene.name in site.scenes and self.matched.weights is None
        if not is_named or len(pixels) < FEWEST_TO_TELL:
            return False
        few = np.argsort(np.hypot(*(pixels - pixels[0]).T))[:_GLANCED_SAMPLES]
        some = np.unique(np.linspace(0, is_band.sum() - 1, 3).astype(int))
        names = np.array(self.matched.names)[is_band][some].tolist()
        now = read_windows(self.scene, names, self.masks, *pixels[few].T)[1].T
        return bool(is_same(self.light.of(samples[few])[:, some], now).all())

    def until_enough(self, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Which pixels were read, the fullest blocks first, with their statuses and inputs."""
        keys = pixels // _BLOCK_SIDE @ (self.scene.grid.width, 1)
        _, blocks, counts = np.unique(keys, return_inverse=True, return_counts=True)
        turns = np.argsort(np.argsort(-counts, kind="stable"))[blocks] // _BLOCKS_AT_ONCE
        status = np.zeros(len(pixels), np.uint8)
        values = np.empty((len(pixels), len(self.light.is_band)))
        read = np.zeros(len(pixels), bool)
        for turn in np.unique(turns):
            part = np.flatnonzero(turns == turn)
            part = part[:: 1 + len(part) // _MOST_AT_ONCE]
            read[part], (status[part], values[part]) = True, self.at(pixels[part])
            if np.count_nonzero(status[read] == CLEAR) >= _ENOUGH_CLEAR:
                break
        return read, status[read], values[read]


def _samples_in(light: Light, scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    """The inputs of the model's samples that lie in a scene, and their pixels."""
    site = light.model.site
    if not site or not site.crs or site.bands is None:
        return np.empty((0, len(light.is_band))), np.empty((0, 2), int)
    rows, columns, inside = scene.grid.pixels(Points(site.xy_m, site.crs).to(scene.grid.crs).xy)
    return site.bands[inside], np.column_stack([rows, columns])[inside]


def _lattice(region: Region, side: int) -> np.ndarray:
    """Pixels spread over the middle of the region, and over three blocks across the scene."""
    shape = np.array([region.scene_grid.height, region.scene_grid.width])
    start, stop = np.transpose(region.window.toranges())
    patches = [((start + stop) / 2, stop - start), *((shape * n / 6, shape) for n in (1, 3, 5))]
    steps = (np.indices((side, side)).reshape(2, -1).T + 0.5) / side - 0.5
    pixels = np.vstack([middle + steps * np.minimum(size, _BLOCK_SIDE) for middle, size in patches])
    return np.unique(pixels[((pixels >= 0) & (pixels < shape)).all(axis=1)].astype(int), axis=0)


def _say_unknown(light: Light, scene: Scene) -> None:
    site = light.model.site
    if site and scene.date in site.dates:
        info("{name} is of the model's date, so its brightness is not matched.", name=scene.name)
    else:
        warn_unknown_light(scene.name)
