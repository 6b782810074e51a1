"""Nothing heavy is imported before it is needed."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
HEAVY = {"scipy", "sklearn", "shapely", "matplotlib"}
# The modules that some work takes, and the packages that they must not bring along.
WORKS = {
    "listing the tools and learners": (
        ["cli", "tools.extract", "tools.prepare", "learners.catalogue"],
        HEAVY | {"numpy", "rasterio", "jinja2"},
    ),
    "mapping": (["models.model_file", "workflow.mapping", "learners.predictors"], HEAVY),
    "styles and the blocks' report": (["reports.styles", "reports.blocks_report"], {"matplotlib"}),
}


@pytest.mark.parametrize(("modules", "needless"), WORKS.values(), ids=WORKS)
def test_nothing_heavy_is_imported_before_it_is_needed(modules, needless):
    code = "".join(f"import tfe_mapper.{each}; " for each in modules)
    command = [sys.executable, "-c", code + "import sys; print(*sys.modules)"]
    loaded = subprocess.check_output(command, cwd=ROOT, text=True).split()
    assert not needless & set(loaded)
