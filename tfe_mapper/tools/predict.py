"""The ``predict`` tool."""

from dataclasses import dataclass
from pathlib import Path

from ..parameters import OutputTable, parameter
from ..progress import stage, warn
from ..translation import mark
from ..workflow.job import Job
from ..workflow.parameters.dates import match_brightness_parameter
from ..workflow.parameters.models import (
    TableParameters,
    allow_unusable_parameter,
    model_parameter,
)
from ..workflow.parameters.spectra import ThermalParameters
from .tool import Tool


@dataclass(frozen=True)
class PredictResult:
    """How many rows got a grade, and how many of those resemble the model's samples."""

    output: Path
    rows: int
    predicted: int
    applicable: int


@dataclass(frozen=True, kw_only=True)
class Predict(ThermalParameters, TableParameters, Tool[PredictResult]):
    """Give each row of a table a grade, with 90 % bounds.

    The table holds the model's bands, or raw spectra on any grid that covers the model's range.
    Every row comes out, in order. 'applicable' is false where a row is unlike the model's samples
    or lies beyond its validated area, and its grade should then not be trusted. 'note' says why.

    A table extracted from another date is matched to the model's brightness, if it holds the
    model's sample points too.
    """

    name = "predict"
    label = mark("Predict grades for a table")
    group = "spectra"

    model: Path = model_parameter()
    allow_unusable: bool = allow_unusable_parameter()
    match_brightness: bool = match_brightness_parameter()
    output: Path = parameter(
        OutputTable(),
        "Predictions",
        "The rows with predicted, lower, upper, applicable and note, less any wavelength columns.",
    )

    def execute(self, job: Job) -> PredictResult:
        import numpy as np

        from ..features.from_table import bands_to_grade
        from ..features.readings import spectra_to_grade
        from ..models.grading import refuse_unusable
        from ..models.model_file import load_model
        from ..models.prediction import predict_rows
        from ..reports.styles import predicted_style
        from ..spectra.fusion import lab_samples
        from ..spectra.table import wavelength_columns
        from ..tables.locations import as_point_layer
        from ..workflow.placing import read_placed

        model, table = load_model(self.model), read_placed(job, self, self.table)
        if not self.allow_unusable:
            refuse_unusable(model)
        if model.inputs.names:
            readings = bands_to_grade(table, model.inputs, self.sensor, self.scaling)
        else:
            lab = lab_samples(table, job.read_if_given(self.thermal), self.thermal_quantity)
            readings = spectra_to_grade(lab, model.inputs)
        dropped = wavelength_columns(table) if model.inputs.recipe else ()
        with stage(0.3, 0.9):
            table = predict_rows(
                model,
                readings,
                self.crs,
                match_brightness=self.match_brightness,
                allow_unusable=self.allow_unusable,
            ).without(dropped)
        if self.output.suffix.lower() != ".csv":
            table = as_point_layer(table, self.crs)
        target = model.target
        look = predicted_style(
            target.assayed, target.label, target.unit, simulated=table.is_simulated
        )
        job.write_table(table, self.output, look)
        predicted = int(np.isfinite(table.columns["predicted"]).sum())
        applicable = int(table.columns["applicable"].sum())
        if applicable < len(table):
            warn(
                "Of {rows} rows, {blank} have no grade and {unlike} are extrapolated. "
                "See the column 'note'.",
                rows=len(table),
                blank=len(table) - predicted,
                unlike=predicted - applicable,
            )
        return PredictResult(self.output, len(table), predicted, applicable)
