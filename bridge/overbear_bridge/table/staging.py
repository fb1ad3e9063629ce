"""Setting an exchange's stage from the table, and playing it there."""

import secrets
from dataclasses import replace
from hashlib import blake2b

from overbear_rules.engine.changes import Shift, undoing
from overbear_rules.engine.fight import Fight
from overbear_rules.engine.inputs import Inputs, SeededDice
from overbear_rules.engine.play import Played
from overbear_rules.exchange import resolve
from overbear_rules.model.situation import Act

from .casting import area_at, area_of, inputs_for, joined, situation_of
from .records import Exchange
from .table import Table


def cast(table: Table, exchange: Exchange) -> None:
    """The table as it is now, or as it would be without what has been presumed."""
    act, rewind = exchange.act, undoing(exchange.presumed)
    origin = next((change.after.at for change in rewind if isinstance(change, Shift)), None)
    exchange.area = area_of(table, act, origin)
    leads = [id for id in (act.actor, act.target) if id]
    situation = situation_of(table, exchange.scene, leads, exchange.area)
    if rewind:
        fight = Fight(situation)
        for change in rewind:
            if change.who in fight.fighters:
                fight.apply(change)
        situation = replace(situation, creatures=fight.creatures())
    if exchange.seen and exchange.situation.creatures:
        # It has been queued, but belongs to the turn in which it was made.
        situation = replace(situation, turn=exchange.situation.turn)
    exchange.situation, exchange.inputs = situation, inputs_for(table, situation)


def new_seed() -> str:
    return secrets.token_hex(16)


def replay(exchange: Exchange, inputs: Inputs | None = None) -> Played:
    dice = SeededDice(bytes.fromhex(exchange.seed))
    return resolve(exchange.situation, exchange.act, inputs or exchange.inputs, dice)


def widened(table: Table, exchange: Exchange, played: Played) -> bool:
    """Someone who is pushed out of the area may meet creatures and walls that were not cast."""
    if played.waiting and exchange.act.target:
        played = replay(exchange, replace(exchange.inputs, unattended=True, own_dice=()))
    shifts = [change for change in played.changes if isinstance(change, Shift)]
    if not shifts or not exchange.act.actor or exchange.scene not in table.scenes:
        return False
    on_stage = {creature.id: creature for creature in exchange.situation.creatures}
    reached = (area_at(on_stage[shift.who], [shift.after.at]) for shift in shifts)
    area = joined([exchange.area, *reached])
    leads = [id for id in (exchange.act.actor, exchange.act.target) if id and id in table.pieces]
    if area == exchange.area or not leads:
        return False
    wider = situation_of(table, exchange.scene, leads, area)
    newcomers = [creature for creature in wider.creatures if creature.id not in on_stage]
    walls = tuple(dict.fromkeys(exchange.situation.walls + wider.walls))
    creatures = (*on_stage.values(), *newcomers)
    exchange.area = area
    exchange.situation = replace(exchange.situation, creatures=creatures, walls=walls)
    standing = {**inputs_for(table, wider).standing, **exchange.inputs.standing}
    exchange.inputs = replace(exchange.inputs, standing=standing)
    return True


def parties_of(act: Act, played: Played) -> list[str]:
    ids = [act.actor, act.target, *(change.who for change in played.changes)]
    ids += [roll.owner for entry in played.entries for roll in entry.rolls]
    ids += [entry.question.who.id for entry in played.entries if entry.question]
    if played.waiting:
        ids += [question.who.id for question in played.waiting.questions.values()]
    return [id for id in dict.fromkeys(ids) if id]


def digest_of(played: Played) -> str:
    """Of what the rules decided. It names no class, so that it outlasts any tidying of them."""
    totals = [(roll.key, roll.total) for entry in played.entries for roll in entry.rolls]
    changes = [(change.kind, change.who, getattr(change, "hp", 0)) for change in played.changes]
    asked = sorted(played.waiting.questions) if played.waiting else []
    return blake2b(repr((totals, changes, asked)).encode(), digest_size=8).hexdigest()
