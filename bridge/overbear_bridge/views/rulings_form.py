"""The rulings dialog, and the one question that a GM is asked on first use."""

from collections.abc import Iterable
from dataclasses import asdict

from ..protocol.phrases import phrase
from ..protocol.requests import SaveForm
from ..protocol.views import Button, Choice, Form, FormField, FormSection, Line, Panel
from ..scenario.rulings import VALUES
from ..world.settings import Settings

TABLE_CHOICES = {
    "hold": ("needs_approval", ("never", "players", "all")),
    "secrets": ("secrets", ("closed", "names", "open")),
}
"""By the name of a field, the setting that it shows and its choices."""
FIXED_DC = "fixed"
SLEEPER_DC_FIELDS = frozenset({"sleeper_dc", "fixed_dc"})
"""These two make one ruling."""
_FIRST_ANSWERS = {
    "twilight": {"grapple_rules": "twilight", "monsters_ignore_size_limit": "false"},
    "monsters": {"grapple_rules": "twilight", "monsters_ignore_size_limit": "true"},
    "srd": {"grapple_rules": "srd"},
}


def _field(name: str, value: object, choices: Iterable[str] = ()) -> FormField:
    return FormField(
        name=name,
        label=phrase(f"setting.{name}.name"),
        hint=phrase(f"setting.{name}.hint"),
        value=str(value).lower(),
        choices=[
            Choice(value=choice, label=phrase(f"setting.{name}.{choice}")) for choice in choices
        ],
    )


def rulings_form(settings: Settings) -> Form:
    rulings, dc = asdict(settings.rulings), settings.rulings.sleeper_dc
    fields = [_field(name, rulings[name], VALUES[name]) for name in VALUES if name != "sleeper_dc"]
    fields += [
        _field(
            "sleeper_dc", FIXED_DC if isinstance(dc, int) else dc, (*VALUES["sleeper_dc"], FIXED_DC)
        ),
        _field("fixed_dc", dc if isinstance(dc, int) else 15),
    ]
    table_fields = [
        _field(name, getattr(settings, setting), values)
        for name, (setting, values) in TABLE_CHOICES.items()
    ]
    sections = [
        FormSection(
            title=phrase("form.table"),
            fields=[*table_fields, _field("countdown", settings.countdown)],
        ),
        FormSection(title=phrase("form.rulings"), fields=fields),
    ]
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
