import numpy as np
import pytest

from tfe_mapper.errors import InputError
from tfe_mapper.models.model_file import load_model
from tfe_mapper.models.offsets import Light, check_for_offset
from tfe_mapper.progress import listening


@pytest.fixture
def check(pit):
    """Checks some pixels of the simulated mine, with an offset."""
    model = load_model(pit.model)
    values = np.stack([pit.mine.first.reflectance[name] for name in model.inputs.names], axis=-1)
    light = Light(model, np.ones(values.shape[-1], bool))
    return lambda where, offset=0: check_for_offset(light, values[where] + offset, "table", True)


def test_honest_ground_is_not_taken_for_an_offset(pit, check, recorder):
    truth = pit.mine.first
    few = tuple(np.argwhere(truth.clear_rock)[::700].T)
    with listening(recorder):
        for where in (truth.cloud == 0, truth.clear_ore, np.isnan(truth.tfe_pct), few):
            check(where)
        check(truth.clear_rock & (truth.tfe_pct < 20))
    assert not recorder.warnings


@pytest.mark.parametrize("offset", [0.1, -0.1])
def test_an_offset_is_refused_though_ore_then_passes_for_waste(pit, check, offset):
    with pytest.raises(InputError, match=f"{-offset:+.1f} in every band".replace("+", r"\+")):
        check(pit.mine.first.clear_rock, offset)


def test_rich_ore_with_the_offset_may_be_waste_and_is_warned_of(pit, check, recorder):
    with listening(recorder):
        check(pit.mine.first.clear_rock & (pit.mine.first.tfe_pct > 40), 0.1)
    assert "another offset" in recorder.warnings[0]
