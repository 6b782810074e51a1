"""The ``check`` tool."""

from dataclasses import dataclass

from ..errors import MissingPackageError, ParameterError
from ..install import packages
from ..parameters import Flag, parameter
from ..progress import info, stage, track, warn
from ..translation import listing, mark, tr
from ..workflow.job import Job
from .tool import Tool


@dataclass(frozen=True)
class CheckResult:
    """What is there, what is not, and what to do about it."""

    ready: bool
    found: str
    missing: str
    installed: str
    advice: str


@dataclass(frozen=True, kw_only=True)
class Check(Tool[CheckResult]):
    """Lists the Python packages that the tools need, and says how to get any that are missing.

    Your system's own packages are the best cure, and are named first. Inside QGIS, this tool can
    also download the missing ones into your QGIS profile. That needs no administrator and no
    restart, and changes none of QGIS's own packages.
    """

    name = "check"
    label = mark("Check the installation")
    group = "start"

    install: bool = parameter(
        Flag(),
        "Install missing packages",
        "Download what is missing into the QGIS profile. Only inside QGIS.",
        default=False,
    )

    def execute(self, job: Job) -> CheckResult:
        with stage(0, 0.8):
            installed = _install_missing() if self.install else []
        with stage(0.8, 1):
            found, faults = _survey()
        missing = [each for each in faults if not each.is_present]
        unfit = [fault for each, fault in faults.items() if each not in missing]
        advice = " ".join([*unfit, packages.advice(missing)]).strip()
        ready = not any(each.essential for each in faults)
        if advice:
            warn(advice)
        if ready:
            info("TFE Mapper is ready.")
        names = ", ".join(each.name for each in missing)
        return CheckResult(ready, ", ".join(found), names, listing(installed, most=50), advice)


def _install_missing() -> list[str]:
    from ..install.wheels import install

    missing = [each for each in packages.needed() if not each.is_present]
    if not missing:
        return []
    folder = packages.profile_folder()
    if folder is None:
        raise ParameterError(
            "--install works only inside QGIS. {advice}", advice=packages.advice(missing)
        )
    try:
        return install(missing, folder)
    except MissingPackageError:
        # An optional package may have no wheel for this QGIS. The survey names it afterwards.
        essential = [each for each in missing if each.essential]
        if essential in ([], missing):
            raise
        return install(essential, folder)


def _survey() -> tuple[list[str], dict[packages.Package, str]]:
    """Import each package; return the good ones, and what is wrong with the others."""
    found, faults = [], {}
    for package in track(packages.needed()):
        if fault := _fault(package):
            faults[package] = fault
        else:
            found.append(f"{package.name} {package.version()}")
        info(fault or found[-1])
    return found, faults


def _fault(package: packages.Package) -> str:
    if not package.is_present:
        return tr("{package} is missing.", package=package.name)
    try:
        version = package.version()
    except (ImportError, ValueError) as error:  # numpy raises the latter for a mismatched build
        return tr(
            "{package} is there but does not load ({cause}). Reinstall it.",
            package=package.name,
            cause=error,
        )
    if package.accepts(version):
        return ""
    return tr(
        "{package} {version} is older than {oldest}. Update it, or QGIS.",
        package=package.name,
        version=version,
        oldest=package.oldest,
    )
