"""The tools. Each class is the Python API, and the source of its command and its algorithm."""

from typing import Any

from .assays_to_map import AssaysToMap
from .blocks import Blocks
from .bootstrap import Bootstrap
from .change import Change
from .check import Check
from .compare import Compare
from .correlate import Correlate
from .demo import Demo
from .dig_lines import DigLines
from .emissivity import Emissivity
from .extract import Extract
from .fetch_scenes import FetchScenes
from .import_spectra import ImportSpectra
from .map import Map
from .plan_blend import PlanBlend
from .plan_samples import PlanSamples
from .predict import Predict
from .prepare import Prepare
from .preprocess import Preprocess
from .reconcile import Reconcile
from .resample import Resample
from .tool import Tool
from .train import Train
from .tune import Tune

TOOLS: tuple[type[Tool[Any]], ...] = (
    AssaysToMap,
    Demo,
    Check,
    FetchScenes,
    Extract,
    Prepare,
    Train,
    Predict,
    Map,
    Compare,
    Bootstrap,
    Tune,
    ImportSpectra,
    Emissivity,
    Preprocess,
    Correlate,
    Resample,
    Blocks,
    DigLines,
    PlanBlend,
    Reconcile,
    Change,
    PlanSamples,
)
