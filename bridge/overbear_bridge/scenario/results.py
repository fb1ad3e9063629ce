"""What `overbear resolve --json` prints."""

from collections.abc import Callable
from typing import Any

from overbear_rules.api import conditions_shown
from overbear_rules.model.creature import Creature, Place
from overbear_rules.model.words import Words

from ..protocol.views import Phrase
from ..wording.audience import Audience
from ..wording.language import spoken
from .running import PlayedStep, Run


def results(run: Run) -> dict[str, Any]:
    hear = Audience.all_knowing(run.rulebook.wording).hears
    return {
        "steps": [_step(step, hear) for step in run.exchanges if step.timed.written],
        "dice_used": run.dice_used,
        "creatures": {c.id: _creature(c, run) for c in run.creatures},
    }


def _step(step: PlayedStep, hear: Callable[[Words], Phrase]) -> dict[str, Any]:
    refused, outcome = step.result.refused, step.result.outcome
    uncounted = [{"creature": id, "name": name} for id, name in step.result.uncounted]
    return {
        "refused": spoken(hear(refused.reason)) if refused else None,
        "outcome": spoken(hear(outcome.words)) if outcome and outcome.words else None,
    } | ({"uncounted": uncounted} if uncounted else {})


def _creature(creature: Creature, run: Run) -> dict[str, Any]:
    held = (item.weapon for item in creature.items if item.place is Place.HAND and item.weapon)
    return {
        "hp": creature.health.hp,
        "nonlethal": creature.health.nonlethal,
        "conditions": conditions_shown(run.rulebook, creature, run.rulings),
        "at": list(creature.position.at),
        **(
            {}
            if creature.position.off_grid is None
            else {"off_grid": [*creature.position.off_grid]}
        ),
        "elevation": creature.position.elevation,
        "holding": next((weapon.name for weapon in held), None),
        "items": {
            item.name: {"place": item.place, "damage": item.damage} for item in creature.items
        },
    }
