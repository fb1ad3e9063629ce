"""All that is open at the table: its prompts, and all that is marked on its map."""

from collections.abc import Iterator
from itertools import islice

from overbear_rules.api import is_pinned_by
from overbear_rules.model.words import Named, words

from ..exchanges.exchange import Exchange
from ..exchanges.history import History
from ..protocol.phrases import phrase
from ..protocol.views import Badge, Board
from ..wording.audience import Audience
from ..world.mirror import OFF_THE_MAP
from ..world.world import World
from .audiences import gm_audience, may_be_marked, players_audience
from .prompts import gm_prompts, players_prompts
from .signs import areas_of, signs_of, things_lying

MOST_UNREADABLE = 20


def board_of(world: World, history: History, now: float, for_gm: bool) -> Board:
    """Prompts stand only while the mirror is whole, so that none is stale."""
    mirror, hear = world.mirror, gm_audience(world) if for_gm else players_audience(world)
    exchanges = history.open if mirror.ready else []
    draw = gm_prompts if for_gm else players_prompts
    prompts = [p for e in exchanges for p in draw(world, history, e, now, hear)]
    badges = (*_waiting_badges(exchanges), *_hold_badges(world, hear))
    numbers = world.numbering.numbers.items()
    return Board(
        prompts=prompts,
        badges=[badge for badge in badges if may_be_marked(world, badge.token, for_gm)],
        numbers={id: number for id, number in numbers if may_be_marked(world, id, for_gm)},
        signs=signs_of(world, hear, for_gm),
        lying=list(things_lying(world, for_gm)),
        areas=list(areas_of(world)),
        paused=world.settings.paused,
        watched=[id for id in mirror.scenes if id != OFF_THE_MAP],
        previews=mirror.ready,
        ready=mirror.ready,
        unreadable=[
            phrase("board.unreadable", name=token.name, error=token.error)
            for token in islice(mirror.unreadable.values(), MOST_UNREADABLE if for_gm else 0)
        ],
    )


def _waiting_badges(exchanges: list[Exchange]) -> Iterator[Badge]:
    for id in dict.fromkeys(exchange.act.actor for exchange in exchanges):
        yield Badge(token=id, text=phrase("badge.waiting"), kind="waiting")


def _hold_badges(world: World, hear: Audience) -> Iterator[Badge]:
    """Each hold has one badge: on its carrier, or else its holder, pinner or effect's victim."""
    mirror = world.mirror
    for id in mirror.stateful_tokens:
        for effect in mirror.creature(id).grips:
            text = hear.hears(words("effect.badge", who=Named(id), name=effect.name))
            yield Badge(token=id, text=text, kind="hold")
        for hold in mirror.creature(id).holds:
            if hold.holder == id and hold.held in mirror.tokens:
                upper, lower, key = hold.holder, hold.held, "badge.holding"
                if hold.kind in world.rulebook.hold_kinds:
                    key = f"hold.{hold.kind}.badge"
                for pinner, victim in ((upper, lower), (lower, upper)):
                    if is_pinned_by(mirror.creature(victim), pinner):
                        upper, lower, key = pinner, victim, "badge.pinning"
                text = hear.hears(words(key, who=Named(upper), other=Named(lower)))
                yield Badge(token=hold.carrier or upper, text=text, kind="hold")
