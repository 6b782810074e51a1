"""The choice of a learner, in plain words."""

from collections.abc import Sequence
from typing import Any

from ...learners.catalogue import DEFAULT_LEARNER, LEARNERS
from ...parameters import Choice, advanced
from ...translation import mark

_FOR_WORK = {
    "mssa-bnvtelm": mark("Default network (after Xu et al. 2023)"),
    "blend": mark("Default network and trees (slower to map)"),
    "random-forest": mark("Random forest"),
    "plsr": mark("Partial least squares (linear)"),
    "bp": mark("Back-propagation network"),
    "rbf": mark("Radial basis network"),
}
_FOR_EXPERIMENTS = {
    "mssa-bnvtelm-published": mark("Experiment: MSSA-BNVTELM as Xu et al. (2023) print it"),
    "vtelm": mark("Experiment: two random layers (VTELM)"),
    "elm": mark("Experiment: one random layer (ELM)"),
    "ssa-elm": mark("Experiment: ELM with the sparrow search (SSA)"),
    "mssa-elm": mark("Experiment: ELM with the modified sparrow search (MSSA)"),
    "pso-elm": mark("Experiment: ELM with a particle swarm (PSO)"),
}


def learner_choice(learners: Sequence[str] = LEARNERS, *, lists_experiments: bool = True) -> Choice:
    """A learner that dialogs do not list is still accepted."""
    listed = _FOR_WORK | _FOR_EXPERIMENTS if lists_experiments else _FOR_WORK
    return Choice(tuple(learners), labels=listed)


def learner_parameter(*, lists_experiments: bool = True) -> Any:
    """What learns a model."""
    return advanced(
        learner_choice(lists_experiments=lists_experiments),
        "Learner",
        "The default is among the most accurate. Some only repeat the experiments of Xu et al. "
        "(2023) and Bao et al. (2022), and may lose to guessing the mean.",
        default=DEFAULT_LEARNER,
    )
