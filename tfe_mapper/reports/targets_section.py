"""The targets of one run, side by side in the report on each."""

from collections.abc import Mapping

from ..models.training import Training
from ..translation import tr
from .findings import verdict_name
from .page import Rows, Section


def targets_sections(trainings: Mapping[str, Training]) -> list[Section]:
    """Each target's verdict and error; nothing for a run of one."""
    assessments = {target: each.model.assessment for target, each in trainings.items()}
    rows = [
        (target, verdict_name(each.verdict), each.scores.rmse, each.scores.r2, each.sample_count)
        for target, each in assessments.items()
    ]
    header = [tr("Assay column"), tr("Verdict"), "RMSE", "R²", tr("Samples")]
    return [Section(tr("All targets of this run"), [Rows(header, rows)])] * (len(rows) > 1)
