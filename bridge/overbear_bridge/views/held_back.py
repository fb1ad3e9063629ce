"""A world that has gone back, in words for the GM: the writes held back, and the leftovers."""

from collections.abc import Iterator

from ..d35e.conditions import KEYS
from ..protocol.phrases import listed, phrase
from ..protocol.views import Line, Panel, Phrase
from ..protocol.writes import ItemWrite, Write
from ..world.held_back import Leftover, Unwritten
from ..world.mirror import Mirror, TrackedToken

_CONDITIONS = {key: condition for condition, key in KEYS.items()}
_POINTS = ("hp", "temporary", "nonlethal")


def lines_of(mirror: Mirror, unwritten: Unwritten) -> list[Line]:
    """Why the GM is asked, and then all that would be written. Deleted tokens are passed over."""
    tokens, lines = mirror.tokens, [phrase("notice.gone_back.text")]
    for write in unwritten.writes:
        token = tokens.get(write.token)
        if token and (parts := list(_parts_of(token, write))):
            lines.append(phrase("notice.gone_back.write", who=token.data.name, what=listed(parts)))
    for hold in unwritten.holds:
        if hold.holder in tokens and hold.held in tokens:
            holder, held = tokens[hold.holder].data.name, tokens[hold.held].data.name
            lines.append(phrase("notice.gone_back.hold", who=holder, other=held))
    return [Line(text=line) for line in lines]


def lost_results_notice(count: int) -> Panel:
    """A copy of a world cannot be told from a backup of it, so the GM hears of both."""
    lines = [phrase("notice.gone_back.lost", count=count), phrase("notice.gone_back.copy")]
    return Panel(title=phrase("notice.gone_back.title"), lines=[Line(text=line) for line in lines])


def leftovers_notice(mirror: Mirror, leftovers: list[Leftover]) -> Panel:
    lines = [phrase("notice.gone_back.leftovers")]
    for each in leftovers:
        statuses = [phrase(f"notice.gone_back.status.{id}") for id in each.statuses]
        ended, untimed = (
            [phrase(f"condition.{condition}") for condition in conditions]
            for conditions in (each.ended, each.untimed)
        )
        for key, what in (("taken_off", statuses + ended), ("untimed", untimed)):
            if what:
                who = mirror.tokens[each.token].data.name
                lines.append(phrase(f"notice.gone_back.{key}", who=who, what=listed(what)))
    return Panel(title=phrase("notice.gone_back.title"), lines=[Line(text=line) for line in lines])


def _parts_of(token: TrackedToken, write: Write) -> Iterator[Phrase]:
    for kind in _POINTS:
        if points := getattr(write, kind):
            way = "up" if points > 0 else "down"
            yield phrase(f"notice.gone_back.{kind}.{way}", points=abs(points))
    for key, on in write.conditions.items():
        name = phrase(f"condition.{_CONDITIONS[key]}") if key in _CONDITIONS else key
        yield phrase(f"notice.gone_back.{'gains' if on else 'loses'}", condition=name)
    for item in write.items:
        yield _item(token, item)
    if write.mount is not None:
        yield phrase(f"notice.gone_back.{'mounts' if write.mount else 'dismounts'}")
    if write.place or write.movement_action is not None:
        yield phrase("notice.gone_back.moved")


def _item(token: TrackedToken, item: ItemWrite) -> Phrase:
    known = (each.name for each in token.creature.items if each.id == item.id)
    name = next(known, None) or phrase("notice.gone_back.an_item")
    state = "broken" if item.broken else "equipped" if item.equipped else "unequipped"
    said = phrase(f"notice.gone_back.{state}", item=name)
    if item.damage and not item.broken:
        return phrase("notice.gone_back.damaged", item=said, points=item.damage)
    return said
