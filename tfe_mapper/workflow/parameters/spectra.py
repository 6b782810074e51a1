"""Laboratory spectra: from scans to samples, and through a recipe."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...parameters import (
    Choice,
    Column,
    Flag,
    InputTable,
    Number,
    OutputReport,
    OutputTable,
    Text,
    advanced,
    parameter,
)
from ...spectra.presets import FUSIONS
from ..job import TableSource


def spectra_table_parameter() -> Any:
    """Declare a tool's ``table``, where that must hold spectra."""
    return parameter(InputTable(), "Spectra table", "A row a sample and a column a wavelength.")


def recipe_parameter(default: str | None, *, in_sight: bool = False) -> Any:
    """Declare a tool's ``recipe``."""
    return parameter(
        Text(),
        "Pre-processing of spectra",
        "A preset (default, cube, none, paper-1 after Xu et al. 2023, paper-2 after Bao et al. "
        "2022), steps such as 'savgol(50) absorbance "
        "snv pca(99.9)', or both: 'trim(400-2450) default'. Widths and ranges are in nm. For a "
        "hyperspectral cube, 'default' means 'cube'.",
        default=default,
        advanced=not in_sight,
    )


def plotted_grade_parameter(table: str) -> Any:
    """The column that colours a report, in the table parameter of this name."""
    return advanced(
        Column(table),
        "Grade to plot",
        "The column for the report's grade classes. By default, the first one in percent.",
    )


@dataclass(frozen=True, kw_only=True)
class ThermalParameters:
    """A second table, of thermal spectra."""

    thermal: TableSource | None = advanced(
        InputTable(),
        "Thermal spectra",
        "A second table, of thermal-infrared spectra, joined to the first by sample name.",
    )
    thermal_quantity: str | None = advanced(
        Choice(("reflectance", "emissivity")),
        "Thermal quantity",
        "What thermal spectra are, where their table has no 'quantity' column and the values "
        "leave doubt.",
    )


@dataclass(frozen=True, kw_only=True)
class RecipeParameters(ThermalParameters):
    """How spectra are pre-processed and fused."""

    fusion: str | None = advanced(
        Choice(tuple(FUSIONS)),
        "Fusion",
        "Which spectra to use. If not set: the main table's, concatenated with the thermal "
        "ones where those are given.",
    )
    recipe: str = recipe_parameter("default")


@dataclass(frozen=True)
class SamplesResult:
    """The table, and counts of what the report lists."""

    output: Path
    report: Path
    quantity: str
    samples: int
    scans: int
    bands: int
    left_out: int
    disagreeing_scans: int
    samples_without_assay: int
    assays_without_spectrum: int


@dataclass(frozen=True, kw_only=True)
class ScanParameters:
    """How scans become samples with assays."""

    assays: TableSource | None = parameter(
        InputTable(),
        "Assays",
        "A table with an id column. Its ids also say which scans are of one sample.",
        default=None,
    )
    replicates: str = parameter(
        Choice(("auto", "counter", "folder", "none")),
        "Replicate scans",
        "Which scans are averaged. auto: those that the assays' ids, or else both their names "
        "and their spectra, show to be one sample. counter: all whose names differ only in a "
        "final counter. folder: all in one folder.",
        default="auto",
    )
    scans_per_sample: int | None = advanced(
        Number(1, 100, whole=True),
        "Scans per sample",
        "Where one counter runs through all samples: average each run of so many scans.",
    )
    keep_odd_scans: bool = advanced(
        Flag(),
        "Average scans that disagree",
        "Keep a scan that disagrees with its replicates in their mean. It is still flagged.",
        default=False,
    )
    target: str | None = plotted_grade_parameter("assays")
    wavelength_unit: str | None = advanced(
        Choice(("nm", "um", "cm-1")),
        "Wavelength unit",
        "For tables whose headers and numbers leave it in doubt.",
    )
    output: Path = parameter(
        OutputTable(extensions=("csv",)),
        "Spectra table",
        "A row a sample and a column a wavelength, headed by its nm, with values from 0 to 1.",
    )
    report: Path = parameter(
        OutputReport(),
        "Spectra report",
        "The spectra, what was averaged, and everything that was left out.",
    )
