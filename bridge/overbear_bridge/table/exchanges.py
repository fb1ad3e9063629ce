"""The life of an exchange: queued, waiting for answers, perhaps held for the GM, and done.

However an exchange comes to be played again, the same thing follows: what it has done to the table
so far is compared with what it should have done, and only the difference lands.
"""

from collections.abc import Sequence

import structlog

from overbear_rules.engine.changes import Change, Shift
from overbear_rules.engine.play import Played
from overbear_rules.engine.steps import Refused
from overbear_rules.model.situation import Act, Situation
from overbear_rules.model.words import words

from ..protocol.views import Line, Panel
from ..telling.wording import phrase
from . import staging
from .audiences import gm_audience, players_audience
from .cards import close_cards, draw_cards, refresh_timer_buttons
from .casting import inputs_for
from .reconciling import reconcile, wanted_changes
from .records import Exchange
from .staging import cast, digest_of, parties_of, replay, widened
from .table import Table, new_id

log = structlog.get_logger()

MOST_OPEN = 200


def start(
    table: Table, act: Act, *, presumed: Sequence[Change] | None = None, at_once: bool = False
) -> Exchange:
    """Raises Refused. With `presumed`, the act has been done in Foundry, with those changes.

    Unless `at_once`, it waits behind any open exchange that it shares a creature with.
    """
    scene = table.pieces[act.actor].token.scene
    exchange = Exchange(new_id(), scene, act, staging.new_seed(), Situation(()), (0, 0, 0, 0))
    if presumed is not None:
        exchange.seen, exchange.presumed, exchange.landed = True, [*presumed], [*presumed]
    actors_own = bool(table.pieces[act.actor].token.owners)
    exchange.to_hold = not at_once and table.settings.hold in (
        "all",
        "players" if actors_own else "",
    )
    cast(table, exchange)
    _begin(table, exchange, at_once)
    return exchange


def start_with(table: Table, act: Act, scene: str, situation: Situation) -> None:
    """For an act that nobody does, whose cast the caller knows."""
    exchange = Exchange(new_id(), scene, act, staging.new_seed(), situation, (0, 0, -1, -1))
    exchange.inputs = inputs_for(table, situation)
    _begin(table, exchange, at_once=True)


def _begin(table: Table, exchange: Exchange, at_once: bool) -> None:
    played = _played(table, exchange)
    if played is None:
        return
    parties = parties_of(exchange.act, played)
    earlier = (
        e
        for e in table.open.values()
        if e is not exchange and (e.state != "queued" or e.number < (exchange.number or 1e18))
    )
    if not at_once and any(set(parties) & set(other.parties) for other in earlier):
        if len(table.open) >= MOST_OPEN:
            raise Refused(words("refused.too_many_open"), firm=True)
        exchange.parties = parties
        table.keep_exchange(exchange)
    elif played.refused:
        raise played.refused
    else:
        _settle(table, exchange, played)


def _played(table: Table, exchange: Exchange) -> Played | None:
    """None if the rules failed, which ends this exchange and no other."""
    try:
        played = replay(exchange)
        while widened(table, exchange, played):
            played = replay(exchange)
    except Exception:
        log.exception("exchange failed", exchange=exchange.id, verb=exchange.act.verb)
        table.tell(
            f"fault:{exchange.id}",
            Panel(
                title=phrase("notice.fault.title"), lines=[Line(text=phrase("notice.fault.text"))]
            ),
        )
        end(table, exchange, "card.tag.failed")
        return None
    return played


def advance(table: Table, exchange: Exchange) -> None:
    """Play it again, now that its inputs have changed."""
    if played := _played(table, exchange):
        if played.refused:
            _tell_refusal(table, exchange, played.refused)
            withdraw(table, exchange)
        else:
            _settle(table, exchange, played)


def _settle(table: Table, exchange: Exchange, played: Played) -> None:
    rolled = any(entry.rolls for entry in played.entries)
    was, waited_at = exchange.state, exchange.waiting_at
    exchange.state = (
        "waiting" if played.waiting else "held" if exchange.to_hold and rolled else "done"
    )
    exchange.parties, exchange.digest = parties_of(exchange.act, played), digest_of(played)
    exchange.waiting_at = played.waiting_at
    if (was, waited_at) != ("waiting", played.waiting_at):
        wind_the_clock(table, exchange, played)
    table.plays[exchange.id] = played

    wanted, put_back = wanted_changes(table, exchange, played)
    stale = reconcile(table, exchange, wanted, late=was in ("done", "held"))
    draw_cards(table, exchange, played)
    table.keep_exchange(exchange)
    if exchange.act.actor and (exchange.seen or exchange.card):
        table.recent.append(exchange)
    if exchange.state == "done" and played.outcome and played.outcome.success is False:
        _drop_later_moves(table, exchange)
    if put_back:
        start(table, Act("put-back", exchange.act.actor, path=(put_back.after,)), at_once=True)
    _ask_before_moving(table, stale)


def _ask_before_moving(table: Table, stale: list[Shift]) -> None:
    for shift in stale:
        start(table, Act("put-back", shift.who, path=(shift.after,)), at_once=True)


def wind_the_clock(table: Table, exchange: Exchange, played: Played) -> None:
    questions = played.waiting.questions.values() if played.waiting else ()
    timed = table.settings.countdown and any(question.on_timeout for question in questions)
    exchange.deadline = table.time() + table.settings.countdown if timed else None


def _drop_later_moves(table: Table, exchange: Exchange) -> None:
    """A mover that was stopped never made the moves that are queued behind that one."""
    for later in list(table.open.values()):
        if (
            exchange.act.path
            and later.state == "queued"
            and later.act.path
            and later.act.actor == exchange.act.actor
        ):
            end(table, later, "card.tag.ended")


def withdraw(table: Table, exchange: Exchange) -> None:
    """Reverse its changes as they landed. It is not played again."""
    tag = "card.tag.cancelled" if exchange.is_open else "card.tag.undone"
    stale = reconcile(table, exchange, exchange.presumed, late=True)
    exchange.state = "undone"
    close_cards(table, exchange, phrase(tag))
    table.keep_exchange(exchange)
    _ask_before_moving(table, stale)


def end(table: Table, exchange: Exchange, tag: str) -> None:
    """Stop it where it is. What has landed stays, and can be undone."""
    exchange.state = "done"
    close_cards(table, exchange, phrase(tag))
    table.keep_exchange(exchange)


def carry_on(table: Table) -> None:
    """After any input: look afresh at the exchanges that it edited, and start those it freed."""
    freed = True
    while freed:
        while edited := next(filter(_was_edited, table.open.values()), None):
            advance(table, edited)
        queued = [exchange for exchange in table.open.values() if exchange.state == "queued"]
        freed = any(_dequeued(table, exchange) for exchange in queued)
    refresh_timer_buttons(table)


def _was_edited(exchange: Exchange) -> bool:
    return exchange.state == "waiting" and not exchange.digest


def _dequeued(table: Table, exchange: Exchange) -> bool:
    ahead = (e for e in table.open.values() if e.state != "queued" or e.number < exchange.number)
    if any(set(exchange.parties) & set(other.parties) for other in ahead):
        return False
    if not all(table.is_in_play(id) for id in (exchange.act.actor, exchange.act.target) if id):
        end(table, exchange, "card.tag.ended")
        return True
    cast(table, exchange)
    try:
        _begin(table, exchange, at_once=False)
    except Refused as refused:
        _tell_refusal(table, exchange, refused)
        end(table, exchange, "card.tag.ended")
    return exchange.state != "queued"


def _tell_refusal(table: Table, exchange: Exchange, refused: Refused) -> None:
    players = table.players_of(exchange.act.actor) or None
    audience = players_audience(table) if players else gm_audience(table)
    panel = Panel(title=phrase("notice.refused"), lines=[Line(text=audience.hears(refused.reason))])
    table.tell(f"refused:{exchange.id}", panel, players)


def resume(table: Table) -> None:
    """After a snapshot: play the open exchanges up to their prompts, with a fresh countdown."""
    for exchange in list(table.open.values()):
        if exchange.state == "queued":
            continue
        if exchange.id not in table.plays and not _was_edited(exchange):
            played = _played(table, exchange)
            if played and digest_of(played) != exchange.digest:
                end(table, exchange, "card.tag.rules_changed")
            elif played:
                table.plays[exchange.id] = played
        if exchange.is_open and exchange.deadline:
            exchange.deadline = max(exchange.deadline, table.time() + table.settings.countdown)
    table.outbox.board_changed = True
