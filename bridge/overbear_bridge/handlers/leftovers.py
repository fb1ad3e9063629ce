"""What a restored sheet still shows of a hold or a timer that has since ended.

What came with a hold is taken off, and the two are parted. A condition that ran on a timer stays,
since nothing says how long it had left. The GM is told of both.
"""

from collections.abc import Mapping, Sequence

from overbear_rules.api import conditions_caused_by, overlap, sort_the_uncaused, space_of
from overbear_rules.model.changes import Change, SetCondition, SetHold, SetMark
from overbear_rules.model.creature import Hold

from ..table.table import Table
from ..views.held_back import leftovers_notice
from ..world.held_back import Leftover
from ..world.mirror import Mirror, TrackedToken
from ..world.outbox import new_id
from ..world.sweeper import stray_statuses
from ..world.world import World


def clear_up(table: Table, before: Mapping[str, TrackedToken], past: Sequence[Change]) -> None:
    """`before` has the tokens as they were until the snapshot, and `past` all that was applied."""
    world, mirror = table.world, table.world.mirror
    marks = {(change.who, change.mark.kind) for change in past if isinstance(change, SetMark)}
    in_play = (token for id, token in mirror.tokens.items() if mirror.is_in_play(id))
    marked = (token for token in in_play if token.creature.conditions or token.data.statuses)
    found = (_leftover_on(world, token, before.get(token.id), marks) for token in marked)
    leftovers = [each for each in found if each.statuses or each.ended or each.untimed]
    if not leftovers:
        return
    world.outbox.tell(f"leftovers:{new_id()}", leftovers_notice(mirror, leftovers))
    table.life_cycle.apply(
        [SetCondition(each.token, ended, False) for each in leftovers for ended in each.ended]
    )
    loose = {each.token for each in leftovers if each.statuses}
    for hold in _holds_still_shown(mirror, loose, past):
        # The rules part the two as they do when the GM takes a status off, which needs the hold.
        pair = (hold.holder, hold.held)
        table.life_cycle.apply([SetHold(id, hold, True) for id in pair], in_foundry=pair)
        table.life_cycle.look_at(next(id for id in pair if id in loose), released=True)


def _leftover_on(
    world: World, token: TrackedToken, old: TrackedToken | None, marks: set[tuple[str, str]]
) -> Leftover:
    """`marks` has each kind of mark that a creature is known to have borne."""
    creature, rulebook = token.creature, world.rulebook
    twins = world.mirror.twins_of(token.data, world.mirror.stateful_tokens)
    come_back = creature.conditions.difference(
        old.creature.conditions if old else (),
        rulebook.conditions_from_wounds(creature.health, creature.stats),
        conditions_caused_by(rulebook, (m for one in (token, *twins) for m in one.creature.marks)),
    )
    borne = {kind for id, kind in marks if id == token.id}
    ended, untimed = sort_the_uncaused(rulebook, come_back, bool(token.data.statuses), borne)
    statuses = stray_statuses(world.mirror, token, token.data.statuses)
    return Leftover(token.id, sorted(statuses), sorted(ended), sorted(untimed))


def _holds_still_shown(mirror: Mirror, loose: set[str], past: Sequence[Change]) -> list[Hold]:
    """The last hold between each two that share a space and show a status, if it has ended."""
    holds = (change.hold for change in past if isinstance(change, SetHold))
    last = {frozenset((hold.holder, hold.held)): hold for hold in holds}
    return [
        hold
        for pair, hold in last.items()
        if pair & loose
        if all(map(mirror.is_in_play, pair))
        if all(mirror.tokens[id].data.statuses for id in pair - {hold.carrier})
        if overlap(space_of(mirror.creature(hold.holder)), space_of(mirror.creature(hold.held)))
    ]
