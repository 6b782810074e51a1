"""Writing a scene's previews with their styles."""

from pathlib import Path

from ..geo.grid import Region
from ..maps.previews import IRON_OXIDE, TRUE_COLOUR, write_previews
from ..progress import info
from ..reports.styles import iron_oxide_style, true_colour_style
from ..scenes.masks import Masks
from ..scenes.scene import Scene
from ..translation import listing
from .job import Job


def preview_scene(
    job: Job, scene: Scene, masks: Masks, region: Region, true_colour: Path, iron_oxide: Path
) -> tuple[Path | None, Path | None]:
    """Write the true colour and the index; None stands for one that the scene has no bands for."""
    wanted = {TRUE_COLOUR: true_colour, IRON_OXIDE: iron_oxide}
    paths = {each: path for each, path in wanted.items() if each.suits(scene)}
    if lacking := [path.name for each, path in wanted.items() if each not in paths]:
        info(
            "Not written, as a red, green or blue band is missing or unknown: {names}.",
            names=listing(lacking),
        )
    staged = {each: job.outputs.stage(path) for each, path in paths.items()}
    spans = write_previews(scene, masks, region, staged) if staged else {}
    if TRUE_COLOUR in spans:
        job.write_style(true_colour_style(spans[TRUE_COLOUR][1]), true_colour)
    if IRON_OXIDE in spans:
        job.write_style(iron_oxide_style(*spans[IRON_OXIDE], simulated=scene.simulated), iron_oxide)
    return paths.get(TRUE_COLOUR), paths.get(IRON_OXIDE)
