"""Taking up the module's account of our writes, so that undo reverses what really happened."""

from collections import Counter

from overbear_rules.engine.changes import SetCondition, Wound
from overbear_rules.model.conditions import Condition

from ..protocol.messages import Confirm
from ..protocol.views import Line, Panel
from ..protocol.writes import Write, Written
from ..telling.wording import phrase
from .mirror import follow_hand_edits, take_token
from .table import Table

_SIDE_EFFECTS = ("helpless", "staggered", "unconscious", "dying", "disabled", "dead")
"""The conditions that D35E sets by itself."""


def take_confirmation(table: Table, confirm: Confirm) -> None:
    pending = table.pending.pop(confirm.batch, None)
    if pending is None:
        return
    table.keep("pending", confirm.batch, None)
    writes = {write.id: write for write in pending.batch.writes}
    touched = Counter(write.token for write in writes.values())
    table.unconfirmed -= touched
    expected = {id: table.creature(id).health for id in touched if id in table.pieces}
    for token in confirm.tokens:
        take_token(table, token, by_hand=False)

    for written in confirm.written:
        write, source = writes.get(written.id), pending.sources.get(written.id, "")
        if written.error:
            _report_rejection(table, write, written)
        if write and source and write.token in expected:
            # A write can fail after its hit points have landed, as when the token cannot be moved.
            missed = written.error and table.creature(write.token).health != expected[write.token]
            _set_the_record_straight(table, source, write, written, wound_missed=bool(missed))
    if table.ready:
        follow_hand_edits(table)


def _set_the_record_straight(
    table: Table, source: str, write: Write, written: Written, wound_missed: bool
) -> None:
    side_effects = [
        SetCondition(write.token, Condition(key), on)
        for key, on in written.conditions.items()
        if key in _SIDE_EFFECTS and key not in write.conditions
    ]
    exchange = table.exchange(source) if side_effects or wound_missed else None
    if exchange and exchange.state != "undone":
        exchange.side_effects += side_effects
        if wound_missed:
            exchange.landed.append(
                Wound(write.token, write.hp, write.nonlethal, write.temporary).reversed()
            )
        table.keep_exchange(exchange)


def _report_rejection(table: Table, write: Write | None, written: Written) -> None:
    piece = table.pieces.get(write.token) if write else None
    what = piece.token.name if piece else phrase("notice.rejected.card")
    line = Line(text=phrase("notice.rejected.text", what=what, error=written.error or ""))
    table.tell(f"rejected:{written.id}", Panel(title=phrase("notice.rejected.title"), lines=[line]))
