"""The rulings dialog, and the one question that a GM is asked on first use."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from ..protocol.messages import Reply
from ..protocol.requests import SaveForm
from ..protocol.views import Button, Choice, Form, FormField, FormSection, Line, Panel
from ..scenario.rulings import VALUES, rulings_from
from ..table.landing import project
from ..table.table import Table
from ..telling.wording import phrase
from .asker import Asker, Denied

TABLE_CHOICES = {"hold": ("never", "players", "all"), "secrets": ("closed", "names", "open")}
LONGEST_COUNTDOWN = 3600
FIXED_DC = "fixed"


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


def show(asker: Asker) -> Reply:
    asker.must_be_gm()
    settings = asker.table.settings
    rulings, dc = asdict(settings.rulings), settings.rulings.sleeper_dc
    fields = [_field(name, rulings[name], VALUES[name]) for name in VALUES if name != "sleeper_dc"]
    fields += [
        _field(
            "sleeper_dc", FIXED_DC if isinstance(dc, int) else dc, (*VALUES["sleeper_dc"], FIXED_DC)
        ),
        _field("fixed_dc", dc if isinstance(dc, int) else 15),
    ]
    table_fields = [
        _field(name, getattr(settings, name), values) for name, values in TABLE_CHOICES.items()
    ]
    sections = [
        FormSection(
            title=phrase("form.table"),
            fields=[*table_fields, _field("countdown", settings.countdown)],
        ),
        FormSection(title=phrase("form.rulings"), fields=fields),
    ]
    request = SaveForm(kind="save", form="rulings")
    return asker.reply(
        form=Form(title=phrase("form.rulings_title"), sections=sections, request=request)
    )


def whole_number(name: str, text: str, most: int) -> int:
    digits = text.strip().removeprefix("+")
    if not (digits.isascii() and digits.isdecimal() and int(digits) <= most):
        raise Denied(phrase("denied.field", field=phrase(f"setting.{name}.name"), most=most))
    return int(digits)


def save(asker: Asker, ask: SaveForm) -> Reply:
    asker.must_be_gm()
    table, values = asker.table, dict(ask.values)
    changed: dict[str, Any] = {"introduced": True}
    for name, choices in TABLE_CHOICES.items():
        if name in values:
            changed[name] = values.pop(name)
            if changed[name] not in choices:
                raise Denied("denied.bad_act", error=f"{name} must be one of: {', '.join(choices)}")
    if "countdown" in values:
        changed["countdown"] = whole_number("countdown", values.pop("countdown"), LONGEST_COUNTDOWN)
    fixed_dc = values.pop("fixed_dc", "")
    if values.get("sleeper_dc") == FIXED_DC:
        values["sleeper_dc"] = str(whole_number("fixed_dc", fixed_dc, 999))
    try:
        changed["rulings"] = rulings_from(asdict(table.settings.rulings) | values)
    except ValueError as error:
        raise Denied("denied.bad_act", error=str(error)) from error

    table.settings = replace(table.settings, **changed)
    table.keep_settings()
    table.tell("first-use", None)
    for id in sorted(table.entangled):  # A hold means something else under the other rules.
        project(table, table.pieces[id], table.creature(id))
    return asker.reply()


def introduce(table: Table) -> None:
    if table.settings.introduced:
        return
    lines = [
        Line(
            text=phrase(f"notice.first_use.{rules}"),
            buttons=[
                Button(
                    label=phrase(f"setting.grapple_rules.{rules}"),
                    request=SaveForm(
                        kind="save", form="first-use", values={"grapple_rules": rules}
                    ),
                )
            ],
        )
        for rules in VALUES["grapple_rules"]
    ]
    table.tell("first-use", Panel(title=phrase("notice.first_use.title"), lines=lines))
