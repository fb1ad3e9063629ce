"""Playing an exchange from its situation, its inputs and its seed."""

import secrets
from dataclasses import replace
from hashlib import blake2b

from overbear_rules.api import Inputs, Result, Rulebook, SeededDice, resolve
from overbear_rules.model.changes import Shift
from overbear_rules.model.situation import Act

from ..world.world import World
from .exchange import Exchange
from .situation import areas_beyond, widened


def new_seed() -> str:
    return secrets.token_hex(16)


def replay(rulebook: Rulebook, exchange: Exchange, inputs: Inputs | None = None) -> Result:
    dice = SeededDice(bytes.fromhex(exchange.seed))
    return resolve(rulebook, exchange.situation, exchange.act, inputs or exchange.inputs, dice)


def play_out(world: World, exchange: Exchange) -> tuple[Exchange, Result]:
    """Play it, and widen its situation for as long as anyone could be moved beyond it."""
    while True:
        result = foreseen = replay(world.rulebook, exchange)
        if result.waiting and not (exchange.outset or exchange.act.path):
            unattended = replace(exchange.inputs, unattended=True, own_dice=())
            foreseen = replay(world.rulebook, exchange, unattended)
        shifts = [change for change in foreseen.changes if isinstance(change, Shift)]
        if not (wider := widened(world, exchange, areas_beyond(exchange, shifts))):
            return exchange, result
        exchange = wider


def parties_of(act: Act, result: Result) -> tuple[str, ...]:
    ids = [act.actor, act.target, *(change.who for change in result.changes)]
    ids += [roll.owner for entry in result.entries for roll in entry.rolls]
    ids += [entry.question.who.id for entry in result.entries if entry.question]
    ids += [question.who.id for question in result.questions.values()]
    return tuple(id for id in dict.fromkeys(ids) if id)


def digest_of(result: Result) -> str:
    """A hash of what the rules decided. It names no class, so it outlasts any tidying of them."""
    totals = [(roll.key, roll.total) for entry in result.entries for roll in entry.rolls]
    changes = [(change.kind, change.who, getattr(change, "hp", 0)) for change in result.changes]
    asked = sorted(result.waiting.questions) if result.waiting else []
    return blake2b(repr((totals, changes, asked)).encode(), digest_size=8).hexdigest()
