"""The odds on a HUD's buttons."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from overbear_rules.api import Chances, NotFound, Oddsmaker, Offer, Patience
from overbear_rules.model.situation import Act

from ..exchanges.situation import inputs_for
from ..memo import LastFew
from ..protocol.messages import Reply
from ..protocol.requests import ShowHud
from ..protocol.views import Odds
from ..wording.audience import Audience
from ..world.world import World
from .buttons import KEPT_HUDS, Buttons
from .hud import id_of

IN_A_HURRY = (
    Patience(with_one_act=3_500, in_all=46_000),
    Patience(with_one_act=9_000, in_all=30_000),
)
"""Slower acts get only what the quick ones leave, or a few of them would use it all up."""
ONE_SLOW_ONE = (Patience(in_all=60_000),)
ALL_WITHIN_REASON = (Patience(with_one_act=9_000, in_all=250_000), Patience(in_all=400_000))

Found = dict[str, Chances | NotFound]
"""By the id of a button."""


class HudOdds:
    """Finds them, and keeps the last few by all that they depend on."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._kept = LastFew[Found](KEPT_HUDS)

    def of(self, buttons: Buttons, ask: ShowHud, hear: Audience) -> Iterator[Found | None]:
        """None wherever the caller may pause, and last the odds. Their situation stays as it is."""
        situation = buttons.situation
        # Even a bystander's numbers show in the odds, through its attack of opportunity.
        in_play = (c for c in situation.creatures if not c.hidden or c.holds)
        if not all(hear.knows(creature.id) for creature in in_play):
            yield {}
            return
        standing, acts = inputs_for(self._world, situation).standing, _acts_of(buttons)
        question = acts, standing, situation
        found = self._kept.get(question, lambda: dict.fromkeys(acts, NotFound.PUT_OFF))
        oddsmaker = Oddsmaker(self._world.rulebook, situation, standing)
        for patience in (
            ONE_SLOW_ONE if ask.only else IN_A_HURRY if ask.hurry else ALL_WITHIN_REASON
        ):
            for id in ask.only or acts:
                if found.get(id) is NotFound.PUT_OFF:
                    for result in oddsmaker.search(acts[id], patience):
                        found[id] = result or NotFound.PUT_OFF
                        yield None
        yield found


def as_a_reply(request: str, found: Found) -> Reply:
    odds = {
        id: Odds(success=float(exact.success), backfire=float(exact.backfire))
        for id, exact in found.items()
        if isinstance(exact, Chances)
    }
    put_off = [id for id, exact in found.items() if exact is NotFound.PUT_OFF]
    return Reply(id=request, odds=odds, odds_put_off=put_off)


def _acts_of(buttons: Buttons) -> dict[str, Act]:
    """Each maneuver's first target comes before any one's second, in case the work runs out."""

    def legal(offer: Offer) -> Iterator[tuple[str, Act]]:
        for index, way in enumerate(offer.ways):
            if way.refusal is None:
                yield id_of(offer, None if offer.settled else index), way.act

    by_offer = (legal(offer) for offer in buttons.offers if offer.maneuver.has_odds)
    return dict(filter(None, chain.from_iterable(zip_longest(*by_offer))))
