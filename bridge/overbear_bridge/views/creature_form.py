"""The creature dialog: what was read, what was guessed, and a way to correct either."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, Literal

from msgspec import structs

from overbear_rules.api import ASK, Rulebook
from overbear_rules.model.particulars import Particular
from overbear_rules.model.size import Size
from overbear_rules.model.stats import Stats
from overbear_rules.model.words import words

from ..d35e.sheets.reader import Reading
from ..protocol.phrases import phrase, plain
from ..protocol.requests import SaveForm
from ..protocol.views import Choice, Form, FormField, FormSection, Phrase
from ..wording.audience import Audience
from ..wording.sheet import guess_line, sheet_lines
from ..world.ability_corrections import ability_fields, correctable_abilities, particulars_of
from ..world.blow_corrections import LISTS, NONE, blow_fields
from ..world.corrections import NUMBERS, OWN_DICE, YES_OR_NO, choices
from ..world.mirror import TrackedToken
from ..world.reach_corrections import ATTACK_REACH, reach_text
from ..world.world import World
from .creature_layout import (
    lay_out_ability,
    lay_out_answers,
    lay_out_corrections,
    open_first,
)

SCOPE = "scope"
_SECTIONS = {
    "body": ("legs", "reach", ATTACK_REACH, "flight", "maneuverability", "grabs"),
    "attacking": ("check_bonus", "free_trip_attack", "extra_aoos", "sneak_attack", "blindsight"),
    "defending": ("miss_chance", "fortification", "energy", "regeneration"),
    "place": ("side", "footing", "height", "climb_dc", "slope"),
}
_GUESSED_AS = {
    "maneuverability": ("flight",),
    "free_trip_attack": ("trips",),
    ATTACK_REACH: ("reach",),
    "sneak_attack": ("sneak attack",),
    "miss_chance": ("miss chance",),
    "energy": ("resistances", "immunities"),
}
"""What the sheet's reader calls a field's guesses, if not by the field's name."""

Source = Literal["read", "guessed", "corrected"]


def _value_label(name: str, value: str) -> Phrase:
    if (name, value) == ("grabs", "none"):
        return phrase("value.no_grab")
    family = {"maneuverability": "maneuverability", "grabs": "size", "footing": "footing"}.get(
        name, "value"
    )
    return phrase(f"{family}.{value}")


def as_read(rulebook: Rulebook, token: TrackedToken, reading: Reading) -> dict[str, str]:
    stats, flight = reading.stats, reading.stats.flight
    grabs = next((attack.grabs for attack in stats.attacks if attack.grabs), "")
    return {
        "legs": str(stats.legs),
        "reach": str(stats.reach),
        ATTACK_REACH: reach_text(stats),
        "flight": ("wings" if flight.wings else "wingless") if flight else "none",
        "maneuverability": flight.maneuverability if flight else "",
        "grabs": str(grabs),
        "side": token.creature.side or "neutral",
        "footing": token.creature.position.footing.kind,
        **blow_fields(stats),
        **ability_fields(rulebook, stats),
    }


def _tagged(field: FormField, corrected: bool, guessed: bool) -> FormField:
    source: Source = "corrected" if corrected else "guessed" if guessed else "read"
    return structs.replace(field, source=source, tag=phrase(f"form.{source}"))


def _label(key: str, name: str, hear: Audience) -> tuple[Phrase, Phrase | None]:
    """A label and a hint. An ability or a particular that has no wording goes by its name."""
    label, hint = (
        hear.hears(words(part)) if hear.has_words_for(part) else None
        for part in (f"{key}.name", f"{key}.hint")
    )
    return label or plain(name.replace("_", " ").capitalize()), hint


def particular_label(particular: Particular[Any], hear: Audience) -> tuple[Phrase, Phrase | None]:
    return _label(f"particular.{particular.key}", particular.name, hear)


def _particular_field(
    particular: Particular[Any], said: dict[str, str], reading: Reading, hear: Audience
) -> FormField:
    def named(value: str) -> Phrase:
        if value in tuple(Size):
            return phrase(f"size.{value}")
        return phrase(f"value.{value}") if value in YES_OR_NO else plain(value.capitalize())

    key, read = particular.key, particular.text_for(reading.stats)
    label, hint = particular_label(particular, hear)
    listed = [Choice(value=value, label=named(value)) for value in particular.kind.choices]
    unchanged = Choice(value="", label=phrase("form.as_read", value=named(read)))
    field = FormField(
        name=key,
        label=label,
        hint=hint,
        value=said.get(key, "" if listed else read),
        choices=listed and [unchanged, *listed],
    )
    return _tagged(field, key in said, key not in reading.particulars_read)


def _ability_sections(
    rulebook: Rulebook, stats: Stats, said: dict[str, str], reading: Reading, hear: Audience
) -> Iterator[FormSection]:
    return (
        FormSection(
            title=_label(f"setting.{id}", id, hear)[0],
            fields=[_particular_field(one, said, reading, hear) for one in particulars],
        )
        for id, particulars in groupby(particulars_of(rulebook, stats), lambda one: one.ability)
    )


def _field(
    name: str, values: Iterable[str], said: dict[str, str], read: str, hear: Audience
) -> FormField:
    """A box shows what was read until it is corrected. A list offers it as its first choice."""
    label, hint = _label(f"setting.{name}", name, hear)
    if name in NUMBERS or name in (*LISTS, ATTACK_REACH):
        return FormField(name=name, label=label, hint=hint, value=said.get(name, read))
    known = read and not (name in said and name in ("side", "footing"))
    first = (
        phrase("form.as_read", value=_value_label(name, read)) if known else phrase("form.unset")
    )
    others = [Choice(value=value, label=_value_label(name, value)) for value in values]
    return FormField(
        name=name,
        label=label,
        hint=hint,
        value=said.get(name, ""),
        choices=[Choice(value="", label=first), *others],
    )


def _correction_sections(
    rulebook: Rulebook, token: TrackedToken, said: dict[str, str], reading: Reading, hear: Audience
) -> Iterator[FormSection]:
    read, values = as_read(rulebook, token, reading), choices(rulebook)
    guessed = reading.guessed | ({"footing"} if token.creature.position.footing.assumed else set())

    def field(name: str) -> FormField:
        untagged = _field(name, values.get(name, ()), said, read.get(name, ""), hear)
        if not read.get(name) and name not in said:
            return untagged
        is_guessed = not guessed.isdisjoint(_GUESSED_AS.get(name, (name,)))
        return _tagged(untagged, name in said, is_guessed and read.get(name) != NONE)

    for title, names in {**_SECTIONS, "traits": correctable_abilities(rulebook)}.items():
        yield FormSection(title=phrase(f"form.{title}"), fields=[field(name) for name in names])


def _preferences(
    world: World, stats: Stats, said: dict[str, str], hear: Audience
) -> Iterator[FormField]:
    yield FormField(
        name=OWN_DICE,
        label=phrase("setting.own_dice.name"),
        hint=phrase("setting.own_dice.hint"),
        value=said.get(OWN_DICE, ""),
        choices=[
            Choice(value="", label=phrase("value.no")),
            Choice(value="yes", label=phrase("value.yes")),
        ],
    )
    for topic, answers in world.rulebook.standing_answers_for(stats).items():
        unset = [Choice(value="", label=phrase("form.ask"))]
        if usual := world.usual_answers.get(topic):
            label = phrase("form.as_usual", answer=hear.hears(answers[usual]))
            unset = [Choice(value="", label=label), Choice(value=ASK, label=phrase("form.ask"))]
        elif said.get(topic) == ASK:
            unset = [Choice(value=ASK, label=phrase("form.ask"))]
        ready = [Choice(value=value, label=hear.hears(it)) for value, it in answers.items()]
        yield FormField(
            name=topic,
            label=hear.hears(words(f"topic.{topic}")),
            value=said.get(topic, ""),
            choices=[*unset, *ready],
        )


def _scope(token: TrackedToken) -> FormField:
    scopes = ("actor", "token") if token.data.linked else ("token", "actor")
    return FormField(
        name=SCOPE,
        label=phrase("form.scope"),
        value=scopes[0],
        choices=[Choice(value=scope, label=phrase(f"form.scope_{scope}")) for scope in scopes],
    )


def creature_form(
    world: World, token: TrackedToken, reading: Reading, hear: Audience, for_gm: bool
) -> Form:
    rulebook, said, stats = world.rulebook, world.corrections.of(token.data), token.creature.stats
    body, *numbers = sheet_lines(stats, for_gm)
    sections = [
        FormSection(
            title=phrase("form.in_short"), lines=[body, guess_line(reading)], fields=[_scope(token)]
        ),
        FormSection(title=phrase("form.sheet"), lines=numbers, fields=[], folded=True),
    ]
    if for_gm:
        corrections = list(_correction_sections(rulebook, token, said, reading, hear))
        leading, *rest = lay_out_corrections(corrections)
        abilities = (
            lay_out_ability(section, is_in_the_srd=reading.family is not None)
            for section in _ability_sections(rulebook, stats, said, reading, hear)
        )
        sections += [leading, *abilities, *rest]
    sections += lay_out_answers(list(_preferences(world, stats, said, hear)))
    request = SaveForm(kind="save", form="creature", token=token.id)
    return Form(title=plain(token.data.name), sections=open_first(sections), request=request)
