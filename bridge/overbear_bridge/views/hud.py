"""The buttons on a token's HUD."""

from collections.abc import Iterable, Iterator, Mapping

from overbear_rules.api import Offer, Rulebook, Way
from overbear_rules.model.words import Named, Secret, Words, words

from ..d35e.conditions import KEYS
from ..exchanges.history import History
from ..protocol import views
from ..protocol.phrases import phrase
from ..protocol.requests import ShowForm
from ..protocol.views import Button, Phrase, Pick
from ..wording.audience import Audience
from ..world.world import World
from .buttons import Buttons, cost_label, hold_lines, label_of
from .cards import request_for
from .second_thoughts import second_thought_buttons


def hud_of(
    world: World, buttons: Buttons, history: History, hear: Audience, tools: Iterable[Button] = ()
) -> views.Hud:
    """It leads with the ways in which the creature may still declare an open act differently."""
    own = [exchange for exchange in history.open if exchange.act.actor == buttons.creature.id]
    afterthoughts = [
        views.Offer(id=f"redeclare:{index}", label=button.label, lead=True, request=button.request)
        for exchange in own
        for index, button in enumerate(second_thought_buttons(world, history, exchange, hear))
    ]
    tick_boxes_first = sorted(buttons.menu.toggles.items(), key=lambda toggle: bool(toggle[1]))
    creature_dialog = ShowForm(kind="form", form="creature", token=buttons.creature.id)
    return views.Hud(
        lines=[hear.hears(line) for line in _status(world.rulebook, buttons)],
        offers=afterthoughts + [_offer_view(offer, hear) for offer in buttons.offers],
        toggles=[_toggle(name, values, hear) for name, values in tick_boxes_first],
        tools=[Button(label=phrase("button.creature"), request=creature_dialog), *tools],
    )


def _status(rulebook: Rulebook, buttons: Buttons) -> Iterator[Words]:
    creature, found = buttons.creature, buttons.menu
    if found.in_hand:
        yield words("hud.in_hand", weapon=found.in_hand)
    if mount := creature.position.footing.mount:
        yield words("hud.riding", mount=Named(mount))
    yield from found.stances
    if found.attacks_left:
        yield found.attacks_left
    yield from hold_lines(rulebook, creature)
    yield from (words("effect.keeps_up", name=effect.name) for effect in creature.keeps_up)
    for condition in sorted(creature.conditions - KEYS.keys()):  # The others have icons.
        yield words("marking.on", condition=words(f"condition.{condition}"))
    if buttons.situation.in_combat:
        yield words("aoo.left", left=Secret(creature.id, found.aoos_left))


def id_of(offer: Offer, index: int | None = None) -> str:
    return offer.maneuver.key if index is None else f"{offer.maneuver.key}:{index}"


def _particulars(way: Way) -> Words | None:
    """The way's target, its variant, or both."""
    if way.target and way.variant:
        return words("hud.both", target=way.target, variant=way.variant)
    return words("text", text=way.target) if way.target else way.variant


def _why_not(way: Way | None, hear: Audience) -> Phrase | None:
    return hear.hears(way.refusal.reason) if way and way.refusal else None


def _picks(offer: Offer, ways: list[Way], hear: Audience) -> Iterator[Pick]:
    """Targets that go by one name are known by where they stand."""
    labels = [_particulars(way) or offer.maneuver.title for way in ways]
    heard = [hear.hears(label) for label in labels]
    for index, (way, label, plain) in enumerate(zip(ways, labels, heard, strict=True)):
        place = way.place if heard.count(plain) > 1 else None
        refusal = _why_not(way, hear)
        button = Button(
            label=hear.hears(words("hud.where", what=label, place=place)) if place else plain,
            hint=refusal or cost_label(way),
            request=request_for(way.act),
        )
        yield Pick(
            id=id_of(offer, index),
            button=button,
            label=plain,
            place=hear.hears(place) if place else None,
            refusal=refusal,
        )


def _offer_view(offer: Offer, hear: Audience) -> views.Offer:
    if offer.settled:
        (way,) = offer.ways
        return views.Offer(
            id=id_of(offer),
            label=hear.hears(label_of(offer, way, hear)),
            hint=cost_label(way),
            lead=offer.lead,
            refusal=_why_not(way, hear),
            request=request_for(way.act),
            has_odds=offer.maneuver.has_odds,
        )
    ways = [*offer.ways, *filter(None, [offer.missed])]
    refusal = None
    if all(way.refusal for way in offer.ways):
        first = offer.missed or next(iter(ways), None)
        refusal = _why_not(first, hear) or phrase("hud.nobody_in_reach")
    return views.Offer(
        id=id_of(offer),
        label=hear.hears(offer.maneuver.title),
        hint=cost_label(ways[0]) if len({way.cost for way in ways}) == 1 else None,
        lead=offer.lead,
        refusal=refusal,
        request=None,
        picks=list(_picks(offer, ways, hear)),
        has_odds=offer.maneuver.has_odds,
    )


def _toggle(name: str, values: Mapping[str, Words], hear: Audience) -> views.Toggle:
    """A list of the values, or with none a tick box."""
    choices = [views.Choice(value=value, label=hear.hears(it)) for value, it in values.items()]
    return views.Toggle(name=name, label=hear.hears(words(f"toggle.{name}")), choices=choices)
