"""Attacks that the game system rolled by itself, and what they use up."""

from dataclasses import replace

from ..combat.attack import use_up_edges
from ..combat.book import EDGES, Aim, Attempt, enter
from ..combat.opportunity import spend_an_aoo
from ..engine.steps import Outcome, Procedure, story_of
from ..model.words import words
from .upkeep import FACT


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


def sheet_aoo(attempt: Attempt) -> Procedure[Outcome]:
    yield spend_an_aoo(attempt.actor)
    return Outcome(None)


enter(
    replace(FACT, verb="sheet-attack", perform=sheet_attack, aim=Aim.OTHER),
    replace(FACT, verb="sheet-aoo", perform=sheet_aoo),
)
