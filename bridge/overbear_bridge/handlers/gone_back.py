"""A snapshot may show a world that has gone back, as when a backup has been restored.

Writes that were still unconfirmed were meant for a later world. They are held back, the sheets are
believed as they are, and the GM says whether the writes are to be made after all. Exchanges
that this world never saw are lost: nothing more can be done with them.
"""

from collections.abc import Mapping

from msgspec import structs

from overbear_rules.model.changes import Change, SetHold, Shift, Wound

from ..d35e.readings import reading_of
from ..exchanges.exchange import Exchange
from ..protocol.messages import Reply, Sync
from ..protocol.mirror import TokenData
from ..protocol.views import Card
from ..protocol.writes import Write
from ..table.table import Table
from ..views.held_back import lost_results_notice
from ..views.panels import YES
from ..world.held_back import Unwritten
from ..world.mirror import Mirror, TrackedToken
from ..world.outbox import Pending, new_id
from ..world.world import World
from .leftovers import clear_up
from .requester import Denied, Requester
from .token_edits import take_token


def check_the_snapshot(table: Table, last_part: Sync) -> None:
    """Call it before the snapshot's combats and time are followed."""
    world, held_back = table.world, table.world.held_back
    tokens, batches = held_back.take_what_was_set_aside(), world.outbox.from_earlier_terms
    before = held_back.take_the_tokens_as_they_were()
    is_earlier = _is_earlier(world, last_part)
    is_restored = is_earlier or (last_part.card_is_gone and _sheets_differ(world.mirror, before))
    exchanges = table.history.stored() if is_restored else []
    lost = _never_seen(world, exchanges, last_part.cards)
    if is_earlier or any(exchange.is_open for exchange in lost):
        _end_what_is_open(table)
    for exchange in lost:
        table.life_cycle.lose(exchange.id)
    if cards := sum(exchange.card is not None for exchange in lost):
        world.outbox.tell("lost-results", lost_results_notice(cards))
    if batches and (is_earlier or _has_lost_something(world, last_part)):
        unwritten = _unwritten(world, batches, tokens)
        if unwritten.writes or unwritten.holds:
            for pending in batches:
                world.outbox.confirm(pending.batch.id)
            _hold_back(table, unwritten, tokens)
    if is_restored:
        clear_up(table, before, [change for each in exchanges for change in each.applied])
    if last_part.card_is_gone:
        held_back.note_card(next(reversed(last_part.cards or {}), None))


def answer(requester: Requester, id: str, said: str) -> Reply:
    requester.must_be_gm()
    unwritten = requester.world.held_back.take(id)
    if unwritten is None:
        raise Denied("denied.answered")
    if said == YES:
        _write_after_all(requester.table, unwritten)
    else:
        _discard(requester.table, unwritten)
    return requester.reply()


def _is_earlier(world: World, sync: Sync) -> bool:
    """Whether its clock or a tracker is behind ours."""
    then, now = world.held_back.landmarks.world_time, sync.world_time
    trackers = world.turn_order.trackers
    return (then is not None and now is not None and now < then) or any(
        combat.id in trackers and trackers[combat.id].is_past(combat.round, combat.turn)
        for combat in sync.combats or ()
    )


def _has_lost_something(world: World, sync: Sync) -> bool:
    """A card or a combat that is missing may also have been deleted."""
    running = world.turn_order.trackers if sync.combats is None else {c.id for c in sync.combats}
    return sync.card_is_gone or any(id not in running for id in world.turn_order.trackers)


def _sheets_differ(mirror: Mirror, before: Mapping[str, TrackedToken]) -> bool:
    """If none does, a card that is missing has only been deleted."""
    return any(
        old is None or (old.creature, old.data.statuses) != (new.creature, new.data.statuses)
        for id, new in mirror.tokens.items()
        for old in [before.get(id)]
    )


def _never_seen(
    world: World, exchanges: list[Exchange], chat: Mapping[str, int] | None
) -> list[Exchange]:
    """Those whose cards the chat lacks or has in an older form, and the cardless ones after them.

    A card that is missing from among older ones has been deleted.
    """
    if chat is None:
        return []
    waiting = [card for pending in world.outbox.pending.values() for card in pending.batch.cards]
    waiting += [card for each in world.held_back.unwritten.values() for card in each.cards]
    newest = max((each.number for each in exchanges if each.id in chat), default=0)

    def is_behind(exchange: Exchange, card: Card) -> bool:
        unconfirmed = (each.revision - 1 for each in waiting if each.message == card.message)
        is_due = card.message in chat or exchange.number > newest
        return is_due and chat.get(card.message, 0) < min(unconfirmed, default=card.revision)

    lost: list[Exchange] = []
    for exchange in exchanges:
        is_later = bool(lost) and exchange.number > newest
        if not exchange.is_lost and (
            is_behind(exchange, exchange.card) if exchange.card else is_later
        ):
            lost.append(exchange)
    return lost


def _unwritten(world: World, batches: list[Pending], tokens: list[TokenData]) -> Unwritten:
    """Statuses and counters are left out, since they follow from the holds and from the turn."""
    mirror, known = world.mirror, [data for data in tokens if data.uuid in world.mirror.tokens]
    every = (write for pending in batches for write in pending.batch.writes)
    bare = (structs.replace(write, statuses=[], aoo_counter=None) for write in every)
    writes = tuple(w for w in bare if w != Write(id=w.id, token=w.token, actor=w.actor))
    sources = {id: source for pending in batches for id, source in pending.sources.items()}
    wounded = {data.uuid for data in known if _shows_its_wounds(world, data)}
    released = (data.uuid for data in known if _lacks_its_status(mirror, data))
    holds = tuple(dict.fromkeys(hold for id in released for hold in mirror.creature(id).holds))
    return Unwritten(
        max((each.number + 1 for each in world.held_back.unwritten.values()), default=0),
        writes,
        sources,
        tuple(write.id for write in writes if write.id in sources and write.token not in wounded),
        tuple(card for pending in batches for card in pending.batch.cards),
        holds,
        {id: mirror.creature(id).position for hold in holds for id in (hold.holder, hold.held)},
    )


def _shows_its_wounds(world: World, data: TokenData) -> bool:
    """They may have been written, with only the confirmation lost."""
    reading = reading_of(data, world.rulebook)
    return (
        not isinstance(reading, str) and reading.health == world.mirror.creature(data.uuid).health
    )


def _lacks_its_status(mirror: Mirror, data: TokenData) -> bool:
    status = mirror.tokens[data.uuid].status
    return status is not None and status.id not in data.statuses


def _end_what_is_open(table: Table) -> None:
    table.life_cycle.resume()  # After a restart, that is how it is known whom to tell.
    for exchange in table.history.open:
        table.life_cycle.end(exchange, "card.tag.gone_back")


def _hold_back(table: Table, unwritten: Unwritten, tokens: list[TokenData]) -> None:
    table.world.held_back.add(new_id(), unwritten)
    _end_what_is_open(table)
    for source, wound in _missing_wounds(unwritten):  # No undo may heal what was never lost.
        table.life_cycle.correct_record(source, [], not_made=[wound])
    for data in tokens:
        take_token(table, data, by_hand=False)


def _write_after_all(table: Table, unwritten: Unwritten) -> None:
    """Each write keeps its id, so that one which Foundry already has is not made twice."""
    world = table.world
    table.life_cycle.apply(_holds_taken_again(world.mirror, unwritten))
    for write in unwritten.writes:
        if write.token in world.mirror.tokens:
            world.outbox.write(write, unwritten.sources.get(write.id, ""))
    for source, wound in _missing_wounds(unwritten):
        table.life_cycle.correct_record(source, [], not_made=[wound.reversed()])
    world.outbox.send_again(unwritten.cards)


def _discard(table: Table, unwritten: Unwritten) -> None:
    for id in {*unwritten.sources.values(), *(card.exchange for card in unwritten.cards)}:
        table.life_cycle.lose(id)


def _missing_wounds(unwritten: Unwritten) -> list[tuple[str, Wound]]:
    """Each comes with the exchange that dealt it."""
    return [
        (unwritten.sources[w.id], Wound(w.token, w.hp, w.nonlethal, w.temporary))
        for w in unwritten.writes
        if w.id in unwritten.missing and (w.hp or w.nonlethal or w.temporary)
    ]


def _holds_taken_again(mirror: Mirror, unwritten: Unwritten) -> list[Change]:
    changes: list[Change] = []
    for hold in unwritten.holds:
        if mirror.is_in_play(hold.holder) and mirror.is_in_play(hold.held):
            for id in (hold.holder, hold.held):
                back = Shift(id, mirror.creature(id).position, unwritten.places[id])
                changes += [back, SetHold(id, hold, True)]
    return changes
