"""The report on a model: the verdict first, then the evidence."""

from collections.abc import Sequence

from ..learners.location import Weighed
from ..models.diagnostics import doubted_assays
from ..models.model import Model
from ..models.samples import Samples
from ..models.training import Training
from ..translation import listing, tr
from ..validation.scores import UNUSABLE, USABLE
from . import findings
from . import training_plots as plots
from .page import Paragraph, Plot, Rows, Section, render_page

_TONES = {USABLE: "good", UNUSABLE: "bad"}


def training_report(
    training: Training, outcome: Sequence[Section] = (), misplacement: str = ""
) -> str:
    """The HTML. ``outcome`` follows the verdict, and a ``misplacement`` takes its place."""
    model, samples = training.model, training.samples
    faults = [Paragraph(text) for text in findings.likely_faults(training) if not misplacement]
    sections = [
        _verdict(training, misplacement),
        *([Section(tr("What is likely wrong"), faults)] if faults else []),
        *outcome,
        _accuracy(training),
        Section(
            tr("What the model sees"),
            [plots.band_importance(training), *plots.sample_spectra(samples)],
        ),
        left_out_section(samples, counts_positions=model.location is not None),
        _listed(tr("Suspect assays"), doubted_assays(training)),
        _validation(training),
        Section(
            tr("Appendix: settings"), [Rows([tr("Setting"), tr("Value")], _settings(training))]
        ),
    ]
    title = tr("{target}: how far to trust the model", target=model.target.label)
    return render_page(title, sections, simulated=model.simulated)


def left_out_section(samples: Samples, *, counts_positions: bool = False) -> Section:
    """Every sample whose spectrum was not used, and why."""
    placed = set(samples.by_position.ids) if counts_positions else set()
    rows = [
        (name, tr("{reason}; it counts by its position", reason=why) if name in placed else why)
        for name, why in samples.left_out
    ]
    return _listed(tr("Samples left out for {target}", target=samples.target.label), rows)


def _verdict(training: Training, misplacement: str) -> Section:
    model = training.model
    tone = _TONES.get(model.assessment.verdict, "caution")
    lead = (
        [Paragraph(tr("Misplaced: do not rely on this model. {why}", why=misplacement), "bad")]
        if misplacement
        else [
            Paragraph(findings.verdict_sentence(model), tone),
            Paragraph(findings.error_sentences(model)),
        ]
    )
    return Section("", [*lead, *(Paragraph(t, "caution") for t in findings.cautions(training))])


def _listed(heading: str, rows: list[tuple[str, str]]) -> Section:
    grid = Rows([tr("Sample"), tr("Reason")], rows)
    return Section(heading, [grid if rows else Paragraph(tr("None."))])


def _accuracy(training: Training) -> Section:
    model, assessment = training.model, training.model.assessment
    alone = model.spectral_assessment
    methods = (
        (tr("This model"), assessment.scores),
        (tr("Its spectra alone"), alone.scores if alone else None),
        (tr("Contouring the assays (kriging)"), assessment.kriging_scores),
        (tr("Guessing the mean"), assessment.mean_scores),
    )
    rows = [(name, s.rmse, s.mae, s.r2, s.r, s.rpiq, round(s.bias, 9)) for name, s in methods if s]
    key = tr(
        "RMSE and MAE are typical errors, in the grade's unit. R² is 1 for a perfect model and "
        "about 0 for the mean. RPIQ is the assays' interquartile range over the RMSE."
    )
    caption = tr("Each sample, as predicted without it. The band shows the usual bounds.")
    scatter = plots.measured_against_predicted(
        model.target,
        training.samples.grades,
        training.predicted,
        caption,
        plots.usual_bounds(training),
    )
    return Section(
        tr("Accuracy on held-out samples"),
        [
            Rows([tr("Method"), "RMSE", "MAE", "R²", "r", "RPIQ", tr("Bias")], rows),
            Paragraph(key),
            Paragraph(findings.bounds_sentence(model)),
            scatter,
            plots.residuals(training),
        ],
    )


def _validation(training: Training) -> Section:
    samples = training.samples
    blocks: list[Paragraph | Plot] = [
        Paragraph(findings.folds_sentence(training.folds.method, samples))
    ]
    if samples.points_m is not None:
        blocks += [plots.fold_map(training, samples.points_m.xy), *plots.distance_match(training)]
    return Section(tr("Appendix: how it was validated"), [*blocks, *plots.convergence(training)])


def _settings(training: Training) -> list[tuple[str, object]]:
    model, settings = training.model, training.model.settings
    rows = [
        (tr("Table"), training.samples.table.name),
        (tr("Target"), model.target.column),
        (tr("Samples used"), model.assessment.sample_count),
        (tr("Scene"), model.site and listing([*model.site.scenes, *model.site.dates])),
        *_inputs(model),
        (tr("Learner"), f"{settings['learner']} ({settings['learner_parameters']})"),
        (tr("Location"), _location(model)),
        (
            tr("Area validated"),
            model.site and (settings["area"] or tr("the ground that the samples cover")),
        ),
        (tr("Applicability threshold"), model.applicability.threshold),
        (tr("Seed"), settings["seed"]),
        (tr("Versions"), settings["versions"]),
    ]
    return [(name, value) for name, value in rows if value]


def _inputs(model: Model) -> list[tuple[str, object]]:
    inputs = model.inputs
    recipe = inputs.recipe
    return [
        (tr("Sensor"), inputs.bands and (inputs.sensor or tr("unknown"))),
        (tr("Bands"), listing(inputs.bands, most=16)),
        (tr("Scaling"), inputs.bands and (inputs.scaling or tr("unknown"))),
        (
            tr("Covariates"),
            listing(f"{each.name} {each.unit}".strip() for each in inputs.covariates),
        ),
        (tr("Window (m)"), inputs.window_m),
        (tr("Elevation model (DEM)"), inputs.dem_cell_m and f"{inputs.dem_cell_m:g} m"),
        (tr("Pre-processing"), recipe and recipe.text),
        (tr("Fusion"), recipe and not inputs.bands and recipe.fusion),
    ]


def _location(model: Model) -> str:
    if model.location is None:
        return ""
    if not isinstance(model.location, Weighed):
        range_m = model.location.kriging.range_m
        return tr("Fitted with the spectra, with a range of {range:.0f} m.", range=range_m)
    return tr(
        "Spectra weigh {spectra:.2f}, and kriging (range {range:.0f} m) {kriging:.2f}.",
        spectra=model.location.spectral_weight,
        kriging=model.location.kriging_weight,
        range=model.location.kriging.range_m,
    )
