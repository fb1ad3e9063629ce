"""From an act to its procedure: is it legal, what does it cost, and then the maneuver itself."""

from ..engine.damage import CreatureDamage
from ..engine.fight import Combatant, Fight
from ..engine.steps import Outcome, Procedure, Refused, note
from ..entries.maneuver import CHARGING, SEEN, Aim, Attempt, Cost
from ..model.conditions import DOWN, Condition
from ..model.damage import DamagePart
from ..model.dice import Dice
from ..model.situation import Act
from ..model.words import words
from .charging import meet_the_charge
from .falling import suffer
from .full_attack import strike_replaced_by
from .holds import pinned_by
from .legality import why_not
from .provoking import cut_short
from .turns import cost_of, is_charging_up, is_one_of_its_strikes, spend

_LEGAL = "the act that was last found legal"


def attempt_at(fight: Fight, act: Act) -> Attempt:
    """Raises Refused if the act names nothing that exists under this table's rules."""
    actor, target = fight[act.actor], fight.combatants.get(act.target or "")
    maneuver = fight.rulebook.maneuver_for(act.verb, actor, target)
    if maneuver is None:
        raise Refused(words("refused.not_in_these_rules", verb=act.verb), firm=True)
    if maneuver.aim is Aim.PARTNER and target is None:
        target = next(iter(pinned_by(actor) or _foes_first(actor)), None)
    options = {name: value for name, value in act.options.items() if maneuver.takes(name)}
    if CHARGING in maneuver.options and is_charging_up(actor):
        options.setdefault(CHARGING.name, True)
    attempt = Attempt(maneuver, actor, target, options, act.path, act.anyway)
    if is_one_of_its_strikes(attempt):
        attempt.replaces = strike_replaced_by(attempt)
        attempt.bonus = attempt.replaces.strike.penalties
    return attempt


def _foes_first(actor: Combatant) -> list[Combatant]:
    return sorted(actor.partners, key=actor.is_ally_of)


def carry_out(fight: Fight, act: Act) -> Procedure[Outcome]:
    attempt = attempt_at(fight, act)
    if fight.memory.get(_LEGAL) is not act:  # Odds come this way once for each run.
        if refusal := why_not(attempt):
            raise refusal
        fight.memory[_LEGAL] = act
    actor, cost = attempt.actor, cost_of(attempt)
    began_disabled = actor.is_(Condition.DISABLED)
    fight.deciding_contest = attempt.maneuver.decided_by
    if attempt.flag(SEEN) and attempt.maneuver.already_done:
        fight.already_done += attempt.maneuver.already_done(attempt)
    if not attempt.maneuver.pays_late:
        yield from spend(actor, cost, attempt.replaces)
    yield from _say_what_is_assumed(attempt)

    ends_a_charge = cost is Cost.CHARGE and attempt.aimed_at is not None
    is_broken = ends_a_charge and not (yield from meet_the_charge(actor, []))
    outcome = cut_short(attempt) if is_broken else (yield from attempt.maneuver.perform(attempt))

    strenuous = cost not in (Cost.FREE, Cost.MOVE) and (began_disabled or not outcome.backfire)
    if strenuous and actor.is_(Condition.DISABLED) and not actor.is_any(DOWN):
        text = words("wounds.strain", who=actor)
        yield from suffer(CreatureDamage("strain", text, None, actor, (DamagePart(Dice(flat=1)),)))
    if not fight.in_combat:
        yield from _keep_no_count(fight)
    return outcome


def _keep_no_count(fight: Fight) -> Procedure[None]:
    """Outside combat, AoOs and the like are counted only within one exchange."""
    lasting = {*fight.rulebook.timers, *fight.rulebook.next_attack_bonuses}
    for combatant in fight:
        for kind in sorted({mark.kind for mark in combatant.all_marks} - lasting):
            yield from combatant.forgets(kind)


def _say_what_is_assumed(attempt: Attempt) -> Procedure[None]:
    for combatant in (attempt.actor, attempt.aimed_at) if attempt.aimed_at else ():
        if combatant.footing.assumed:
            footing = words(f"footing.{combatant.footing.kind}")
            yield note("assumed", who=combatant, footing=footing, feet=combatant.position.elevation)
