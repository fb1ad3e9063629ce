"""Why each creature nearby was, or was not, offered an attack of opportunity."""

from .combat.acts import attempt_at
from .combat.book import Aim, Attempt
from .combat.movement import Journey
from .combat.opportunity import why_no_aoo
from .combat.placing import with_mount
from .engine.fight import Fight, Fighter
from .maneuvers.move import journey_of, mode_of
from .model.situation import Act, Situation
from .model.words import Words, words


def why_not_asked(situation: Situation, act: Act, foe_id: str) -> Words | None:
    """For a creature that was not asked. None for the provoker itself, its rider or its mount."""
    fight = Fight(situation)
    attempt, foe = attempt_at(fight, act), fight[foe_id]
    if foe in with_mount(attempt.actor):
        return None
    if foe.is_ally_of(attempt.actor):
        return words("no_aoo.ally")
    if foe is not attempt.aimed_at:
        if attempt.maneuver.aim is not Aim.SELF and not attempt.maneuver.provokes_from_all:
            return words("no_aoo.target_only")
        if not situation.in_combat:
            return words("no_aoo.no_combat")
        if situation.aoos_paused:
            return words("no_aoo.paused")
        if not foe.is_enemy_of(attempt.actor):
            return words("no_aoo.neutral")
    if act.path:
        return _why_not_on_the_way(attempt, foe)
    return why_no_aoo(foe, attempt.actor) or words("no_aoo.not_provoked")


def _why_not_on_the_way(attempt: Attempt, foe: Fighter) -> Words:
    if mode_of(attempt) == "forced":
        return words("no_aoo.repositioned")
    journey = journey_of(attempt)
    if reason := journey.why_passed_by(foe):
        return reason
    if journey.first_opening(foe) is not None:
        return words("no_aoo.tumbled") if journey.tumbling else words("no_aoo.not_provoked")
    plain = Journey(journey.mover, journey.route, journey.how)
    if plain.first_opening(foe) is not None:
        return (
            words("no_aoo.five_foot_step") if journey.five_foot_step else words("no_aoo.withdrew")
        )
    reasons = []
    for square in journey.route[:-1]:
        with journey.mover.imagined_at(square):
            reasons.append(why_no_aoo(foe, journey.mover))
    telling = (reason for reason in reasons if reason and reason.key != "no_aoo.out_of_reach")
    return next(telling, words("no_aoo.left_no_square"))
