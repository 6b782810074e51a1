"""Drawing a training report takes longer than all else, so tests that read none go without."""


def blank_reports(monkeypatch, page=lambda *_: ""):
    """In place of each report, write what ``page`` makes of the training."""
    monkeypatch.setattr("tfe_mapper.workflow.training.training_report", page)
