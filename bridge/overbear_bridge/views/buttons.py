"""What a creature may try now, and the labels of its buttons."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from overbear_rules.api import Menu, Offer, Rulebook, Way, is_pinned_by, menu
from overbear_rules.model.creature import Creature
from overbear_rules.model.situation import OptionValue, Situation
from overbear_rules.model.words import Named, Words, words

from ..exchanges.situation import area_of_buttons, situation_of
from ..memo import LastFew
from ..protocol.phrases import phrase
from ..protocol.views import Button, Phrase
from ..wording.audience import Audience
from ..world.world import World
from .cards import request_for

KEPT_HUDS = 4
"""A HUD asks again whenever the table changes, mostly in ways that leave it as it was."""


class Buttons(NamedTuple):
    creature: Creature
    situation: Situation
    menu: Menu
    offers: list[Offer]
    """The menu's offers, less those that are not for this user."""


def buttons_of(
    world: World,
    id: str,
    targets: Iterable[str],
    options: Mapping[str, OptionValue] | None = None,
    for_gm: bool = False,
    menus: LastFew[Menu] | None = None,
) -> Buttons:
    """A HUD keeps its `menus`, since it needs one for its buttons and again for its odds."""
    mirror = world.mirror
    scene = mirror.scene_of(id)
    named = [t for t in targets if mirror.is_in_play(t) and mirror.scene_of(t) is scene]
    areas = [area_of_buttons(mirror, id, named[:1])]
    situation = situation_of(world, scene.id, [id], areas, more=named)
    work_out = partial(menu, world.rulebook, situation, id, named, options)
    found = menus.get((id, named, options, situation), work_out) if menus else work_out()
    offers = [offer for offer in found.offers if for_gm or not offer.maneuver.gm_only]
    return Buttons(next(c for c in situation.creatures if c.id == id), situation, found, offers)


def cost_label(way: Way) -> Phrase:
    return phrase(f"cost.{way.cost.value}")


def label_of(offer: Offer, way: Way, hear: Audience) -> Words:
    title = offer.maneuver.title
    if way.target:
        own = f"aimed.{offer.maneuver.key}"  # It exists where "Trip Wolf" is not the pattern.
        title = words(own if hear.has_words_for(own) else "hud.at", what=title, target=way.target)
    # What follows a hit says which hits it takes for granted, even if there is only one way.
    is_told = not way.target or len(offer.ways) > 1 or offer.maneuver.follows_hit_with
    return words("hud.with", what=title, variant=way.variant) if way.variant and is_told else title


def legal_buttons(offer: Offer, hear: Audience) -> Iterator[Button]:
    """A button for each legal way, for a panel."""
    for way in offer.ways:
        if way.refusal is None:
            label = label_of(offer, way, hear)
            yield Button(
                label=hear.hears(label), hint=cost_label(way), request=request_for(way.act)
            )


def hold_lines(rulebook: Rulebook, creature: Creature) -> Iterator[Words]:
    for hold, partner in zip(creature.holds, creature.partners, strict=True):
        key = "badge.holds" if hold.holder == creature.id else "badge.held_by"
        if hold.kind in rulebook.hold_kinds:
            key = f"hold.{hold.kind}.{'holder' if hold.holder == creature.id else 'held'}"
        yield words(
            "badge.pinned_by" if is_pinned_by(creature, partner) else key, other=Named(partner)
        )
    yield from (words("effect.held_by", name=effect.name) for effect in creature.grips)
