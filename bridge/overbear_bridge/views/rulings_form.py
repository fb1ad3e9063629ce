"""The rulings dialog, and the one question that a GM is asked on first use."""

from collections.abc import Iterable, Iterator

from overbear_rules.api import Ruling
from overbear_rules.model.rulings import NUMBER_FIELDS, Rulings
from overbear_rules.model.words import words

from ..protocol.phrases import phrase
from ..protocol.requests import SaveForm
from ..protocol.views import Button, Choice, Form, FormField, FormSection, Line, Panel, Phrase
from ..scenario.rulings import choices_of
from ..wording.audience import Audience
from ..wording.house_rules import what_it_adds
from ..world.world import World
from .audiences import gm_audience

TABLE_CHOICES = {
    "hold": ("needs_approval", ("never", "players", "all")),
    "secrets": ("secrets", ("closed", "names", "open")),
    "free_attacks": ("free_attacks", ("taken", "asked")),
}
"""By the name of a field, the setting that it shows and its choices."""
FIXED = "fixed"
"""The choice by which a ruling takes the number in its other field."""
_FIRST_ANSWERS = {
    "twilight": {"grapple_rules": "twilight", "monsters_ignore_size_limit": "false"},
    "monsters": {"grapple_rules": "twilight", "monsters_ignore_size_limit": "true"},
    "srd": {"grapple_rules": "srd"},
}


def _field(hear: Audience, name: str, value: object, choices: Iterable[str] = ()) -> FormField:
    def label(part: str) -> Phrase:
        return hear.hears(words(f"setting.{name}.{part}"))

    return FormField(
        name=name,
        label=label("name"),
        hint=label("hint"),
        value=str(value).lower(),
        choices=[Choice(value=choice, label=label(choice)) for choice in choices],
    )


def _fields_of(hear: Audience, rulings: Iterable[Ruling], chosen: Rulings) -> Iterator[FormField]:
    for ruling in rulings:
        name, value = ruling.name, ruling.value_in(chosen)
        if number := NUMBER_FIELDS.get(name):
            is_fixed = isinstance(value, int)
            yield _field(hear, name, FIXED if is_fixed else value, (*ruling.choices, FIXED))
            yield _field(hear, number.name, value if is_fixed else number.suggested)
        else:
            yield _field(hear, name, value, choices_of(ruling))


def rulings_form(world: World) -> Form:
    settings, rulebook, hear = world.settings, world.rulebook, gm_audience(world)
    of_the_house = [ruling for rule in rulebook.house_rules for ruling in rule.rulings]
    standard = [ruling for ruling in rulebook.rulings.values() if ruling not in of_the_house]
    table_fields = [
        _field(hear, name, getattr(settings, setting), values)
        for name, (setting, values) in TABLE_CHOICES.items()
    ]
    sections = [
        FormSection(
            title=phrase("form.table"),
            fields=[*table_fields, _field(hear, "countdown", settings.countdown)],
        ),
        FormSection(
            title=phrase("form.rulings"), fields=[*_fields_of(hear, standard, settings.rulings)]
        ),
    ]
    if rulebook.house_rules:
        loaded = [what_it_adds(rule, hear) for rule in rulebook.house_rules]
        fields = [*_fields_of(hear, of_the_house, settings.rulings)]
        sections.insert(
            1, FormSection(title=phrase("form.house_rules"), lines=loaded, fields=fields)
        )
    request = SaveForm(kind="save", form="rulings")
    return Form(title=phrase("form.rulings_title"), sections=sections, request=request)


def first_use_question() -> Panel:
    lines = [
        Line(
            text=phrase(f"notice.first_use.{answer}"),
            buttons=[
                Button(
                    label=phrase(f"notice.first_use.{answer}_button"),
                    request=SaveForm(kind="save", form="first-use", values=rulings),
                )
            ],
        )
        for answer, rulings in _FIRST_ANSWERS.items()
    ]
    return Panel(title=phrase("notice.first_use.title"), lines=lines)
