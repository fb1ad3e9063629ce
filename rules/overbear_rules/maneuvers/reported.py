"""Attacks that the game system rolled by itself, and what they use up."""

from ..combat.attack import use_up_edges
from ..combat.book import EDGES, Aim, Attempt, Cost, Maneuver, Shown, enter
from ..combat.opportunity import AOO, allowance
from ..engine.fight import Fight
from ..engine.steps import Outcome, Procedure, story_of
from ..model.creature import Creature, Until
from ..model.situation import Situation
from ..model.words import words


def sheet_attack(attempt: Attempt) -> Procedure[Outcome]:
    """The sheet knows nothing of a feint or an aid, so the table is told what it is worth."""
    attacker, target, reminders = attempt.actor, attempt.target, []
    for kind, edge in EDGES.items():
        bearer, other = (target, attacker) if edge.ac else (attacker, target)
        if count := len(bearer.marks(kind, other)):
            what = "denied" if edge.denies_dexterity else "ac" if edge.ac else "attack"
            bonus = count * (edge.ac or edge.attack)
            reminders.append(words(f"reported.{what}", who=attacker, target=target, bonus=bonus))
    yield from use_up_edges(attacker, target)
    return Outcome(story_of(map(Outcome, reminders)))


def aoo_count(creature: Creature) -> tuple[int, int]:
    """How many AoOs it has in a round, and how many it has used: for the system's own counter."""
    fighter = Fight(Situation((creature,)))[creature.id]
    return allowance(fighter), len(fighter.marks(AOO))


def sheet_aoo(attempt: Attempt) -> Procedure[Outcome]:
    own_turn = attempt.fight.rulings.aoo_refill == "own-turn"
    yield attempt.actor.is_marked(AOO, Until.TURN_STARTS if own_turn else Until.ROUND_STARTS)
    return Outcome(None)


enter(
    *(
        Maneuver(
            verb,
            perform,
            cost=Cost.FREE,
            aim=aim,
            shown=Shown.NEVER,
            is_action=False,
            gm_only=True,
            has_odds=False,
        )
        for verb, perform, aim in [
            ("sheet-attack", sheet_attack, Aim.OTHER),
            ("sheet-aoo", sheet_aoo, Aim.SELF),
        ]
    )
)
