"""What a reader must know of a grade map, in sentences."""

import re

from ..geo.coordinates import parse_crs
from ..maps.grade_map import GradeMap
from ..maps.map_info import MapInfo
from ..translation import listing, mark, tr
from ..validation.scores import NO_BETTER_THAN_CONTOURING, UNUSABLE, USABLE, WEAK

_VERDICTS = {
    USABLE: mark("Verdict: usable."),
    NO_BETTER_THAN_CONTOURING: mark("Verdict: no better than contouring the assays."),
    WEAK: mark("Verdict: WEAK. The map shows broad trends at best."),
    UNUSABLE: mark("Verdict: UNUSABLE. The model is hardly better than guessing the mean."),
}


def map_title(grade_map: GradeMap) -> str:
    """The heading of its page."""
    return tr("{label} at the surface", label=grade_map.label or tr("Grade"))


def page_facts(grade_map: GradeMap) -> list[str]:
    """The lines under a printed map: its CRS, by name and any code, and its facts."""
    crs = grade_map.grid.crs
    name = re.findall(r'"([^"]*)"', parse_crs(crs).to_wkt())[0]
    named = f"{name} ({crs})" if re.fullmatch(r"\w+:\w+", crs) else name
    return [tr("Coordinates: {crs}", crs=named), *map_facts(grade_map)]


def map_facts(grade_map: GradeMap) -> list[str]:
    """The map's scene, error and verdict, as far as they are known."""
    info = grade_map.info
    if info is None:
        facts = [tr("{name} was not made by TFE Mapper.", name=grade_map.name)]
        if grade_map.rmse is not None:
            facts.append(tr("Its RMSE was given as {rmse:.3g}.", rmse=grade_map.rmse))
        if not grade_map.has_bounds:
            facts.append(tr("Its error is unknown."))
        return facts
    filled_from = listing(info.filled_from, most=3)
    return [
        tr("Scene: {scene}", scene=info.scene),
        _dates(info),
        *([tr("Holes are filled from {dates}.", dates=filled_from)] if filled_from else []),
        *filter(None, [mining_caution(info)]),
        " ".join(filter(None, [_validation(info), tr(_VERDICTS.get(info.verdict, ""))])),
        *filter(None, [extrapolation_caution(info)]),
        *(
            [tr("Not masked: {masks}.", masks=listing(map(tr, info.not_masked)))]
            if info.not_masked
            else []
        ),
    ]


def extrapolation_caution(info: MapInfo) -> str:
    """Why a map may grade ground that its error does not speak for; else empty."""
    if info.hides_extrapolation:
        return tr("Extrapolated grades are kept and not marked, so the error may be far larger.")
    if info.has_area:
        return ""
    return tr(
        "The model has no validated area on the map, so far from its samples the error may be "
        "larger than stated."
    )


def mining_caution(info: MapInfo) -> str:
    """That some filled ground may have been mined; else empty."""
    if not info.may_be_mined:
        return ""
    return tr(
        "About {share:.0f} % of the grades fill gaps that may have been mined. Their bounds are "
        "wide, and the RMSE does not hold for them.",
        share=max(100 * info.may_be_mined, 1),
    )


def _validation(info: MapInfo) -> str:
    return tr(
        "Cross-validated on {count} samples, by {inputs}: RMSE {rmse}, R\u00b2 {r2:.2f}.",
        count=info.sample_count,
        inputs=tr("spectra and position") if info.with_location else tr("spectra alone"),
        rmse=f"{info.validated_rmse:.3g} {info.unit}".strip(),
        r2=info.r2,
    )


def _dates(info: MapInfo) -> str:
    dates = tr(
        "Scene date: {date}. Calibration date: {calibration}.",
        date=info.scene_date or tr("unknown"),
        calibration=listing(info.calibration_dates, most=2) or tr("unknown"),
    )
    if not info.brightness:
        return dates
    from ..models.dates import MATCHED  # blocks on a model's own date need not load the learners

    if info.brightness == MATCHED:
        matched = tr(
            "Brightness matched: adds {added}, for an RMSE of {rmse}.",
            added=f"{info.added_error:.2g} {info.unit}".strip(),
            rmse=f"{info.rmse:.3g} {info.unit}".strip(),
        )
        return f"{dates} {matched}"
    return f"{dates} {tr('Brightness NOT matched: the bounds may not hold.')}"
