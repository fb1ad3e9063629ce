"""Showing and saving the rulings dialog, the creature dialog, and the dialog of an act."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from overbear_rules.model.rulings import NUMBER_FIELDS
from overbear_rules.model.words import words

from ..d35e.sheets.reader import Reading
from ..exchanges.apply import write_out
from ..protocol.messages import Reply
from ..protocol.phrases import phrase
from ..protocol.requests import DoAct, SaveForm, ShowForm
from ..protocol.views import Form, Phrase
from ..scenario.rulings import rulings_from
from ..views.act_form import act_form
from ..views.creature_form import SCOPE, as_read, creature_form, particular_label
from ..views.rulings_form import FIXED, TABLE_CHOICES, rulings_form
from ..world.ability_corrections import as_a_correction
from ..world.blow_corrections import LISTS
from ..world.corrections import NUMBERS, choices, preferences
from ..world.mirror import TrackedToken
from ..world.reach_corrections import ATTACK_REACH, reach_correction
from .acts import act_of, do_act
from .requester import Denied, Requester
from .token_edits import read_again

LONGEST_COUNTDOWN = 3600


def show(requester: Requester, ask: ShowForm) -> Reply:
    if ask.verb:
        act = act_of(requester, _act_asked(requester, ask, {}))
        verb = requester.world.rulebook.verbs[act.verb]
        return requester.reply(form=act_form(verb, act.actor, act.target, requester.audience))
    return requester.reply(form=_form(requester, ask))


def save(requester: Requester, ask: SaveForm) -> Reply:
    if ask.verb:
        return do_act(requester, _act_asked(requester, ask, ask.values))
    values = dict(ask.values) if ask.shown is None else _edited(requester, ask, ask.shown)
    if ask.form == "creature":
        _save_creature(requester, ask.token, values)
    else:
        _save_rulings(requester, values)
    return requester.reply()


def _act_asked(requester: Requester, ask: ShowForm | SaveForm, values: Mapping[str, str]) -> DoAct:
    """A box that is left empty leaves its option out."""
    verb = requester.world.rulebook.verbs.get(ask.verb or "")
    if not (verb and verb.form and ask.token):
        raise Denied("denied.bad_act", error="no such act has a dialog")
    asked = (option.name for option in verb.form)
    options = {name: text for name in asked if (text := values.get(name, "").strip())}
    return DoAct(kind="act", actor=ask.token, verb=verb.name, target=ask.target, options=options)


def _form(requester: Requester, ask: ShowForm | SaveForm) -> Form:
    if ask.form == "creature":
        token, reading = _readable(requester, ask.token)
        form = creature_form(requester.world, token, reading, requester.audience, requester.is_gm)
    else:
        requester.must_be_gm()
        form = rulings_form(requester.world)
    form.request.shown = {f.name: f.value for section in form.sections for f in section.fields}
    return form


def _edited(requester: Requester, ask: SaveForm, shown: Mapping[str, str]) -> dict[str, str]:
    """The fields that this user changed. The rest may have been changed by another meanwhile."""
    edited = {name: text for name, text in ask.values.items() if text != shown.get(name)}
    form = _form(requester, ask)
    now = form.request.shown or {}
    if any(now.get(name) not in (shown.get(name), text) for name, text in edited.items()):
        raise Denied("denied.stale", form)
    if edited.keys() == {SCOPE}:
        raise Denied("denied.nothing_to_share")
    pairs = ({name, number.name} for name, number in NUMBER_FIELDS.items())
    together = {SCOPE}.union(*(pair for pair in pairs if pair & edited.keys()))
    return {name: now[name] for name in together if name in now} | edited


def _readable(requester: Requester, id: str | None) -> tuple[TrackedToken, Reading]:
    token, readings = requester.own_token(id or ""), requester.world.mirror.readings
    if token.id not in readings:
        raise Denied("denied.not_ready")
    if not requester.audience.knows(token.id):
        requester.must_see_secrets()
    return token, readings[token.id]


def _save_creature(requester: Requester, id: str | None, values: dict[str, str]) -> None:
    world, (token, reading) = requester.world, _readable(requester, id)
    read = as_read(world.rulebook, token, reading)
    scope, allowed = values.pop(SCOPE, "token"), choices(world.rulebook)
    for_others_too = scope == "actor" and not token.data.linked
    if for_others_too or not values.keys() <= preferences(world.rulebook).keys():
        requester.must_be_gm()
    for name, text in values.items():
        if name in NUMBERS:
            number = str(_whole_number(name, text, *NUMBERS[name])) if text.strip() else ""
            values[name] = "" if number == read.get(name) else number
        elif name in LISTS:
            same = not text.strip() or _listed_in(name, text) == _listed_in(name, read[name])
            values[name] = "" if same else text.strip()
        elif name == ATTACK_REACH:
            with _faults_of(phrase(f"setting.{name}.name")):
                values[name] = reach_correction(text, reading.stats) if text.strip() else ""
        elif particular := world.rulebook.particulars.get(name):
            same = text.strip() in ("", "" if particular.kind.choices else read[name])
            with _faults_of(particular_label(particular, requester.audience)[0]):
                values[name] = "" if same else as_a_correction(particular, text, reading.stats)
        elif name not in allowed or text not in ("", *allowed[name]):
            raise Denied("denied.bad_act", error=f"{name} cannot be {text!r}")
    world.corrections.save(token.data, scope, values)
    for other in list(world.mirror.tokens.values()):
        if other.data.actor == token.data.actor:
            read_again(requester.table, other.id)


def _save_rulings(requester: Requester, values: dict[str, str]) -> None:
    requester.must_be_gm()
    world = requester.world
    changed: dict[str, Any] = {"introduced": True}
    for name, (setting, allowed) in TABLE_CHOICES.items():
        if name in values:
            changed[setting] = values.pop(name)
            if changed[setting] not in allowed:
                raise Denied("denied.bad_act", error=f"{name} must be one of: {', '.join(allowed)}")
    if "countdown" in values:
        changed["countdown"] = _whole_number(
            "countdown", values.pop("countdown"), 0, LONGEST_COUNTDOWN
        )
    for name, ruling in world.rulebook.rulings.items():
        if ruling.numbers and (number := NUMBER_FIELDS.get(name)):
            text, least, most = values.pop(number.name, ""), ruling.numbers[0], ruling.numbers[-1]
            if values.get(name) == FIXED:
                values[name] = str(_whole_number(number.name, text, least, most))
        if name in values and ruling.numbers and not ruling.choices:
            label = requester.audience.hears(words(f"setting.{name}.name"))
            _whole_number(name, values[name], ruling.numbers[0], ruling.numbers[-1], label)
    try:
        changed["rulings"] = world.settings.rulings.but(rulings_from(world.rulebook, values))
    except ValueError as error:
        raise Denied("denied.bad_act", error=str(error)) from error

    world.change_settings(**changed)
    world.numbering.follow_the_fights(world.settings.secrets)
    for id in world.mirror.stateful_tokens:  # A hold means something else under the other rules.
        write_out(world, world.mirror.creature(id))


def _whole_number(name: str, text: str, least: int, most: int, label: Phrase | None = None) -> int:
    if re.fullmatch(r"[+-]?[0-9]{1,9}", text.strip()) and least <= int(text) <= most:
        return int(text)
    field = label or phrase(f"setting.{name}.name")
    if least:
        raise Denied(phrase("denied.field_between", field=field, least=least, most=most))
    raise Denied(phrase("denied.field", field=field, most=most))


def _listed_in(name: str, text: str) -> dict[str, Any]:
    with _faults_of(phrase(f"setting.{name}.name")):
        return LISTS[name](text)


@contextmanager
def _faults_of(field: Phrase) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Denied(phrase("denied.field_because", field=field, error=str(error))) from error
