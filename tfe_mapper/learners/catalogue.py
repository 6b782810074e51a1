"""The learners by name. Nothing heavy is imported until one is made."""

from importlib import import_module
from typing import Any

from ..errors import ParameterError
from ..translation import listing

# Each learner's module, its class, and the settings in which it differs from that class.
_CATALOGUE: dict[str, tuple[str, str, dict[str, Any]]] = {
    "mssa-bnvtelm": ("elm", "MSSABNVTELM", {}),
    "mssa-bnvtelm-published": ("elm", "BNVTELM", {"search": "mssa"}),
    "vtelm": ("elm", "VTELM", {}),
    "elm": ("elm", "ELM", {}),
    "ssa-elm": ("elm", "ELM", {"search": "ssa"}),
    "mssa-elm": ("elm", "ELM", {"search": "mssa"}),
    "pso-elm": ("elm", "ELM", {"search": "pso", "hidden_sizes": (5,), "iterations": 100}),
    "bp": ("classical", "BackPropagation", {}),
    "rbf": ("classical", "RadialBasis", {}),
    "plsr": ("classical", "PartialLeastSquares", {}),
    "random-forest": ("forest", "RandomForest", {}),
    "blend": ("blend", "Blend", {}),
}

LEARNERS: tuple[str, ...] = tuple(_CATALOGUE)
DEFAULT_LEARNER = LEARNERS[0]


def make_learner(name: str, seed: int, **settings: Any) -> Any:
    """Make an unfitted scikit-learn estimator; ``settings`` override its defaults.

    Examples
    --------
    >>> make_learner("vtelm", seed=1, hidden_sizes=(10, 15))
    VTELM(hidden_sizes=(10, 15), random_state=1)
    """
    if name not in _CATALOGUE:
        raise ParameterError(
            "There is no learner called {name}. Choose one of {names}.",
            name=name,
            names=listing(LEARNERS),
        )
    module, kind, defaults = _CATALOGUE[name]
    learner = getattr(import_module(f".{module}", __package__), kind)()
    seeded = {"random_state": seed} if "random_state" in learner.get_params() else {}
    return learner.set_params(**(defaults | seeded | settings))


def layer_settings(name: str, hidden_sizes: tuple[int, ...]) -> dict[str, Any]:
    """The settings that give a learner these hidden layers; none if no size is given."""
    layers = len(make_learner(name, 0).get_params().get("hidden_sizes", ()))
    if hidden_sizes and layers != len(hidden_sizes):
        raise ParameterError(
            "{learner} takes {layers} hidden-layer sizes (--hidden-sizes), not {given}.",
            learner=name,
            layers=layers,
            given=len(hidden_sizes),
        )
    return {"hidden_sizes": hidden_sizes} if hidden_sizes else {}
