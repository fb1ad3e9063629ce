"""The quick `replace` does what the standard one does."""

import dataclasses
from dataclasses import FrozenInstanceError, dataclass
from functools import cached_property

import pytest

from overbear_rules.model.copies import replace


@dataclass(frozen=True)
class Plain:
    width: int
    height: int = 2

    @cached_property
    def area(self):
        return self.width * self.height


@dataclass(frozen=True, slots=True)
class Slotted:
    width: int
    height: int = 2


@dataclass
class Checked:
    width: int
    height: int = 2

    def __post_init__(self):
        self.width = abs(self.width)


@pytest.mark.parametrize("kind", [Plain, Slotted, Checked])
def test_the_copy_is_the_standard_one_and_the_original_is_as_it_was(kind):
    original = kind(3)
    assert replace(original, width=-4) == dataclasses.replace(original, width=-4)
    assert original == kind(3)


@pytest.mark.parametrize("kind", [Plain, Slotted, Checked])
def test_an_unknown_field_is_refused_by_name(kind):
    with pytest.raises(TypeError, match="depth"):
        replace(kind(3), depth=1)


def test_what_the_original_has_cached_is_worked_out_afresh():
    original = Plain(3)
    assert (original.area, replace(original, width=5).area) == (6, 10)


def test_the_copy_is_frozen():
    with pytest.raises(FrozenInstanceError):
        replace(Plain(3), width=5).width = 6
