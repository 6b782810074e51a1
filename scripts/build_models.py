"""Save the shipped models. Run it in the oldest QGIS, since that cannot read a newer one's."""

import importlib
import tempfile
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildDependency,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
)
from qgis.PyQt.QtCore import QPointF, QSizeF

from .headless import start
from .qgis_profile import PLUGIN, ROOT, Profile

Source = QgsProcessingModelChildParameterSource
_SHIPPED_MODELS = f"{PLUGIN}.processing_provider.shipped_models"  # importable once QGIS is up
_BOX = QSizeF(230, 36)
_COLUMN, _ROW = 300, 66


class Chain:
    """A model on a grid: inputs on the left, then its steps, each with its outputs."""

    def __init__(self) -> None:
        self.model = QgsProcessingModelAlgorithm()
        self._order: list[str] = []

    def add_step(self, name: str, algorithm: str, cell: tuple[float, float]) -> "Step":
        """Place an algorithm, in the column and row given."""
        child = QgsProcessingModelChildAlgorithm(algorithm)
        child.setChildId(name)
        child.setDescription(child.algorithm().displayName())
        for definition in child.algorithm().parameterDefinitions():
            if definition.defaultValue() is not None:  # QGIS 3.22's modeler wants these spelled out
                default = Source.fromStaticValue(definition.defaultValue())
                child.addParameterSources(definition.name(), [default])
        _place(child, cell)
        self.model.addChildAlgorithm(child)
        return Step(self, name)

    def add_input(self, definition: Any) -> Any:
        """Ask the user for a value, under the inputs so far."""
        box = QgsProcessingModelParameter(definition.name())
        _place(box, (0, len(self._order)))
        self.model.addModelParameter(definition, box)
        self._order.append(definition.name())
        self.model.setParameterOrder(self._order)
        return Source.fromModelParameter(definition.name())


class Step:
    """One algorithm of a chain. Each method returns it, for the next."""

    def __init__(self, chain: Chain, name: str) -> None:
        self._chain = chain
        self._name = name

    @property
    def _child(self) -> Any:
        return self._chain.model.childAlgorithm(self._name)

    def __getitem__(self, output: str) -> Any:
        """An output, as the source of a later step."""
        return Source.fromChildOutput(self._name, output)

    def help(self, name: str) -> str:
        """That of one of its parameters."""
        return self._child.algorithm().parameterDefinition(name).help()

    def take(self, **sources: Any) -> "Step":
        """Set parameters from sources or plain values."""
        for name, given in sources.items():
            source = given if isinstance(given, Source) else Source.fromStaticValue(given)
            self._child.addParameterSources(name, [source])
        return self

    def ask(self, *names: str, prefix: str = "", label: str = "", parent: str = "") -> "Step":
        """Make parameters into the model's own; ``parent`` is a field's layer."""
        for name in names:
            definition = self._child.algorithm().parameterDefinition(name).clone()
            definition.setName(prefix + name)
            definition.setDescription(label or definition.description())
            if definition.type() == "enum":  # its widget's name holds that of the plugin's folder
                definition.setMetadata({})
            if parent:
                definition.setParentLayerParameterName(parent)
            self.take(**{name: self._chain.add_input(definition)})
        return self

    def share(self, *names: str) -> "Step":
        """Take inputs that the model already asks for, under the same names."""
        return self.take(**{name: Source.fromModelParameter(name) for name in names})

    def follow(self, other: "Step") -> "Step":
        """Wait for a step of which it takes nothing."""
        dependency = QgsProcessingModelChildDependency()
        dependency.childId = other._name
        self._child.setDependencies([dependency])
        return self

    def give(self, output: str, cell: tuple[float, float]) -> "Step":
        """Make an output one of the model's, which QGIS calls ``step:label``."""
        name = self._child.algorithm().outputDefinition(output).description()
        box = QgsProcessingModelOutput(name, name)
        box.setChildId(self._name)
        box.setChildOutputName(output)
        box.setMandatory(True)
        _place(box, cell)
        self._child.setModelOutputs({**self._child.modelOutputs(), name: box})
        self._chain.model.updateDestinationParameters()
        return self


def _place(component: Any, cell: tuple[float, float]) -> None:
    component.setPosition(QPointF(150 + cell[0] * _COLUMN, 50 + cell[1] * _ROW))
    component.setSize(_BOX)


def scene_to_dig_blocks(chain: Chain) -> None:
    mapping = chain.add_step("map", "tfemapper:assaystomap", (1.6, 4))
    mapping.ask("SCENE", "PRODUCT", "POINTS", "CRS", "TARGET", "AREA", "SCALING", "SENSOR")
    mapping.give("OUTPUT", (2.7, 4.5)).give("REPORT", (2.7, 5.3))
    mapping.give("MODEL", (2.7, 6.1))
    blocks = chain.add_step("blocks", "tfemapper:blocks", (2.2, 9.5)).take(GRADE=mapping["MAPS"])
    blocks.ask("ZONES", "CUTOFF", "LIMITS", "THICKNESS", "DENSITY")
    blocks.give("OUTPUT", (3.2, 10)).give("REPORT", (3.2, 10.8))


def monthly_routine(chain: Chain) -> None:
    reconcile = chain.add_step("reconcile", "tfemapper:reconcile", (1.6, 1)).ask("GRADE")
    mapping = chain.add_step("map", "tfemapper:assaystomap", (1.9, 4)).follow(reconcile)
    blocks = chain.add_step("blocks", "tfemapper:blocks", (2.2, 8)).take(GRADE=mapping["OUTPUT"])
    lines = chain.add_step("lines", "tfemapper:diglines", (2.5, 11)).take(GRADE=mapping["OUTPUT"])
    mapping.ask("SCENE")
    reconcile.ask("POINTS", "TARGET")
    mapping.ask("CRS", "AREA")
    blocks.ask("ZONES")
    lines.ask("CUTOFF", "MIN_WIDTH")
    chain.model.parameterDefinition("CUTOFF").setHelp(reconcile.help("CUTOFF"))
    blocks.ask("LIMITS", label=importlib.import_module(_SHIPPED_MODELS).BLOCKS_LIMITS)
    blocks.ask("THICKNESS", "DENSITY")
    lines.ask("ELEVATION").share("THICKNESS", "DENSITY")
    reconcile.ask("LOCAL_GRID").share("CRS", "CUTOFF")
    for step in (mapping, blocks, lines):
        step.share("LOCAL_GRID")
    mapping.ask("PRODUCT", "SCALING", "SENSOR").share("POINTS", "TARGET")
    blocks.share("POINTS", "TARGET", "CRS", "CUTOFF")
    reconcile.give("OUTPUT", (3.6, 1)).give("REPORT", (3.6, 1.8))
    mapping.give("OUTPUT", (3.6, 4)).give("REPORT", (3.6, 4.8)).give("MODEL", (3.6, 5.6))
    blocks.give("OUTPUT", (3.6, 8)).give("REPORT", (3.6, 8.8))
    lines.give("OUTPUT", (3.6, 11)).give("DRAWING", (3.6, 11.8))
    lines.give("CENTROIDS", (3.6, 12.6)).give("REPORT", (3.6, 13.4))


def two_dates_to_change(chain: Chain) -> None:
    shipped = importlib.import_module(_SHIPPED_MODELS)
    before = chain.add_step("before", "tfemapper:map", (1.5, 2))
    after = chain.add_step("after", "tfemapper:map", (1.5, 5.5))
    before.ask("MODEL").ask("SCENE", prefix="BEFORE_", label=shipped.EARLIER_SCENE)
    before.ask("PRODUCT", prefix="BEFORE_", label=shipped.EARLIER_PRODUCT)
    after.ask("SCENE", prefix="AFTER_", label=shipped.LATER_SCENE)
    after.ask("PRODUCT", prefix="AFTER_", label=shipped.LATER_PRODUCT)
    after.ask("AREA", "SCALING", "SENSOR")
    before.share("AREA", "SCALING", "SENSOR")
    after.share("MODEL")
    change = chain.add_step("change", "tfemapper:change", (2.6, 4.5))
    change.take(BEFORE=before["OUTPUT"], AFTER=after["OUTPUT"])
    change.give("OUTPUT", (3.6, 5)).give("MARKS", (3.6, 5.8))


def assays_to_map_fetching(chain: Chain) -> None:
    fetch = chain.add_step("fetch", "tfemapper:fetchscenes", (1.6, 5))
    mapping = chain.add_step("map", "tfemapper:assaystomap", (2.2, 1.5))
    mapping.take(PRODUCT=fetch["OUTPUT"]).ask("POINTS", "CRS", "TARGET", "AREA")
    fetch.share("POINTS", "CRS", "AREA")
    fetch.ask("START", "END", "MAX_CLOUD", "CATALOGUE", "COLLECTION").give("OUTPUT", (3.4, 6))
    mapping.give("OUTPUT", (3.4, 2)).give("REPORT", (3.4, 2.8)).give("MODEL", (3.4, 3.6))


def lab_spectra_to_grades(chain: Chain) -> None:
    spectra = chain.add_step("import", "tfemapper:importspectra", (1.2, 1)).ask("SPECTRA", "ASSAYS")
    assays = chain.model.parameterDefinition("ASSAYS")
    assays.setFlags(assays.flags() & ~assays.Flag.FlagOptional)
    train = chain.add_step("train", "tfemapper:train", (2, 3.5)).take(TABLE=spectra["OUTPUT"])
    train.ask("TARGET", parent="ASSAYS").ask("LEARNER")
    predict = chain.add_step("predict", "tfemapper:predict", (2.6, 6.5))
    predict.take(MODEL=train["OUTPUT"], TABLE=spectra["OUTPUT"])
    predict.give("OUTPUT", (3.6, 7))
    spectra.give("REPORT", (3.6, 1.5))
    train.give("OUTPUT", (3.6, 4)).give("REPORT", (3.6, 4.8))


def main() -> None:
    """Write every model into the provider's folder."""
    shipped = importlib.import_module(_SHIPPED_MODELS)
    for build in (
        scene_to_dig_blocks,
        monthly_routine,
        two_dates_to_change,
        assays_to_map_fetching,
        lab_spectra_to_grades,
    ):
        chain = Chain()
        build(chain)
        title, description = shipped.MODELS[build.__name__]
        chain.model.setName(title)
        chain.model.setGroup("TFE Mapper")
        # QGIS reads a parameter's help from here alone.
        helps = {each.name(): each.help() for each in chain.model.parameterDefinitions()}
        chain.model.setHelpContent(helps | {"ALG_DESC": description})
        chain.model.toFile(str(ROOT / "processing_provider/models" / f"{build.__name__}.model3"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        application = start(Profile.create(Path(scratch)))
        main()
