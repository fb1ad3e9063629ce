"""Crush: a dragon lands on creatures far smaller than itself, and pins them under its weight."""

from dataclasses import replace

from ...combat.bodily import grind
from ...combat.checks import dc, reflex_save
from ...combat.falling import throw_riders
from ...combat.grappling import not_pinned_already
from ...combat.holds import PIN, hold_between, let_go, pin, take_hold
from ...combat.hooks import is_exempt, stature
from ...combat.passengers import carrier_of
from ...combat.placing import carry, enter_space, leave_the_saddle, occupants, step_away, with_mount
from ...combat.weapons import every_attack, reach_of
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure, agrees, story_of
from ...entries.ability import Ability, Rule
from ...entries.maneuver import Attempt, Cost, Maneuver, Refusals, Shown
from ...entries.marks import Timer
from ...entries.topic import Topic
from ...grid.cover import walled_off
from ...grid.space import Space, feet_between, overlap, squares_within
from ...maneuvers.grapple.either import cannot_be_caught, on_a_won_check
from ...model.conditions import DOWN
from ...model.creature import Footing, Mark, Position
from ...model.dice import Dice
from ...model.particulars import DICE, NUMBER, SIZE, Particular
from ...model.size import Size, steps_larger
from ...model.stats import Stats
from ...model.words import Words, words

CRUSH = "crush"
CRUSHED = "crushed"
"""It lies under the `other`. The name sorts before a pin's, so its time is up before the pin's."""
STAYS = "keep_crushing"

_DICE_BY_SIZE = {Size.GARGANTUAN: "4d6", Size.COLOSSAL: "4d8"}


def _usual_damage(stats: Stats) -> Dice:
    """No sheet has the size above Colossal, so the oldest epic dragons are known by their bite."""
    bites = (attack.damage for attack in stats.attacks if attack.goes_by("bite"))
    is_beyond_colossal = any(bite and bite.dice == (6,) * 8 for bite in bites)
    dice = "8d6" if is_beyond_colossal else _DICE_BY_SIZE.get(stats.size, "2d8")
    return DICE.read(f"{dice}+1.5*str")(stats)


DAMAGE = Particular(CRUSH, "damage", DICE, _usual_damage)
SAVE_DC = Particular(CRUSH, "dc", NUMBER, "10+hd/2+con")
LARGEST = Particular(CRUSH, "largest", SIZE, "-3")


def _is_small_enough(dragon: Combatant, victim: Combatant) -> bool:
    return steps_larger(stature(victim), LARGEST.of(dragon.stats)) <= 0


def _in_the_way(dragon: Combatant, at: Position) -> Refusals:
    space = Space.of(at, dragon.space.span)
    if walled_off(dragon.space, space, dragon.fight.walls):
        yield words("move.refused.wall")
    for other in occupants(space, dragon):
        if not _is_small_enough(dragon, other):
            yield words("move.refused.occupied", target=other)


def _landing(attempt: Attempt) -> Position:
    """The end of its path; or else the nearest place over its target that has room for it."""
    dragon = attempt.actor
    if attempt.path:
        return replace(attempt.path[-1], footing=Footing())
    ground = replace(
        dragon.position, elevation=attempt.target.position.elevation, footing=Footing()
    )
    under = attempt.target.space
    squares = squares_within(dragon.space, under)
    places = [replace(ground, at=at, off_grid=under.off_grid) for at in squares]
    return next((place for place in places if not any(_in_the_way(dragon, place))), places[0])


def crush(attempt: Attempt) -> Procedure[Outcome]:
    dragon, told = attempt.actor, []
    yield from carry(dragon, _landing(attempt))
    under_it = [
        other
        for other in dragon.fight
        if overlap(other.space, dragon.space) and other not in with_mount(dragon)
        if not (other.hidden or carrier_of(other)) and _is_small_enough(dragon, other)
    ]
    for victim in under_it:
        with dragon.fight.part("under", victim):
            told.append((yield from _land_on(dragon, victim)))
    lands = Outcome(words("crush.lands", who=dragon))
    return Outcome(story_of([lands, *told]), any(outcome.success for outcome in told))


def _land_on(dragon: Combatant, victim: Combatant) -> Procedure[Outcome]:
    if any(cannot_be_caught(dragon, victim, even_if_down=True)):
        return Outcome(words("crush.unharmed", target=victim), False)
    slips_free = is_exempt(victim, Rule.CAN_BE_HELD)
    if slips_free or (yield from reflex_save(victim, dc(SAVE_DC.of(dragon.stats), dragon))):
        if victim.footing.kind != "riding":
            yield from step_away(victim, dragon)
        return Outcome(
            words("grapple.slips_free" if slips_free else "crush.dodges", target=victim), False
        )
    if victim.is_any(DOWN):  # It cannot be held, so it takes now what the pin would bring.
        yield from _weigh_on(dragon, victim)
        return Outcome(words("crush.weighs", who=dragon, target=victim), True)
    if victim.footing.kind == "riding":
        yield from leave_the_saddle(victim)
    yield from throw_riders(victim)
    yield from enter_space(victim, dragon)
    yield from take_hold(dragon, victim, CRUSH)
    return Outcome((yield from _pin_under(dragon, victim)), True)


def _pin_under(dragon: Combatant, victim: Combatant) -> Procedure[Words]:
    yield from pin(dragon, victim)
    yield from victim.forgets(CRUSHED, dragon)
    yield victim.is_marked(CRUSHED, of=dragon, other=dragon)
    return words("crush.pins", who=dragon, target=victim)


def _weigh_on(dragon: Combatant, victim: Combatant) -> Procedure[None]:
    return grind(dragon, victim, words("crush.damage", target=victim), DAMAGE.of(dragon.stats))


def _a_round_later(victim: Combatant, mark: Mark) -> Procedure[Outcome]:
    """One that has not escaped the pin takes the damage, unless the dragon moves off it."""
    dragon = victim.fight.combatants.get(mark.other)
    if dragon is None or not victim.marks(PIN, dragon):
        return Outcome(None)
    question = words("crush.ask.stay", who=dragon, target=victim)
    stays = yield from agrees(dragon, STAYS, question, while_=lambda: victim in dragon.partners)
    if stays:
        yield from _weigh_on(dragon, victim)
        return Outcome(words("crush.weighs", who=dragon, target=victim))
    yield from let_go(dragon, victim)
    yield from step_away(victim, dragon)
    return Outcome(words("crush.moves_off", who=dragon, target=victim))


def _refusals(attempt: Attempt) -> Refusals:
    dragon, target, landing = attempt.actor, attempt.aimed_at, _landing(attempt)
    if steps_larger(Size.HUGE, dragon.size) > 0:
        yield words("crush.refused.too_small", who=dragon)
    if dragon.holds:
        yield words("move.refused.held", who=dragon)
    if target:
        if not _is_small_enough(dragon, target):
            yield words("refused.too_large", who=dragon, target=target)
        yield from cannot_be_caught(dragon, target, even_if_down=True)
        yield from _too_far(dragon, target) if not attempt.path else ()
    yield from _in_the_way(dragon, landing)


def _too_far(dragon: Combatant, target: Combatant) -> Refusals:
    """It may come down from any height, but across the map only as far as it reaches."""
    feet = feet_between(dragon.space._replace(level=target.space.level), target.space)
    reach = max(reach_of(dragon, attack)[1] for attack in every_attack(dragon))
    if feet > reach or dragon.space.floor != target.space.floor:
        yield words("refused.too_far", who=dragon, target=target, feet=feet)
    elif target.footing.kind == "flying":
        yield words("crush.refused.flying", target=target)


def _lies_under(dragon: Combatant, victim: Combatant | None) -> bool:
    holds = [hold_between(dragon, victim)] if victim else dragon.holds
    return any(hold and (hold.holder, hold.grab) == (dragon.id, CRUSH) for hold in holds)


ENTRIES = (
    Ability(CRUSH, "trait", particulars=(DAMAGE, SAVE_DC, LARGEST)),
    Topic(STAYS),
    Timer(CRUSHED, _a_round_later, ends_with_hold=True),
    Maneuver(
        "crush",
        crush,
        _refusals,
        Cost.STANDARD,
        needs=CRUSH,
        shown=Shown.LEAD,
        order=7,
        path_for_target=True,
    ),
    *on_a_won_check(
        "crush",
        lambda attempt: _pin_under(attempt.actor, attempt.target),
        not_pinned_already,
        needs=CRUSH,
        name="keep-crushing",
        applies=_lies_under,
    ),
)
