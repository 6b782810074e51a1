"""The model file's format: the tag of each part, and the steps from each older version.

The tags, and the fields of the classes behind them, are the format. Where a class lives, and what
it is called, is not.
"""

from collections.abc import Callable
from typing import Any

from ..bands.band import Band, Covariate, named_band
from ..bands.sensors import SENSORS
from ..features.features import Features
from ..geo.outlines import Outline
from ..learners import kriging, layers, location, network, predictors, trees
from ..spectra import projection, recipes
from ..validation import applicability, bounds, scores
from . import model

VERSION = 2
TAGS: dict[type, str] = {
    model.Model: "model",
    model.Target: "target",
    model.Calibration: "calibration",
    model.Rescaling: "rescaling",
    location.Joint: "joint",
    location.Weighed: "location",
    Outline: "outline",
    bounds.Bounds: "bounds",
    model.Site: "site",
    model.Assessment: "assessment",
    Features: "features",
    Band: "band",
    Covariate: "covariate",
    recipes.Recipe: "recipe",
    recipes.WavelengthGrid: "grid",
    projection.Projection: "projection",
    projection.Components: "components",
    network.Network: "network",
    network.HiddenLayers: "hiddenlayers",
    network.Inputs: "inputs",
    layers.Layer: "layer",
    layers.SoftLayer: "softlayer",
    layers.RadialLayer: "radiallayer",
    layers.AnchoredLayer: "anchoredlayer",
    network.ReadOut: "readout",
    trees.Trees: "trees",
    predictors.Blended: "blended",
    predictors.Linear: "linear",
    predictors.Gaussians: "gaussians",
    applicability.Applicability: "applicability",
    applicability.Space: "space",
    kriging.Kriging: "kriging",
    scores.Scores: "scores",
}


def migrated(document: Any, version: int) -> Any:
    """A model's JSON in today's format. Each step passes on the fields that it does not know."""
    for step in _STEPS[version - 1 :]:
        document = step(document)
    return document


def _from_format_1(document: Any) -> Any:
    """Tags were capitalised, inputs were bare names of bands or a recipe, and bounds were even."""
    document = _in_lower_case(document)
    inputs = document["inputs"]
    if inputs["type"] == "bandinputs":
        # Only a scene's band may be known by the wavelength in its name; a table's may be a lab's.
        read = named_band if (document["site"] or {}).get("scenes") else Band
        sensor = inputs["sensor"] and SENSORS[inputs["sensor"]]
        inputs["bands"] = [
            {**vars((sensor and sensor.band(name)) or read(name)), "name": name, "type": "band"}
            for name in inputs["bands"]
        ]
    else:
        inputs = {"recipe": inputs, "from_laboratory": True}
    width = document["assessment"]["half_width"]
    document["assessment"]["bounds"] = {"type": "bounds", "below": width, "above": width}
    return {**document, "inputs": {**inputs, "type": "features"}}


def _in_lower_case(data: Any) -> Any:
    if isinstance(data, dict):
        return {k: v.lower() if k == "type" else _in_lower_case(v) for k, v in data.items()}
    return list(map(_in_lower_case, data)) if isinstance(data, list) else data


_STEPS: list[Callable[[Any], Any]] = [_from_format_1]
