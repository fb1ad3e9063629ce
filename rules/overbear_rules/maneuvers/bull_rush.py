"""Bull rush: enter the foe's space, and push it straight back."""

from ..combat.checks import special_size, strength_check
from ..combat.falling import throw_riders
from ..combat.holds import is_in_a_hold
from ..combat.hooks import bonus_on, is_exempt, refused_by_abilities
from ..combat.legality import can_go_on, not_the_dead
from ..combat.movement import Journey, travel
from ..combat.placing import carry, is_free, occupants, straight_route, with_mount
from ..combat.provoking import (
    by_maneuver,
    cut_short,
    goes_on_after_provoking,
    provoke,
)
from ..combat.threat import cannot_barge_into
from ..combat.turns import TRAVELLED
from ..engine.fight import Combatant
from ..engine.opposed import Opposed
from ..engine.steps import Outcome, Procedure, agrees
from ..entries.ability import RollKind, Rule
from ..entries.maneuver import CHARGING, Attempt, Cost, Maneuver, Refusals
from ..entries.topic import Topic
from ..grid.space import Way, feet_between, heading, moved
from ..model.conditions import Condition
from ..model.modifiers import modifiers
from ..model.situation import FEET
from ..model.words import words
from .trip import stability


def bull_rush(attempt: Attempt) -> Procedure[Outcome]:
    """A mount pushes for its rider and resists for it, though the feats are the rusher's own."""
    rusher, defender = attempt.actor, attempt.target.mount or attempt.target
    body = rusher.mount or rusher

    if not (yield from _gets_past_the_aoos(attempt)):
        return cut_short(attempt)

    momentum = modifiers(charging=2 * attempt.flag(CHARGING))
    momentum += bonus_on(RollKind.BULL_RUSH, rusher, defender)
    push = strength_check(body, special_size(body) + momentum)
    brace = strength_check(defender, special_size(defender) + stability(defender, more_legs_than=2))
    text = words("bull_rush.check")
    check = yield from Opposed("check", text, push, (brace,), asks="fives")
    if not check:
        return (yield from bounce_off(rusher, defender))

    way = heading(rusher.space, defender.space)
    room = _room_behind(
        defender, rusher, way, 1 + min(check.measure, _spare_movement(attempt, way))
    )
    if not room:
        return Outcome(words("bull_rush.no_room", target=defender), True)
    question = words("bull_rush.ask.follow", who=rusher, target=defender, squares=room)
    follows = yield from agrees(rusher, "follow_through", question, while_=lambda: room > 1)
    squares = room if follows else 1
    yield from _push(rusher, defender, way, squares)
    stopped = (
        "bull_rush.pushes_until_stopped"
        if follows and room <= check.measure
        else "bull_rush.pushes"
    )
    return Outcome(words(stopped, who=rusher, target=defender, feet=FEET * squares), True)


def _gets_past_the_aoos(attempt: Attempt) -> Procedure[bool]:
    if not is_exempt(attempt.actor, Rule.BULL_RUSH_PROVOKES):
        return (yield from goes_on_after_provoking(attempt, and_all_foes=True))
    yield from provoke(attempt, by_maneuver(attempt), lambda _: words("no_aoo.push"))
    return can_go_on(attempt)


def bounce_off(mover: Combatant, blocker: Combatant) -> Procedure[Outcome]:
    """It is back on the square that it came from: prone, if someone else is there."""
    body = mover.mount or mover
    if occupants(body.space, body, ignoring=[*with_mount(mover), *with_mount(blocker)]):
        yield body.becomes(Condition.PRONE)
        yield from throw_riders(body)
        return Outcome(words("bull_rush.sprawls", who=body, target=blocker), False, backfire=True)
    return Outcome(words("bull_rush.bounces", who=mover, target=blocker), False)


def _spare_movement(attempt: Attempt, way: Way) -> int:
    """The squares that the rusher can still go, after the one that it has entered."""
    rusher = attempt.actor
    squares = (rusher.mount or rusher).stats.speed // FEET * (2 if attempt.flag(CHARGING) else 1)
    cell = rusher.space._replace(span=1)
    is_diagonal = feet_between(cell, moved(cell, way, 2)) > 2 * FEET
    return max(0, (squares * 2 // 3 if is_diagonal else squares) - 1)


def _room_behind(defender: Combatant, rusher: Combatant, way: Way, wanted: int) -> int:
    """It stops at the last free space before a wall or a creature, unhurt."""
    both = with_mount(defender) + with_mount(rusher)
    route = straight_route(defender, way, wanted)[1:]
    return next((n for n, to in enumerate(route) if not is_free(defender, to, both)), wanted)


def _push(rusher: Combatant, defender: Combatant, way: Way, squares: int) -> Procedure[None]:
    """Both provoke from others for this movement, never from each other."""
    pushed, following = (straight_route(one, way, squares) for one in (defender, rusher))
    room = (
        n
        for n in range(squares, 0, -1)
        if is_free(rusher, following[n], [*with_mount(rusher), *with_mount(defender)])
    )
    following = following[: next(room, 0) + 1]
    with rusher.fight.part("pushed"):
        how = words("bull_rush.provokes", who=defender)
        yield from travel(
            Journey(
                defender, pushed, how, spared=with_mount(rusher), forced=True, may_stray_to=rusher
            )
        )
    yield rusher.is_marked(TRAVELLED)
    if len(following) == 1 or not rusher.can_attack:
        return
    yield from carry(rusher, following[1])  # Entering the foe's space has provoked already.
    with rusher.fight.part("following"):
        how = words("move.provokes.walk", who=rusher)
        yield from travel(
            Journey(rusher, following[1:], how, spared=with_mount(defender), may_stray_to=defender)
        )


def cannot_run_into(attempt: Attempt) -> Refusals:
    """It is the mounts that meet, and a hold on a rider or its mount keeps both where they are."""
    mover, target = attempt.actor, attempt.target
    body, blocker = mover.mount or mover, target.mount or target
    if mover.mount or target.mount:
        yield from refused_by_abilities(attempt.maneuver.verb, body, blocker)
    yield from not_the_dead(blocker)
    yield from cannot_barge_into(body, blocker)
    for combatant in (*with_mount(mover), *with_mount(target)):
        if is_in_a_hold(combatant):
            yield words("move.refused.held", who=combatant)


ENTRIES = (
    Topic("follow_through"),
    Maneuver(
        "bull-rush",
        bull_rush,
        cannot_run_into,
        Cost.STANDARD,
        options=(CHARGING,),
        order=30,
        decided_by="check",
    ),
)
