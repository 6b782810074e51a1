"""Drawing a training report takes longer than all else, so tests that read none go without."""


def blank_reports(monkeypatch, page=lambda *_: ""):
    """Write what ``page`` makes of the training, and draw neither the plots nor the map."""
    monkeypatch.setattr("tfe_mapper.workflow.training.training_report", page)
    monkeypatch.setattr("tfe_mapper.reports.map_section.map_section", lambda *_: None)
