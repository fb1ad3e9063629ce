"""From an act to its procedure: is it legal, what does it cost, and then the maneuver itself."""

from ..engine.fight import Fight, Fighter
from ..engine.harm import Wounding
from ..engine.steps import Outcome, Procedure, Refused, note
from ..model.conditions import DOWN, Condition
from ..model.dice import Dice
from ..model.situation import Act
from ..model.words import words
from .book import CHARGING, EDGES, TIMERS, Aim, Attempt, Cost, maneuver_for
from .clock import TIME, pass_time
from .falling import suffer
from .holds import let_go, pinned_by
from .legality import why_not
from .placing import in_contact
from .turns import attack_number, cost_of, is_charging_up, iterative_penalty, spend


def attempt_at(fight: Fight, act: Act) -> Attempt:
    """Raises Refused if the act names nothing that exists under this table's rules."""
    actor, target = fight[act.actor], fight.fighters.get(act.target or "")
    maneuver = maneuver_for(act.verb, actor, target)
    if maneuver is None:
        raise Refused(words("refused.not_in_these_rules", verb=act.verb), firm=True)
    if maneuver.aim is Aim.PARTNER and target is None:
        target = next(iter(pinned_by(actor) or _foes_first(actor)), None)
    options = {name: value for name, value in act.options.items() if maneuver.setting(name)}
    if CHARGING in maneuver.settings and is_charging_up(actor):
        options.setdefault(CHARGING.name, True)
    return Attempt(maneuver, actor, target, options, act.path, act.anyway)


def _foes_first(actor: Fighter) -> list[Fighter]:
    return sorted(actor.partners, key=actor.is_ally_of)


def perform(fight: Fight, act: Act) -> Procedure[Outcome]:
    """The procedure of one whole exchange."""
    with fight.part(act.verb):
        outcome = yield from pass_time(fight, act) if act.verb == TIME else _act(fight, act)
        yield from _part_the_separated(fight)
        return outcome


def _act(fight: Fight, act: Act) -> Procedure[Outcome]:
    attempt = attempt_at(fight, act)
    if refusal := why_not(attempt):
        raise refusal
    actor, cost = attempt.actor, cost_of(attempt)
    began_disabled = actor.is_(Condition.DISABLED)
    attempt.bonus = iterative_penalty(attempt)
    if not attempt.maneuver.pays_late:
        yield from spend(actor, cost, attack_number(attempt))
    yield from _say_what_is_assumed(attempt)

    outcome = yield from attempt.maneuver.perform(attempt)

    strenuous = cost not in (Cost.FREE, Cost.MOVE) and (began_disabled or not outcome.backfire)
    if strenuous and actor.is_(Condition.DISABLED) and not actor.is_any(DOWN):
        text = words("wounds.strain", who=actor)
        yield from suffer(Wounding("strain", text, None, actor, Dice(flat=1)))
    if not fight.situation.in_combat:
        yield from _keep_no_count(fight)
    return outcome


def _part_the_separated(fight: Fight) -> Procedure[None]:
    """A hold ends when one of the two has fallen, or been pushed or carried, from the other."""
    for before, fighter in zip(fight.situation.creatures, fight, strict=True):
        if fighter.now.holds and fighter.position != before.position:
            for partner in fighter.partners:
                if not in_contact(fighter, partner):
                    yield from let_go(fighter, partner)
                    yield note("grapple.releases", who=partner, target=fighter)


def _keep_no_count(fight: Fight) -> Procedure[None]:
    """Outside combat, AoOs and the like are counted only within one exchange."""
    for fighter in fight:
        for kind in sorted({mark.kind for mark in fighter.now.marks} - {*TIMERS, *EDGES}):
            yield from fighter.forgets(kind)


def _say_what_is_assumed(attempt: Attempt) -> Procedure[None]:
    for fighter in (attempt.actor, attempt.aimed_at) if attempt.aimed_at else ():
        if fighter.footing.assumed:
            footing = words(f"footing.{fighter.footing.kind}")
            yield note("assumed", who=fighter, footing=footing, feet=fighter.position.elevation)
