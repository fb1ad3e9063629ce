"""Panels that put a creature's buttons in front of its owner at the moment that they matter."""

from collections.abc import Iterator
from dataclasses import replace

from overbear_rules.api import Offer, has_acted
from overbear_rules.model.words import Named, Words, words

from ..exchanges.history import History
from ..protocol.views import Line, Panel
from ..wording.audience import Audience
from ..world.loose_ends import AwaitedHit
from ..world.world import World
from .audiences import audience_of
from .buttons import buttons_of, hold_lines, legal_buttons

_MOST_WAYS = 4
"""A move with more ways than this is left to the HUD."""


def needs_a_reminder(world: World, history: History, id: str) -> bool:
    """Whether a creature is in a grapple, and has yet to act."""
    if not world.mirror.is_in_play(id):
        return False
    if not ((creature := world.mirror.creature(id)).holds or creature.grips):
        return False
    return not has_acted(world.rulebook, creature) and all(e.act.actor != id for e in history.open)


def turn_reminder(world: World, id: str, players: list[str] | None) -> Panel:
    """A creature in a grapple is shown its moves as its turn starts."""
    hear, creature = audience_of(world, players), world.mirror.creature(id)
    passengers = [hold.passenger for hold in creature.holds if hold.carrier == id]
    grapplers = [partner for partner in creature.partners if partner not in passengers]
    offers = buttons_of(world, id, grapplers[:1]).offers
    buttons = [
        button
        for offer in offers
        if offer.lead and offer.maneuver.is_action
        if (
            len(offer.ways) <= _MOST_WAYS
            if grapplers or creature.grips
            else _is_aimed_at(offer, passengers)
        )
        for button in legal_buttons(offer, hear)
    ]
    told = (*hold_lines(world.rulebook, creature), *_why_its_abilities_are_missing(offers))
    lines = [Line(text=hear.hears(line)) for line in told]
    return Panel(
        title=hear.hears(words("notice.turn", who=Named(id))), lines=lines, buttons=buttons
    )


def _why_its_abilities_are_missing(offers: list[Offer]) -> Iterator[Words]:
    """A worm that is not offered its swallow is told why, as when a size limit stops it."""
    for offer in offers:
        if offer.hindrance:
            yield words("hud.with", what=offer.maneuver.title, variant=offer.hindrance)


def _is_aimed_at(offer: Offer, passengers: list[str]) -> bool:
    """One that only carries others is free, so it is reminded of just what it can do to them."""
    aimed = all(way.act.target in passengers for way in offer.ways if way.refusal is None)
    return aimed and offer.maneuver.while_grappling


def _after(attack: AwaitedHit, offer: Offer) -> Offer:
    """Without the ways that follow another attack than the one that was rolled."""
    rolled = (None, *attack.attacks)
    return replace(offer, ways=[w for w in offer.ways if w.act.options.get("weapon") in rolled])


def if_it_hit(world: World, id: str, attack: AwaitedHit, hear: Audience) -> Panel | None:
    """A button for whatever a hit with a sheet's attack would allow, such as a wolf's trip."""
    offers = buttons_of(world, id, attack.targets).offers
    sequels = (_after(attack, offer) for offer in offers if offer.maneuver.key in attack.sequels)
    buttons = [button for offer in sequels for button in legal_buttons(offer, hear)]
    is_a_spell = any(
        m.needs in world.rulebook.spells
        for m in world.rulebook.maneuvers
        if m.key in attack.sequels
    )
    key = "notice.its_spell" if is_a_spell else "notice.if_it_hit"
    title = hear.hears(words(key, who=Named(id)))
    return Panel(title=title, buttons=buttons) if buttons else None
