"""Checking an act's options and step inputs, whether from a scenario file or from the table."""

from collections.abc import Mapping
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from overbear_rules.api import ActOption, Rulebook, StepInput, Verb
from overbear_rules.model.dice import Dice
from overbear_rules.model.modifiers import AddedDice, Modifier
from overbear_rules.model.situation import OptionValue

from .lenient import Count, Number, one_of
from .protocol import requests

_FLAG, _COUNT, _NUMBER = TypeAdapter(bool), TypeAdapter[int](Count), TypeAdapter[int](Number)


def verb_named(rulebook: Rulebook, given: object) -> Verb:
    """Raises ValueError, with the nearest verb that is known."""
    verbs = rulebook.verbs
    return verbs[
        given if isinstance(given, str) and given in verbs else one_of("verb", verbs, given)
    ]


def checked_options(verb: Verb, given: Mapping[str, object]) -> dict[str, OptionValue]:
    """Raises ValueError, naming the option."""
    named = {
        one_of(f"option of {verb.name}", verb.options, name): value for name, value in given.items()
    }
    return {
        name: _value(verb.options[name], value)
        for name, value in named.items()
        if value is not None
    }


def checked_toggles(rulebook: Rulebook, given: Mapping[str, object]) -> dict[str, OptionValue]:
    """The options that stand beside the buttons. One that makes no sense is left at its default."""
    checked: dict[str, OptionValue] = {}
    for name, value in given.items():
        known = (verb.options[name] for verb in rulebook.verbs.values() if name in verb.options)
        if option := next(known, None):
            with suppress(ValueError):
                checked[name] = _value(option, value)
    return checked


def _value(option: ActOption, given: object) -> OptionValue:
    if option.choices:
        return one_of(option.name, option.choices, given)
    if option.type is str:
        return str(given)
    try:
        if option.type is bool:
            return _FLAG.validate_python(given)
        return (_NUMBER if option.signed else _COUNT).validate_python(given)
    except ValidationError:
        number = "a whole number" if option.signed else "a whole number, 0 or more"
        wanted = "true or false" if option.type is bool else number
        raise ValueError(f"{option.name} must be {wanted}") from None


def step_input_from(said: requests.StepInput) -> StepInput:
    """Raises ValueError, naming the modifier whose dice cannot be read."""
    amounts = [AddedDice(part.label, _amount(part)) for part in said.add]
    added = tuple(Modifier(name, it.flat, typed=True) for name, it in amounts if not it.dice)
    return StepInput(
        tuple(said.faces),
        said.total,
        said.rerolls,
        added,
        tuple(said.strike),
        said.force,
        said.answer,
        add_dice=tuple(amount for amount in amounts if amount.dice.dice),
        sheet_excess=said.sheet_excess,
    )


def _amount(part: requests.AddedModifier) -> Dice:
    """Its dice are put in the order in which they are written, so that an echo rolls the same."""
    if part.dice is None:
        return Dice(flat=part.value)
    try:
        amount = Dice.parse(str(Dice.parse(part.dice).plus(part.value)))
    except ValueError as error:
        raise ValueError(f"{part.label}: {error}") from None
    if not amount.dice:
        raise ValueError(f"{part.label}: {part.dice!r} has no dice")
    return amount


def added_as_sent(said: StepInput) -> list[requests.AddedModifier]:
    numbers = [requests.AddedModifier(label=part.label, value=part.value) for part in said.add]
    return numbers + [
        requests.AddedModifier(label=name, dice=str(it)) for name, it in said.add_dice
    ]


def step_input_as_sent(said: StepInput) -> requests.StepInput:
    return requests.StepInput(
        faces=list(said.faces),
        total=said.total,
        rerolls=said.rerolls,
        sheet_excess=said.sheet_excess,
        add=added_as_sent(said),
        strike=list(said.strike),
        force=said.force,
        answer=said.answer,
    )
