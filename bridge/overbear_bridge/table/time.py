"""Following Foundry's combat trackers and its world time."""

from collections import defaultdict
from collections.abc import Iterable

from overbear_rules.combat.book import TIMERS
from overbear_rules.combat.clock import time_passes
from overbear_rules.combat.opportunity import aoo_count
from overbear_rules.model.creature import Creature, Mark, Until
from overbear_rules.model.situation import ROUND_SECONDS, Act

from ..protocol.mirror import CombatData
from ..protocol.writes import Write
from .casting import area_at, joined, situation_of
from .exchanges import start, start_with
from .records import Tracker
from .table import Table, new_id


def follow_combats(table: Table, combats: list[CombatData]) -> list[str]:
    """Returns the tokens whose turn has just come."""
    clock, running = table.clock, {combat.id for combat in combats}
    table.outbox.timers_changed |= running != clock.trackers.keys()
    for id in [id for id in clock.trackers if id not in running]:
        ended = clock.trackers.pop(id)
        scenes = {table.pieces[id].token.scene for id in ended.initiative if id in table.pieces}
        bystanders = [
            id for id in sorted(table.entangled) if table.pieces[id].token.scene in scenes
        ]
        idle = [
            id
            for id in [*ended.initiative, *bystanders]
            if table.is_in_play(id) and not _tracker_of(table, id)
        ]
        _tick(table, time_passes(combat_ends=True), idle)
        clock.rounds_ahead = 0

    arrivals = []
    for combat in combats:
        turn_was = clock.trackers[combat.id].turn if combat.id in clock.trackers else None
        tracker = _advanced(table, combat)
        _keep_counters_in_step(table, tracker, combat)
        if combat.turn and combat.turn != turn_was:
            arrivals.append(combat.turn)
    table.keep("clock", "", clock)
    return arrivals


def _tracker_of(table: Table, id: str) -> Tracker | None:
    return table.tracker_on(table.pieces[id].token.scene, id)


def _advanced(table: Table, combat: CombatData) -> Tracker:
    """Each turn and round fires once, even if it is skipped, or rewound and played again."""
    order = [combatant.token for combatant in combat.combatants]
    up_to_now = order[: order.index(combat.turn) + 1] if combat.turn in order else []
    tracker = table.clock.trackers.get(combat.id)
    joining = [id for id in order if id not in tracker.initiative] if tracker else order
    met_in_mid_fight = tracker is None and combat.round > 1
    if tracker is None:
        tracker = table.clock.trackers[combat.id] = Tracker(combat.round)
    tracker.initiative = {combatant.token: combatant.initiative for combatant in combat.combatants}
    if not met_in_mid_fight:
        _tick(table, time_passes(combat_begins=True), joining)

    if combat.round > tracker.round:
        _begin_turns(table, tracker, order)
        _rounds_pass(table, tracker, combat.round)
    unrolled = len(up_to_now) == 1 and tracker.initiative[order[0]] is None
    if combat.round == tracker.round and not (combat.round == 1 and unrolled):
        # One that has joined higher up the order has not been passed over.
        since = order.index(tracker.turn) if tracker.turn in order else 0
        _begin_turns(table, tracker, up_to_now[since:] or up_to_now[-1:])
    tracker.turn = combat.turn
    return tracker


def _begin_turns(table: Table, tracker: Tracker, tokens: list[str]) -> None:
    for id in tokens:
        if id not in tracker.begun:
            ended, tracker.turn, tracker.last_begun = tracker.last_begun, id, id
            tracker.begun.append(id)
            _turn_passes(table, ended, None if id in tracker.early else id)


def take_its_turn(table: Table, id: str) -> None:
    """A creature that acts on a shared count, ahead of the tracker, begins its turn now."""
    tracker = _tracker_of(table, id)
    if tracker and tracker.gives_the_turn_to(id) and id not in (*tracker.begun, *tracker.early):
        tracker.early.append(id)
        table.keep("clock", "", table.clock)
        _turn_passes(table, None, id)


def _turn_passes(table: Table, ended: str | None, began: str | None) -> None:
    bearers = [
        id
        for id in sorted(table.entangled)
        if any(m.turn_of in (ended, began) for m in table.creature(id).marks)
    ]
    _tick(table, time_passes(ended=ended, began=began), [began, *bearers] if began else bearers)


def _rounds_pass(table: Table, tracker: Tracker, round_now: int) -> None:
    clock, seconds = table.clock, (round_now - tracker.round) * ROUND_SECONDS
    clock.now += max(0, seconds + min(0, clock.rounds_ahead))
    clock.rounds_ahead += seconds
    ended, tracker.round, tracker.begun = tracker.last_begun, round_now, []
    tracker.early, tracker.turn, tracker.last_begun = [], None, None
    bearers = [
        id
        for id in sorted(table.entangled)
        if table.is_in_play(id) and _tracker_of(table, id) is tracker
    ]
    _tick(table, time_passes(ended=ended, new_round=True), bearers)
    # A creature that is not in the tracker has its turn at the top of the round.
    absent = {
        mark.turn_of for id in bearers for mark in table.creature(id).marks
    } - tracker.initiative.keys()
    for id in sorted(absent):
        _turn_passes(table, id, id)


def follow_world_time(table: Table, world_time: float) -> None:
    """Time that is wound back is not counted again as it is wound forward."""
    clock = table.clock
    if clock.world_time is not None and world_time <= clock.world_time:
        clock.world_time = (
            world_time if clock.world_time - world_time > 24 * 3600 else clock.world_time
        )
    else:
        seconds = 0 if clock.world_time is None else round(world_time - clock.world_time)
        clock.now += max(0, seconds - max(0, clock.rounds_ahead))
        clock.rounds_ahead = (
            max(-ROUND_SECONDS, clock.rounds_ahead - seconds) if clock.trackers else 0
        )
        clock.world_time = world_time
    table.keep("clock", "", clock)


def fire_what_is_due(table: Table) -> None:
    def is_due(id: str, mark: Mark) -> bool:
        return mark.due <= table.clock.now and (
            mark.until is Until.TIME or not _tracker_of(table, id)
        )

    due = [
        id for id in sorted(table.entangled) if any(is_due(id, m) for m in table.creature(id).marks)
    ]
    _tick(table, time_passes(), due)


def _tick(table: Table, act: Act, ids: Iterable[str]) -> None:
    by_scene = defaultdict(list)
    for id in dict.fromkeys(ids):
        if table.is_in_play(id):
            by_scene[table.pieces[id].token.scene].append(id)
    for scene, leads in by_scene.items():
        # A timer may bring someone down, and then what is around it matters.
        timed = [table.creature(id) for id in leads if _has_a_timer(table.creature(id))]
        near = [area_at(creature, [creature.position.at]) for creature in timed]
        area = joined(near) if near and not act.options.get("combat_begins") else None
        start_with(table, act, scene, situation_of(table, scene, leads, area))


def _has_a_timer(creature: Creature) -> bool:
    return any(mark.kind in TIMERS for mark in creature.marks)


def _is_rolling_for_us(table: Table, id: str) -> bool:
    waits = (played.waiting for played in table.plays.values() if played.waiting)
    return any(
        wait.dice is not None and any(q.who.id == id for q in wait.questions.values())
        for wait in waits
    )


def _keep_counters_in_step(table: Table, tracker: Tracker, combat: CombatData) -> None:
    """Our count of AoOs is the truth. But an increase in D35E's that we did not make spends one."""
    for combatant in combat.combatants:
        id, used = combatant.token, combatant.aoo_used or 0
        last_seen, tracker.aoos_used[id] = tracker.aoos_used.get(id, used), used
        if not table.is_in_play(id) or table.unconfirmed[id]:
            continue
        risen = used > max(last_seen, aoo_count(table.creature(id))[1])
        if risen and not tracker.gives_the_turn_to(id) and not _is_rolling_for_us(table, id):
            start(table, Act("sheet-aoo", id), at_once=True)
        elif (ours := aoo_count(table.creature(id))) != (combatant.aoo_max or 1, used):
            table.write(Write(id=new_id(), token=id, aoo_counter=ours))
