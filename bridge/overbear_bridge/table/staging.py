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
    if exchange.seen and situation.in_combat:
        situation = replace(situation, turn=_turn_for(table, exchange))
    exchange.situation, exchange.inputs = situation, inputs_for(table, situation)


def has_the_turn(table: Table, id: str) -> bool:
    """Monsters that share an initiative count are often moved in any order."""
    tracker = table.tracker_on(table.pieces[id].token.scene, id)
    if tracker is None or tracker.turn is None:
        return False
    count = tracker.initiative.get(id)
    return id == tracker.turn or (
        count is not None and count == tracker.initiative.get(tracker.turn)
    )


def _turn_for(table: Table, exchange: Exchange) -> str | None:
    if exchange.situation.creatures:  # It has been queued, and keeps the turn that it was made in.
        return exchange.situation.turn
    actor = exchange.act.actor
    tracker = table.tracker_on(exchange.scene, actor)
    return actor if has_the_turn(table, actor) else tracker.turn if tracker else None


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
    cast = {creature.id: creature for creature in exchange.situation.creatures}
    area = joined(
        [exchange.area, *(area_at(cast[shift.who], [shift.after.at]) for shift in shifts)]
    )
    leads = [
        id for id in cast if id in table.pieces and id in (exchange.act.actor, exchange.act.target)
    ]
    if area == exchange.area or not leads:
        return False
    wider = situation_of(table, exchange.scene, leads, area)
    newcomers = tuple(creature for creature in wider.creatures if creature.id not in cast)
    walls = tuple(dict.fromkeys(exchange.situation.walls + wider.walls))
    exchange.area = area
    exchange.situation = replace(
        exchange.situation, creatures=(*cast.values(), *newcomers), walls=walls
    )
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
    return blake2b(repr((totals, changes, played.waiting_at)).encode(), digest_size=8).hexdigest()
