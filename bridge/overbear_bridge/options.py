"""Checking an act's options and step inputs, whether from a scenario file or from the table."""

from collections.abc import Mapping

from pydantic import TypeAdapter, ValidationError

from overbear_rules.combat.book import BY_VERB, GRANT, Setting
from overbear_rules.engine.inputs import StepInput
from overbear_rules.model.modifiers import Modifier
from overbear_rules.model.situation import OptionValue

from .lenient import Count, one_of
from .protocol import requests

_FLAG, _COUNT = TypeAdapter(bool), TypeAdapter[int](Count)


def verb_named(given: object, *others: str) -> str:
    if isinstance(given, str) and given in BY_VERB:
        return given
    return one_of("verb", [*BY_VERB, *others], given)


def settings_of(verb: str) -> dict[str, Setting]:
    """Those of every maneuver that goes by this verb."""
    settings = [setting for m in BY_VERB.get(verb, ()) for setting in m.settings]
    return {setting.name: setting for setting in (*settings, GRANT)}


def checked_options(verb: str, given: Mapping[str, object]) -> dict[str, OptionValue]:
    """Raises ValueError, naming the option."""
    settings = settings_of(verb)
    named = {one_of(f"option of {verb}", settings, name): value for name, value in given.items()}
    return {
        name: _value(settings[name], value) for name, value in named.items() if value is not None
    }


def _value(setting: Setting, given: object) -> OptionValue:
    if setting.choices:
        return one_of(setting.name, setting.choices, given)
    if setting.type is str:
        return str(given)
    try:
        return (_FLAG if setting.type is bool else _COUNT).validate_python(given)
    except ValidationError:
        wanted = "true or false" if setting.type is bool else "a whole number, 0 or more"
        raise ValueError(f"{setting.name} must be {wanted}") from None


def step_input_from(said: requests.StepInput) -> StepInput:
    added = tuple(Modifier(part.label, part.value, typed=True) for part in said.add)
    return StepInput(
        tuple(said.faces),
        said.total,
        said.rerolls,
        added,
        tuple(said.strike),
        said.force,
        said.answer,
    )


def step_input_as_sent(said: StepInput) -> requests.StepInput:
    return requests.StepInput(
        faces=list(said.faces),
        total=said.total,
        rerolls=said.rerolls,
        add=[requests.AddedModifier(label=part.label, value=part.value) for part in said.add],
        strike=list(said.strike),
        force=said.force,
        answer=said.answer,
    )
