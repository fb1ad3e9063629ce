"""What `overbear resolve --json` prints."""

from typing import Any

from overbear_rules.exchange import conditions_shown
from overbear_rules.model.creature import Creature, Place
from overbear_rules.model.rulings import Rulings

from ..telling.audience import Audience
from ..telling.wording import spoken
from .running import Result, Told


def results(result: Result) -> dict[str, Any]:
    return {
        "steps": [_step(told) for told in result.exchanges if told.beat.written],
        "dice_used": result.dice_used,
        "creatures": {c.id: _creature(c, result.rulings) for c in result.creatures},
    }


def _step(told: Told) -> dict[str, str | None]:
    hear, refused, outcome = Audience.all_knowing().hears, told.played.refused, told.played.outcome
    return {
        "refused": spoken(hear(refused.reason)) if refused else None,
        "outcome": spoken(hear(outcome.words)) if outcome and outcome.words else None,
    }


def _creature(creature: Creature, rulings: Rulings) -> dict[str, Any]:
    held = (item.weapon for item in creature.items if item.place is Place.HAND and item.weapon)
    return {
        "hp": creature.health.hp,
        "nonlethal": creature.health.nonlethal,
        "conditions": conditions_shown(creature, rulings),
        "at": list(creature.position.at),
        "elevation": creature.position.elevation,
        "holding": next((weapon.name for weapon in held), None),
        "items": {
            item.name: {"place": item.place, "damage": item.damage} for item in creature.items
        },
    }
