"""The small panels that tell someone of something, or ask for the GM's word."""

from overbear_rules.api import reports

from ..exchanges.exchange import Exchange
from ..protocol.phrases import phrase
from ..protocol.requests import DoAct, Redeclare
from ..protocol.views import Button, Line, Notice, Panel, Phrase
from ..protocol.writes import Write
from ..world.loose_ends import Plea
from ..world.mirror import Mirror
from ..world.world import World
from .audiences import gm_audience


def message(title: str, *lines: Phrase) -> Panel:
    """A panel of plain lines, under a key of the wording."""
    return Panel(title=phrase(title), lines=[Line(text=line) for line in lines])


def refusal_to_insist_on(ask: DoAct, reason: Phrase, for_gm: bool) -> Panel:
    label = phrase("button.allow") if for_gm else phrase("button.ask_gm")
    insist = Button(label=label, request=ask.model_copy(update={"anyway": True}))
    return Panel(title=phrase("notice.refused"), lines=[Line(text=reason)], buttons=[insist])


def brief(topic: str, users: list[str] | None, title: Phrase, *lines: Phrase) -> Notice:
    panel = Panel(title=title, lines=[Line(text=line) for line in lines])
    return Notice(topic=topic, users=users, panel=panel, brief=True)


def plea_was_answered(plea: Plea, title: str, *lines: Phrase) -> Notice:
    return brief(f"answered:{plea.ask.actor}", [plea.user], phrase(title), *lines)


def rolled_another_attack(world: World, id: str, name: str) -> Notice:
    who = gm_audience(world).calls(id)
    return brief(f"other-attack:{id}", None, phrase("notice.other_attack", who=who, what=name))


def make_it_real(exchange: Exchange) -> Button:
    options = reports.as_its_own_doing(exchange.act)
    request = Redeclare(kind="redeclare", exchange=exchange.id, options=options)
    return Button(label=phrase("button.make_real"), request=request)


def confirmation(buttons: list[Button], later: list[Phrase], *warnings: Phrase) -> Panel:
    """What the GM must have seen before the button's request is acted on. `later` has the titles
    of the exchanges that it would undo."""
    lines = [*warnings, *([phrase("notice.later")] if later and warnings else []), *later]
    title = phrase("notice.changed_since" if warnings else "denied.built_on")
    return Panel(title=title, lines=[Line(text=line) for line in lines], buttons=buttons)


def rejected_write(mirror: Mirror, write: Write | None, error: str) -> Panel:
    token = mirror.tokens.get(write.token) if write else None
    what = token.data.name if token else phrase("notice.rejected.card")
    return message("notice.rejected.title", phrase("notice.rejected.text", what=what, error=error))


def unknown_ids(ids: list[str]) -> Panel:
    listed = ", ".join(id[:40] for id in ids[:20])
    return message("notice.unknown_ids.title", phrase("notice.unknown_ids.text", ids=listed))
