"""Playing one act, with every maneuver in the book."""

from functools import partial

from .combat.acts import perform
from .combat.holds import encumbrance
from .engine.inputs import DiceSource, Inputs
from .engine.play import Played, play
from .model.creature import Creature
from .model.rulings import Rulings
from .model.situation import Act, Situation


def resolve(situation: Situation, act: Act, inputs: Inputs, dice: DiceSource) -> Played:
    """One act and all that it sets off, up to its end or its first unanswered question."""
    return play(partial(perform, act=act), situation, inputs, dice)


def conditions_shown(creature: Creature, rulings: Rulings) -> list[str]:
    """Its conditions by name, with "grasped" or "grappling" for its holds."""
    status = encumbrance(creature, rulings).status
    return sorted([*map(str, creature.conditions), *([status] if status else [])])
