"""Acts that the table carries out first, such as a token's move, and that are judged afterwards.

The rules play such an act from where it began, like any other. What the table then needs is not
every step of it, but its consequences, and how to put the actor back if it did not get that far.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..combat.movement import state_on_the_move
from ..combat.opportunity import PASS
from ..engine.inputs import StepInput
from ..engine.play import Result
from ..entries.maneuver import GRANT, SEEN
from ..maneuvers.move.modes import ASIDE, MODE
from ..model.changes import Change, SetCondition, Shift, net, undoing
from ..model.conditions import Condition
from ..model.creature import Creature, Position
from ..model.situation import Act, OptionValue, Outset


def moved(mover: str, path: Sequence[Position], *, crawling: bool = False) -> Act:
    """The creature moved along a path of its own accord, in its turn."""
    options: dict[str, OptionValue] = {SEEN.name: True, MODE.name: "crawl" if crawling else "walk"}
    return Act("move", mover, options=options, path=tuple(path))


def repositioned(mover: str, path: Sequence[Position], *, aside: bool = False) -> Act:
    """The token was only put somewhere else, which provokes nothing. If `aside`, that was no part
    of play at all."""
    act = amended(moved(mover, path), {MODE.name: "forced"})
    return amended(act, {ASIDE.name: True}) if aside else act


def is_repositioning(act: Act) -> bool:
    return act.options.get(MODE.name) == "forced"


def is_observed(act: Act) -> bool:
    return bool(act.options.get(SEEN.name))


def is_a_pass(said: StepInput) -> bool:
    return said.answer == PASS


def act_shown_by(before: Creature, after: Creature) -> tuple[Act, Outset] | None:
    """The act that a change by hand amounts to, if it is made in the creature's own turn."""
    if Condition.PRONE in before.conditions - after.conditions:
        stand = Act("stand", after.id, options={SEEN.name: True})
        return stand, Outset(conditions=(Condition.PRONE,))
    return None


def as_its_own_doing(act: Act) -> dict[str, OptionValue]:
    """The options that make a repositioning into a real move. Any other act needs none."""
    return {MODE.name: "walk"} if is_repositioning(act) else {}


def granting_an_aoo(act: Act, foe: str) -> dict[str, OptionValue]:
    """The options that give a creature an AoO against an act, whatever the rules say."""
    return {GRANT.name: foe} | as_its_own_doing(act)


def amended(act: Act, options: Mapping[str, OptionValue]) -> Act:
    """The same act with more options. A grant adds to earlier grants."""
    merged = {**act.options, **options}
    if GRANT.name in options and GRANT.name in act.options:
        merged[GRANT.name] = f"{act.options[GRANT.name]}|{options[GRANT.name]}"
    return replace(act, options=merged)


class Upshot(NamedTuple):
    """What a result asks of the table as it stands."""

    consequences: list[Change]
    put_back: list[Change] | None
    """The changes that take the actor back from where the table has it to where the act left it.
    None while that is not known."""


def upshot_of(result: Result) -> Upshot:
    if not result.already_done:
        return Upshot(result.changes, [])
    subjects = {_subject(change) for change in result.already_done}
    own, consequences = list[Change](), list[Change]()
    for change in result.changes:
        (own if _subject(change) in subjects else consequences).append(change)
    movers = {change.who for change in result.already_done if isinstance(change, Shift)}
    if result.waiting and not any(
        _was_stopped(c, consequences) for c in result.creatures if c.id in movers
    ):
        return Upshot(consequences, None)  # Ordinary play does not wait.
    back = net([*undoing(result.already_done), *own])
    return Upshot(consequences, back if any(map(_shows_on_the_table, back)) else [])


def _subject(change: Change) -> tuple[str, str, str]:
    return change.who, change.kind, change.condition if isinstance(change, SetCondition) else ""


def _was_stopped(mover: Creature, consequences: list[Change]) -> bool:
    before = mover
    for change in undoing(change for change in consequences if change.who == mover.id):
        before = change.applied_to(before)
    return _state_of(before) != _state_of(mover)


def _state_of(mover: Creature) -> object:
    holds = [hold for hold in mover.holds if hold.carrier != mover.id]
    return state_on_the_move(mover.conditions, holds, mover.position.footing, mover.marks)


def _shows_on_the_table(change: Change) -> bool:
    return not isinstance(change, Shift) or change.goes_elsewhere
