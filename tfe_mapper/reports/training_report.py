"""The report on a model: the verdict first, then the evidence."""

from ..features.columns import not_masked
from ..models.diagnostics import stale_assays, suspect_assays
from ..models.model import Model
from ..models.samples import Samples
from ..models.training import Training
from ..scenes.masks import lacking_sentences
from ..translation import listing, tr
from ..validation.scores import NO_BETTER_THAN_CONTOURING, UNUSABLE, USABLE
from . import findings
from . import training_plots as plots
from .page import Paragraph, Plot, Rows, Section, render_page

_TONES = {USABLE: "good", NO_BETTER_THAN_CONTOURING: "caution", UNUSABLE: "bad"}


def cautions(training: Training) -> list[str]:
    """What the reader must know besides the verdict."""
    projection = training.model.calibration.projection
    sentences = (
        findings.location_advice(training.model),
        *lacking_sentences(not_masked(training.samples.table)),
        stale_assays(training.samples.table),
        findings.distance_caution(training.distances),
        projection.note if projection else "",
    )
    return list(filter(None, sentences))


def training_report(training: Training) -> str:
    """The HTML."""
    model = training.model
    verdict = Paragraph(findings.verdict_sentence(model), _TONES[model.assessment.verdict])
    sections = [
        Section("", [verdict, *(Paragraph(text, "caution") for text in cautions(training))]),
        _accuracy(training),
        _validation(training),
        Section(
            tr("What the model sees"),
            [
                plots.band_importance(training),
                *plots.sample_spectra(training.samples),
                *plots.convergence(training),
            ],
        ),
        left_out_section(training.samples),
        _listed(tr("Suspect assays"), suspect_assays(training)),
        Section(tr("Settings"), [Rows([tr("Setting"), tr("Value")], _settings(training))]),
    ]
    title = tr("{target}: how far to trust the model", target=model.target.label)
    return render_page(title, sections, simulated=model.simulated)


def left_out_section(samples: Samples) -> Section:
    """Every sample that was not used, and why."""
    heading = tr("Samples left out for {target}", target=samples.target.label)
    return _listed(heading, samples.left_out)


def _listed(heading: str, rows: list[tuple[str, str]]) -> Section:
    grid = Rows([tr("Sample"), tr("Reason")], rows)
    return Section(heading, [grid if rows else Paragraph(tr("None."))])


def _accuracy(training: Training) -> Section:
    model, assessment = training.model, training.model.assessment
    methods = (
        (tr("This model"), assessment.scores),
        (tr("Contouring the assays (kriging)"), assessment.kriging_scores),
        (tr("Guessing the mean"), assessment.mean_scores),
    )
    rows = [(name, s.rmse, s.mae, s.r2, s.r, s.rpiq, s.bias) for name, s in methods if s]
    key = tr(
        "RMSE and MAE are typical errors, in the grade's unit. R² is 1 for a perfect model and "
        "about 0 for the mean. RPIQ is the assays' interquartile range over the RMSE."
    )
    caption = tr("Each sample, as predicted without it. The band shows the bounds.")
    scatter = plots.measured_against_predicted(
        model.target, training.samples.grades, training.predicted, caption, assessment.half_width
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
    return Section(tr("How it was validated"), blocks)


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
            training.distances and (settings["area"] or tr("the samples' convex hull")),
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
        (tr("Pre-processing"), recipe and recipe.text),
        (tr("Fusion"), recipe and not inputs.bands and recipe.fusion),
    ]


def _location(model: Model) -> str:
    if model.location is None:
        return ""
    return tr(
        "Spectra weigh {spectra:.2f}, and kriging (range {range:.0f} m) {kriging:.2f}.",
        spectra=model.location.spectral_weight,
        kriging=model.location.kriging_weight,
        range=model.location.kriging.range_m,
    )
