"""Learning from a table of assays, and applying what was learned."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...bands.scalings import SCALINGS
from ...bands.sensors import SENSORS
from ...parameters import (
    Choice,
    Column,
    Flag,
    InputFile,
    InputTable,
    Number,
    OutputReport,
    OutputTable,
    Several,
    Text,
    Verbatim,
    advanced,
    parameter,
)
from ..job import TableSource
from .learners import learner_parameter
from .places import CoordinateParameters, GridParameters
from .spectra import RecipeParameters


def target_parameter(table: str) -> Any:
    """The column to learn, in the table parameter of this name."""
    return parameter(Column(table), "Assay column", "The grade to learn, such as TFe_pct.")


def targets_parameter(table: str) -> Any:
    """The columns to learn, in the table parameter of this name."""
    return parameter(
        Verbatim(Column(table)),
        "Assay columns",
        "The grade to learn, such as TFe_pct. Several, the main one first, are validated on the "
        "same folds, and each one's files are named NAME_TARGET.",
    )


def group_parameter(table: str) -> Any:
    """The column of groups, in the table parameter of this name."""
    return advanced(
        Column(table),
        "Group column",
        "Hold out whole groups, such as benches, holes or stockpiles.",
    )


def validation_parameter() -> Any:
    """How samples are held out."""
    return advanced(
        Choice(("auto", "random", "holdout")),
        "Validation",
        "'auto' imitates the map to be made, 'random' ignores positions, and 'holdout' is the "
        "single split of 62 to 20 of Xu et al. (2023).",
        default="auto",
    )


def allow_unusable_parameter() -> Any:
    """Whether a model that failed its validation may be applied."""
    return advanced(
        Flag(),
        "Allow an unusable model",
        "Apply a model even though it is hardly better than guessing the mean, or its assays seem "
        "misplaced.",
        default=False,
    )


def location_parameter(*, default: bool) -> Any:
    """Whether the assays' positions are learned from."""
    return advanced(
        Flag(),
        "Use the location too",
        "Learn from where the assays lie, as well as from their spectra. Other dates, and rows "
        "without a position, are graded from the spectra alone.",
        default=default,
    )


def model_parameter() -> Any:
    """The model to apply."""
    return parameter(InputFile(("tfem",)), "Model", "A .tfem file from 'train'.")


@dataclass(frozen=True, kw_only=True)
class SelectionParameters:
    """Which rows and bands are learned from."""

    group_by: str | None = group_parameter("table")
    bands: tuple[str, ...] = advanced(
        Several(Text()),
        "Bands to use",
        "Bands, such as B02,B04,B11, or any numeric columns. If not set: every band and "
        "covariate found, except water vapour (B09).",
        default=(),
    )
    keep_suspects: bool = advanced(
        Flag(),
        "Keep assays that are far from the rest",
        "An assay that looks like a slipped decimal mark is left out unless this is on.",
        default=False,
    )
    seed: int = advanced(
        Number(0, 2**31 - 1000, whole=True),
        "Seed",
        "The same seed gives the same result.",
        default=0,
    )


@dataclass(frozen=True, kw_only=True)
class LearnerParameters:
    """What learns."""

    learner: str = learner_parameter()
    hidden_sizes: tuple[int, ...] = advanced(
        Several(Number(1, 200, whole=True)),
        "Hidden layers",
        "The nodes in each layer of an ELM network, such as 20,30. If not set: the learner's own.",
        default=(),
    )


@dataclass(frozen=True)
class TrainingResult:
    """A model's verdict and held-out scores."""

    verdict: str
    rmse: float
    rmse_low: float
    rmse_high: float
    r2: float | None
    mae: float
    rpiq: float | None
    mean_rmse: float
    kriging_rmse: float | None
    spectra_alone_rmse: float
    bounds_half_width: float
    folds: str
    samples_used: int
    samples_left_out: int
    samples_by_position: int
    report: Path
    residuals: Path


@dataclass(frozen=True, kw_only=True)
class TrainingParameters(SelectionParameters, LearnerParameters):
    """Training a model, and the evidence that comes with it."""

    use_location: bool = location_parameter(default=True)
    validation: str = validation_parameter()
    report: Path = parameter(
        OutputReport(beside="_report.html"), "Report", "The verdict and its evidence."
    )
    residuals: Path = parameter(
        OutputTable(beside="_residuals.gpkg"),
        "Residuals",
        "Each sample used, with its fold, held-out prediction and residual.",
    )


@dataclass(frozen=True, kw_only=True)
class TableParameters(CoordinateParameters):
    """A table, and what its numbers are."""

    table: TableSource = parameter(
        InputTable(),
        "Table of samples",
        "A row a sample, with band columns (as from 'extract') or a column a wavelength.",
    )
    sensor: str | None = advanced(
        Choice(tuple(SENSORS)), "Sensor", "Whose bands these are, where their names do not say."
    )
    scaling: str | None = advanced(
        Choice(tuple(SCALINGS)),
        "Scaling",
        "How the band columns store reflectance, where that is not from 0 to 1.",
    )


@dataclass(frozen=True, kw_only=True)
class AssayTableParameters(RecipeParameters, SelectionParameters, TableParameters):
    """A table with assays to learn from."""


@dataclass(frozen=True, kw_only=True)
class AreaParameters(GridParameters):
    """The ground that validation should imitate."""

    area: TableSource | None = advanced(
        InputTable("polygon"),
        "Area to be mapped",
        "The folds imitate a map of these polygons, and the model grades nothing beyond them. If "
        "not set: the ground that the samples cover.",
    )
