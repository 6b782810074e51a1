"""The Python packages that the tools need: which are here, and where to get the rest."""

import importlib
import importlib.util
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import MissingPackageError
from ..translation import listing, tr

_profile_folder: Path | None = None


@dataclass(frozen=True)
class Package:
    """A dependency, by its names in Python, for pip and in Debian."""

    module: str
    name: str
    oldest: str
    debian: str
    in_osgeo4w: bool = True
    essential: bool = True  # the others serve one tool, kind of file or step of a recipe

    @property
    def is_present(self) -> bool:
        """Whether Python can find it. Nothing is imported."""
        return importlib.util.find_spec(self.module) is not None

    @property
    def loads(self) -> bool:
        """Whether it can be imported. macOS may refuse a wheel that is present."""
        try:
            importlib.import_module(self.module)
        except ImportError:
            return False
        return True

    def version(self) -> str:
        """The version that an import gives; raises ImportError if it is absent or broken."""
        module = importlib.import_module(self.module)
        from importlib import metadata  # slow to load, and every command loads this module

        try:
            return metadata.version(self.name)
        except metadata.PackageNotFoundError:
            return module.__version__

    def accepts(self, version: str) -> bool:
        """Whether a version is new enough."""
        found, oldest = ([*map(int, re.findall(r"\d+", text))] for text in (version, self.oldest))
        return found >= oldest


PYWAVELETS = Package("pywt", "pywavelets", "1.1", "python3-pywt", in_osgeo4w=False, essential=False)
PACKAGES = (
    Package("numpy", "numpy", "1.24", "python3-numpy"),
    Package("scipy", "scipy", "1.10", "python3-scipy"),
    Package("sklearn", "scikit-learn", "1.2", "python3-sklearn"),
    Package("rasterio", "rasterio", "1.3.5", "python3-rasterio"),
    Package("shapely", "shapely", "1.8.5", "python3-shapely"),
    Package("matplotlib", "matplotlib", "3.6", "python3-matplotlib"),
    Package("jinja2", "jinja2", "3.1", "python3-jinja2"),
    Package("charset_normalizer", "charset-normalizer", "3.0", "python3-charset-normalizer"),
    Package("threadpoolctl", "threadpoolctl", "3.1", "python3-threadpoolctl"),
    Package("dateutil", "python-dateutil", "2.8", "python3-dateutil"),
    Package("requests", "requests", "2.28", "python3-requests", essential=False),
    Package("openpyxl", "openpyxl", "3.0.9", "python3-openpyxl", essential=False),
    Package("spectral", "spectral", "0.22", "python3-spectral", in_osgeo4w=False, essential=False),
    PYWAVELETS,
)
_OUTSIDE_QGIS = (
    Package("pyogrio", "pyogrio", "0.7", "python3-pyogrio", essential=False),
    Package("tqdm", "tqdm", "4.64", "python3-tqdm", essential=False),
)


def use_profile(profile: Path) -> None:
    """Look for packages in a QGIS profile too, but last, so that none hides one of QGIS's."""
    global _profile_folder
    _profile_folder = profile / "python" / "tfe_mapper_packages" / str(sys.implementation.cache_tag)
    if str(_profile_folder) not in sys.path:
        sys.path.append(str(_profile_folder))


def profile_folder() -> Path | None:
    """Where missing packages can be installed; None outside QGIS."""
    return _profile_folder


def needed() -> tuple[Package, ...]:
    """The packages that this host needs."""
    return PACKAGES if _profile_folder else PACKAGES + _OUTSIDE_QGIS


def shortage() -> str:
    """A sentence on the essential packages that are missing; empty if none is."""
    missing = [each.name for each in PACKAGES if each.essential and not each.is_present]
    if not missing:
        return ""
    return tr(
        "Missing Python packages: {packages}. The tool 'Check the installation' can install them.",
        packages=listing(missing),
    )


def require_pywavelets() -> None:
    """Refuse the one step that needs it."""
    if not PYWAVELETS.loads:
        raise MissingPackageError(
            "Wavelet denoising, as in the recipe paper-1, needs the Python package PyWavelets. "
            "Install it ('python -m pip install pywavelets'; in QGIS, with the tool 'Check the "
            "installation'), or use a recipe without it."
        )


def advice(missing: Sequence[Package]) -> str:
    """How to get packages: the system's own first, since they are built for its QGIS."""
    if not missing:
        return ""
    if _profile_folder:
        last = tr(
            "To put what is missing into your QGIS profile, run this tool again with 'Install "
            "missing packages' ticked."
        )
    else:
        names = " ".join(each.name for each in missing)
        last = tr("With pip: {command}", command=f"python -m pip install {names}")
    return f"{_system_advice(missing)} {last}".strip()


def _system_advice(missing: Sequence[Package]) -> str:
    prefix = Path(sys.prefix)
    if "OSGEO4W_ROOT" in os.environ:
        names = [f"python3-{each.name}" for each in missing if each.in_osgeo4w]
        advised = tr("Best: in OSGeo4W Setup, install {packages}.", packages=listing(names))
        return advised if names else ""
    if (prefix / "conda-meta").is_dir():
        command = "conda install -c conda-forge " + " ".join(each.name for each in missing)
    elif (prefix / "lib" / "python3" / "dist-packages").is_dir():
        command = "sudo apt install " + " ".join(each.debian for each in missing)
    else:
        return ""
    return tr("Best: run '{command}'.", command=command)
