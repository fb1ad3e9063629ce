"""The creature dialog: what was read, what was guessed, and a way to correct either."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from overbear_rules.api import Rulebook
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
from ..world.blow_corrections import LISTS, blow_fields
from ..world.corrections import NUMBERS, YES_OR_NO, choices
from ..world.mirror import TrackedToken
from ..world.reach_corrections import ATTACK_REACH, reach_text
from ..world.world import World

SCOPE = "scope"
_SECTIONS = {
    "body": ("legs", "reach", ATTACK_REACH, "flight", "maneuverability", "grabs"),
    "attacking": ("check_bonus", "free_trip_attack", "extra_aoos", "sneak_attack", "blindsight"),
    "defending": ("miss_chance", "fortification", "energy", "regeneration"),
    "place": ("side", "footing", "height", "climb_dc", "slope"),
}
_GUESSED_AS = {"maneuverability": "flight", "free_trip_attack": "trips", ATTACK_REACH: "reach"}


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


def _tag(corrected: bool, guessed: bool) -> Phrase:
    return phrase("form.corrected" if corrected else "form.guessed" if guessed else "form.read")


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
    return FormField(
        name=key,
        label=label,
        hint=hint,
        value=said.get(key, "" if listed else read),
        choices=listed and [unchanged, *listed],
        tag=_tag(key in said, key not in reading.particulars_read),
    )


def _ability_sections(
    rulebook: Rulebook, stats: Stats, said: dict[str, str], reading: Reading, hear: Audience
) -> list[FormSection]:
    return [
        FormSection(
            title=_label(f"setting.{id}", id, hear)[0],
            fields=[_particular_field(one, said, reading, hear) for one in particulars],
        )
        for id, particulars in groupby(particulars_of(rulebook, stats), lambda one: one.ability)
    ]


def _field(
    name: str, values: Iterable[str], said: dict[str, str], read: str, guessed: bool, hear: Audience
) -> FormField:
    """A box shows what was read until it is corrected. A list offers it as its first choice."""
    tag = _tag(name in said, guessed) if read or name in said else None
    label, hint = _label(f"setting.{name}", name, hear)
    if name in NUMBERS or name in (*LISTS, ATTACK_REACH):
        return FormField(name=name, label=label, hint=hint, value=said.get(name, read), tag=tag)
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
        tag=tag,
    )


def _preferences(
    rulebook: Rulebook, stats: Stats, said: dict[str, str], hear: Audience
) -> FormSection:
    dice = [
        Choice(value="", label=phrase("value.no")),
        Choice(value="yes", label=phrase("value.yes")),
    ]
    fields = [
        FormField(
            name="own_dice",
            label=phrase("setting.own_dice.name"),
            hint=phrase("setting.own_dice.hint"),
            value=said.get("own_dice", ""),
            choices=dice,
        )
    ]
    for topic, answers in rulebook.standing_answers_for(stats).items():
        ready = [Choice(value=value, label=hear.hears(label)) for value, label in answers.items()]
        ask_me = Choice(value="", label=phrase("form.ask"))
        fields.append(
            FormField(
                name=topic,
                label=hear.hears(words(f"topic.{topic}")),
                value=said.get(topic, ""),
                choices=[ask_me, *ready],
            )
        )
    return FormSection(title=phrase("form.answers"), fields=fields)


def creature_form(
    world: World, token: TrackedToken, reading: Reading, hear: Audience, for_gm: bool
) -> Form:
    rulebook, said = world.rulebook, world.corrections.of(token.data)
    read, values = as_read(rulebook, token, reading), choices(rulebook)
    scopes = ("actor", "token") if token.data.linked else ("token", "actor")
    scope = FormField(
        name=SCOPE,
        label=phrase("form.scope"),
        value=scopes[0],
        choices=[Choice(value=scope, label=phrase(f"form.scope_{scope}")) for scope in scopes],
    )
    summary = [*sheet_lines(token.creature.stats, for_gm), guess_line(reading)]
    sections = [FormSection(title=phrase("form.sheet"), lines=summary, fields=[scope])]
    guessed = reading.guessed | ({"footing"} if token.creature.position.footing.assumed else set())
    corrections = {**_SECTIONS, "traits": correctable_abilities(rulebook)} if for_gm else {}
    for title, names in corrections.items():
        fields = [
            _field(
                n, values.get(n, ()), said, read.get(n, ""), _GUESSED_AS.get(n, n) in guessed, hear
            )
            for n in names
        ]
        sections.append(FormSection(title=phrase(f"form.{title}"), fields=fields))
    if for_gm:
        sections[2:2] = _ability_sections(rulebook, token.creature.stats, said, reading, hear)
    sections.append(_preferences(rulebook, token.creature.stats, said, hear))
    request = SaveForm(kind="save", form="creature", token=token.id)
    return Form(title=plain(token.data.name), sections=sections, request=request)
