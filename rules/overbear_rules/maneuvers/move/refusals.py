"""What forbids a move: its kind, a hold on the mover, and whatever is in the way."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from ...combat.grips import grips_on
from ...combat.holds import dangling_from
from ...combat.placing import occupants, with_mount
from ...combat.turns import HALTED, STEPPED, actions_spent
from ...engine.fight import Combatant
from ...entries.maneuver import SEEN, Attempt, Firmly, Refusals
from ...grid.cover import walled_off
from ...grid.space import Space, steps_between
from ...model.conditions import Condition
from ...model.creature import Position
from ...model.words import words
from .modes import MODE, enters_difficult_terrain, mode_of, mode_refusals


def refusals(attempt: Attempt) -> Refusals:
    mover, mode = attempt.actor, mode_of(attempt)
    if not attempt.path:
        yield Firmly(words("move.refused.no_path"))
    if attempt.text(MODE) == "charge" and enters_difficult_terrain(attempt):
        reason = words("refused.charge_in_terrain", who=mover)
        yield Firmly(reason) if attempt.flag(SEEN) else reason
    if attempt.flag(SEEN) and attempt.text(MODE) != "walk":
        yield from (r if isinstance(r, Firmly) else Firmly(r) for r in mode_refusals(mover, mode))
    if mode == "forced" or attempt.flag(SEEN):
        return
    yield from mode_refusals(mover, mode)
    yield from rooted(mover)
    for step in mover.marks(STEPPED):  # Only a move that follows at once can take the step in.
        if mode not in ("walk", "tumble") or step.numbers[2:3] != (actions_spent(mover),):
            yield words("move.refused.stepped", who=mover)
    if (mover.mount or mover).is_(Condition.PRONE) != (mode == "crawl"):
        key = "stand.refused.not_prone" if mode == "crawl" else "move.refused.prone"
        yield words(key, who=mover)
    if mode == "crawl" and len(attempt.path) > 1:
        yield words("move.refused.crawl")

    def lets_it_by(other: Combatant, stops: bool) -> bool:
        """It may pass through allies, but not stop among them; through foes it must tumble."""
        return not stops and (mode == "tumble" or other.is_ally_of(mover))

    yield from obstacles(mover, attempt.path, lets_it_by)


def held_in_place(mover: Combatant) -> Refusals:
    for member in with_mount(mover):
        if member.partners != dangling_from(member) or grips_on(member):
            yield words("move.refused.held", who=member)


def rooted(mover: Combatant) -> Refusals:
    """Why it, or its mount or its rider, cannot leave the spot."""
    yield from held_in_place(mover)
    for member in with_mount(mover):
        if member.marks(HALTED):
            yield words("move.refused.halted", who=member)


def obstacles(
    mover: Combatant, path: Sequence[Position], lets_it_by: Callable[[Combatant, bool], bool]
) -> Refusals:
    """`lets_it_by` is given each creature in the way, and whether the path stops there."""
    spaces = [mover.space, *(Space.of(position, mover.space.span) for position in path)]
    if steps_between((mover.mount or mover).position, path[0]) > 1:
        yield words("move.refused.gap", who=mover)
    for before, after in pairwise(spaces):
        if walled_off(before, after, mover.fight.walls):
            yield words("move.refused.wall")
        for other in occupants(after, mover, [*with_mount(mover), *dangling_from(mover)]):
            if not lets_it_by(other, after is spaces[-1]):
                yield words("move.refused.occupied", target=other)
