"""A foe's openings against a creature that provokes, and the question that they are put as."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from ..engine.fight import Combatant
from ..engine.memory import remembered
from ..engine.steps import AttackOnASheet, Option, Question, SheetBlow, Site
from ..entries.maneuver import WEAPON, Attempt, Maneuver
from ..entries.topic import AOO
from ..grid.space import Space, bearing, feet_between
from ..model.creature import Position
from ..model.stats import Attack
from ..model.words import Secret, Words, words
from .legality import why_not, why_not_offered
from .opportunity import OUT_OF_REACH, PASS, aoos_left, why_no_aoo
from .threat import attacks_that_reach
from .turns import DEFENSIVELY, POWER_ATTACK, stances_in_words
from .weapons import name_of, usual_attack


class Opening(NamedTuple):
    """One foe's chance at one provoker in one place."""

    foe: Combatant
    victim: Combatant
    step: int = 0
    """In a move, it is this many squares along the path."""
    where: Position | None = None
    is_one_of_many: bool = False
    """Its options then say which square they are for."""
    granted: bool = False
    """The GM allows it, whatever the rules say."""
    safe_because: Words | None = None
    """It would be an opening, but for the way in which the provoker moves."""
    leaving: bool = False
    """The provoker is leaving the square of its own accord."""


class Plan(NamedTuple):
    """What a foe may do with an opening."""

    foe: str
    victim: str
    step: int
    granted: bool
    maneuver: Maneuver
    first_step: int
    """Where the foe's earliest opening is. Nothing later can be settled until it has answered."""
    attack: Attack | None = None
    rolled: SheetBlow | None = None
    where: Position | None = None
    """In a move, the place of its opening."""
    in_place_of: str = ""
    """The verb of the foe's standing answer, if that was not legal."""


def attacks_for(foe: Combatant, victim: Combatant, granted: bool) -> list[Attack]:
    """The plain attacks that it may make as an AoO. One that the GM grants always has one."""
    reaching = attacks_that_reach(foe, victim)
    maneuver = foe.fight.rulebook.maneuver_for("attack", foe, victim)
    if granted or maneuver is None:
        return reaching or [usual_attack(foe)]
    attempt = Attempt(maneuver, foe, victim, reaction=True)
    return [a for a in reaching if why_not(attempt.with_options({WEAPON.name: a.id})) is None]


def _label_of(opening: Opening) -> Words | None:
    """The victim must be imagined where the opening is."""
    if not opening.is_one_of_many:
        return None
    place = as_seen_by(opening.foe, opening.victim.space)
    return words("aoo.square", who=opening.victim, place=place, step=opening.step + 1)


@remembered
def as_seen_by(foe: Combatant, space: Space) -> Words:
    if direction := bearing(foe.space, space):
        feet = feet_between(foe.space, space, foe.fight.rulings.diagonal_reach != "none")
        return words(f"aoo.to_the.{direction}", feet=feet)
    return words("aoo.same_square")


def _options(opening: Opening, first: Plan | None, verbs: Container[str] = ()) -> Iterator[Option]:
    """Each legal use of an opening, or of some verbs alone. The first's go by their plain ids."""
    foe, victim, step, label = opening.foe, opening.victim, opening.step, _label_of(opening)
    rulebook, suffix = foe.fight.rulebook, f"@{step}:{victim.id}" if first else ""
    site = Site(victim.id, opening.where) if opening.where else None
    for maneuver in rulebook.answering(AOO):
        if verbs and maneuver.verb not in verbs:
            continue
        if rulebook.maneuver_for(maneuver.verb, foe, victim) is not maneuver:
            continue
        if maneuver.answers_only_movement and not opening.leaving:
            continue
        earliest, where = (first or opening).step, opening.where
        plan = Plan(foe.id, victim.id, step, opening.granted, maneuver, earliest, where=where)
        if maneuver.verb == "attack":
            stances = tuple(stances_in_words(foe, (POWER_ATTACK, DEFENSIVELY)))
            for index, attack in enumerate(attacks_for(foe, victim, opening.granted)):
                yield Option(
                    (f"attack:{attack.id}" if index else "attack") + suffix,
                    words("aoo.attack_with", weapon=name_of(attack, foe)),
                    label,
                    plan._replace(attack=attack),
                    AttackOnASheet(attack.id, victim.id, stances),
                    site=site,
                )
        elif why_not_offered(Attempt(maneuver, foe, victim, reaction=True)) is None:
            yield Option(maneuver.verb + suffix, maneuver.title, label, plan, site=site)


def _needed(opening: Opening, first: Plan | None, ready: str | None) -> list[Option]:
    """A foe that has its answer ready needs only that, and the plain attack to fall back on."""
    few = [] if ready is None else list(_options(opening, first, ("attack", ready)))
    return few or list(_options(opening, first))


def question_about(foe: Combatant, openings: Iterable[Opening | Words]) -> Question | Words:
    """One question about all of a foe's openings, or else the reason why it has none.

    In place of an opening there may be the reason why there is none. The first is the default.
    """
    options: list[Option] = []
    reasons: list[Words] = []
    ready = foe.fight.answer_ready(foe, AOO)
    for opening in openings:
        if isinstance(opening, Words):
            reasons.append(opening)
            continue
        victim = opening.victim
        with victim.imagined_at(opening.where or (victim.mount or victim).position):
            if reason := _why_closed(opening):
                reasons.append(reason)
            else:
                options += _needed(opening, options[0].meaning if options else None, ready)
                reasons.append(words("no_aoo.no_legal_way"))
        if options and ready is not None:
            break
    if not options:
        return next((reason for reason in reasons if reason is not OUT_OF_REACH), OUT_OF_REACH)
    return Question(
        foe,
        AOO,
        words("aoo.ask", who=foe),
        (*options, Option(PASS, words("aoo.pass"), meaning=options[0].meaning)),
        default="attack" if any(option.id == "attack" for option in options) else PASS,
        detail=words("aoo.left", left=Secret(foe.id, aoos_left(foe))),
        on_timeout=PASS,
    )


def _why_closed(opening: Opening) -> Words | None:
    if opening.granted:
        return None
    return why_no_aoo(opening.foe, opening.victim) or opening.safe_because
