from dataclasses import FrozenInstanceError, field, replace

import pytest

from keeperscreen.rules.frozen import Frozen, altered


class Lamp(Frozen):
    name: str
    oil: int = 3


class StormLamp(Lamp):
    marks: dict = field(default_factory=dict)


def test_fields_are_given_by_place_or_name_or_take_their_defaults():
    assert Lamp("brass") == Lamp("brass", 3) == Lamp(oil=3, name="brass") != Lamp("brass", 2)
    assert repr(StormLamp("tin", marks={1: 2})) == "StormLamp(name='tin', oil=3, marks={1: 2})"
    assert StormLamp("tin").marks is not StormLamp("tin").marks
    assert len({Lamp("brass"), Lamp("brass", 3)}) == 1


@pytest.mark.parametrize(
    ("args", "named"), [((), {}), (("tin", 1, 2), {}), (("tin",), {"wick": 1}), (("tin",), {"name": "brass"})]
)
def test_a_missing_surplus_unknown_or_repeated_field_is_refused(args, named):
    with pytest.raises(TypeError, match="Lamp takes name, oil"):
        Lamp(*args, **named)


def test_a_value_is_copied_and_never_changed():
    lamp = Lamp("brass")
    with pytest.raises(FrozenInstanceError):
        lamp.oil = 0
    with pytest.raises(FrozenInstanceError):
        del lamp.oil
    assert replace(lamp, oil=0) == altered(lamp, {"oil": 0}) == Lamp("brass", 0)
    assert lamp.oil == 3
