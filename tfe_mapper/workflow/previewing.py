"""Writing a scene's previews with their styles."""

from pathlib import Path

from ..geo.grid import Region
from ..maps.previews import IRON_OXIDE, TRUE_COLOUR, write_previews
from ..progress import info
from ..reports.styles import iron_oxide_style, true_colour_style
from ..scenes.masks import Masks, bands_of_colours
from ..scenes.scene import Scene
from ..translation import listing
from .job import Job


def preview_scene(
    job: Job,
    scene: Scene,
    masks: Masks,
    region: Region,
    stack: Path,
    true_colour: Path,
    iron_oxide: Path,
) -> tuple[Path | None, Path | None]:
    """Write the true colour and the index, and style the scene's stack in true colour too.

    None stands for a preview that the scene has no bands for.
    """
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
        white, names = spans[TRUE_COLOUR][1], bands_of_colours(scene.bands, TRUE_COLOUR.colours)
        in_stack = tuple(list(scene.layers).index(names[each]) + 1 for each in TRUE_COLOUR.colours)
        job.write_style(true_colour_style(white), true_colour)
        job.write_style(true_colour_style(white, in_stack), stack)
    if IRON_OXIDE in spans:
        job.write_style(iron_oxide_style(*spans[IRON_OXIDE], simulated=scene.simulated), iron_oxide)
    return paths.get(TRUE_COLOUR), paths.get(IRON_OXIDE)
