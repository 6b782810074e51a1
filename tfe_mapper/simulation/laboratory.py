"""Simulated laboratory sets, of the sizes that the two papers used."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit

from ..progress import track
from ..spectra.quantities import EMISSIVITY, REFLECTANCE
from ..spectra.table import QUANTITY_COLUMN, Spectra
from ..tables.files import write_table
from ..tables.table import Table
from .minerals import (
    composition,
    mixture_emissivity,
    mixture_reflectance,
    silica_pct,
    total_iron_pct,
)
from .svc_scans import SVC_WAVELENGTH_NM, svc_scan, write_sig

ORES, SCANS, TAILINGS = 200, 5, 75
# Scans, by ore number and scan number, in which the probe half missed the dish.
BAD_SCANS = ((37, 2), (142, 4))
_BAD_SCAN_GAIN = 0.55
_ASSAY_ERRORS_PCT = {"TFe_pct": 0.2, "SiO2_pct": 0.35}
_VISNIR_NM = np.arange(350, 2501, 2)
_THERMAL_NM = np.round(1e7 / np.linspace(1e7 / 8000, 1e7 / 13_000, 168), 1)  # even in wavenumber


@dataclass(frozen=True)
class OreFiles:
    """The folder of .sig files, and the table of their assays."""

    scans: Path
    assays: Path


@dataclass(frozen=True)
class TailingsFiles:
    """The tables of VIS-NIR reflectance and of thermal emissivity, each with the assays."""

    visnir: Path
    thermal: Path


def write_ores(seed: int, folder: Path) -> OreFiles:
    """Write 200 ore powders of 15-60 % TFe, scanned five times each by an SVC spectrometer."""
    rng = np.random.default_rng(seed)
    fractions = composition(
        tfe_pct=15 + 45 * rng.beta(2, 2.5, ORES),
        oxidation=expit(rng.normal(0.5, 1.0, ORES)),
        hydration=expit(rng.normal(-1.5, 0.7, ORES)),
        chlorite=rng.uniform(0, 0.15, ORES),
    )
    spectra = _powder_reflectance(rng, fractions, SVC_WAVELENGTH_NM)
    assays = _assays(rng, "SIM-ORE", fractions)
    files = OreFiles(folder / "SIMULATED_ore_scans", folder / "SIMULATED_ore_assays.csv")
    files.scans.mkdir(parents=True, exist_ok=True)
    for row, name in enumerate(track(assays.ids)):
        for scan in range(SCANS):
            gain = _BAD_SCAN_GAIN if (row + 1, scan) in BAD_SCANS else 1
            write_sig(files.scans / f"{name}_{scan:03d}.sig", svc_scan(rng, gain * spectra[row]))
    write_table(assays.labelled(True), files.assays)
    return files


def write_tailings(seed: int, folder: Path) -> TailingsFiles:
    """Write 75 tailings of about 8-21 % TFe and 54-72 % SiO2, in both spectral domains."""
    rng = np.random.default_rng(seed)
    fractions = composition(
        tfe_pct=7.8 + 12.9 * rng.beta(0.9, 2.0, TAILINGS),
        oxidation=expit(rng.normal(0, 0.6, TAILINGS)),
        hydration=expit(rng.normal(-0.8, 0.5, TAILINGS)),
        chlorite=rng.uniform(0.26, 0.38, TAILINGS),
    )
    assays = _assays(rng, "SIM-TAIL", fractions)
    reflectance = _powder_reflectance(rng, fractions, _VISNIR_NM)
    reflectance += rng.normal(0, 0.0015, reflectance.shape)
    emissivity = mixture_emissivity(fractions, _THERMAL_NM, rng.normal(0.75, 0.02, TAILINGS))
    # An error in the sample's temperature lifts or lowers its whole spectrum.
    emissivity *= rng.normal(0.985, 0.003, (TAILINGS, 1))
    emissivity += rng.normal(0, 0.002, emissivity.shape)

    folder.mkdir(parents=True, exist_ok=True)
    files = TailingsFiles(
        folder / "SIMULATED_tailings_visnir.csv", folder / "SIMULATED_tailings_thermal.csv"
    )
    write_table(_with_spectra(assays, REFLECTANCE, _VISNIR_NM, reflectance), files.visnir)
    write_table(_with_spectra(assays, EMISSIVITY, _THERMAL_NM, emissivity), files.thermal)
    return files


def _powder_reflectance(
    rng: np.random.Generator, fractions: np.ndarray, wavelength_nm: np.ndarray
) -> np.ndarray:
    """Dried powders, which differ in their grinding, their last moisture and their packing."""
    count = len(fractions)
    coarseness, moisture = rng.lognormal(-0.3, 0.1, count), rng.uniform(0, 0.08, count)
    packing = rng.normal(1, 0.02, (count, 1))
    return packing * mixture_reflectance(fractions, wavelength_nm, coarseness, moisture)


def _assays(rng: np.random.Generator, prefix: str, fractions: np.ndarray) -> Table:
    truth = {"TFe_pct": total_iron_pct(fractions), "SiO2_pct": silica_pct(fractions)}
    grades = {
        name: rng.normal(pct, _ASSAY_ERRORS_PCT[name]).round(2) for name, pct in truth.items()
    }
    ids = [f"{prefix}-{number:03d}" for number in range(1, len(fractions) + 1)]
    return Table.of({"id": ids, **grades})


def _with_spectra(
    assays: Table, quantity: str, wavelength_nm: np.ndarray, spectra: np.ndarray
) -> Table:
    columns = Spectra(wavelength_nm, spectra.round(5), quantity).columns()
    described = assays.with_columns({QUANTITY_COLUMN: columns.pop(QUANTITY_COLUMN)})
    return described.labelled(True).with_columns(columns)
