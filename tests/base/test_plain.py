import json
from dataclasses import dataclass

import numpy as np
import pytest

from tfe_mapper.plain import from_plain, to_plain


@dataclass(frozen=True)
class Leaf:
    weights: np.ndarray


@dataclass(frozen=True)
class Empty:
    pass


@dataclass(frozen=True)
class Branch:
    parts: tuple[Leaf | Empty, ...]
    span: tuple[float, float]
    notes: dict[str, str]
    count: int | None = None


TAGS = {Leaf: "leaf", Empty: "empty", Branch: "branch"}


def saved():
    arrays = []
    value = Branch((Leaf(np.arange(3.0)), Empty()), (np.float32(0.5), 2), {"a": "b"})
    return json.loads(json.dumps(to_plain(value, TAGS, arrays))), arrays


def test_a_value_comes_back_whole():
    data, arrays = saved()
    branch = from_plain(Branch, data, TAGS, arrays)
    assert branch.parts[0].weights.tolist() == [0, 1, 2]
    assert (branch.parts[1], branch.span, branch.notes) == (Empty(), (0.5, 2.0), {"a": "b"})


@pytest.mark.parametrize(
    "change",
    [
        {"type": "Popen"},
        {"span": [1]},
        {"span": [1, float("nan")]},
        {"type": "Branch"},
        {"colour": "red"},
        {"parts": [{"type": "leaf", "weights": {"array": 0, "scale": 2}}]},
        {"count": "3"},
        {"count": True},
        {"parts": [{"type": "branch"}]},
        {"parts": [{"type": "leaf", "weights": {"array": 0}}] * 2},
    ],
)
def test_data_of_another_shape_is_refused(change):
    data, arrays = saved()
    with pytest.raises(ValueError):
        from_plain(Branch, data | change, TAGS, arrays)
