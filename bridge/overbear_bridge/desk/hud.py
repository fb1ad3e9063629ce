"""The buttons on a token's HUD, their odds, and the reminder that a grappler gets on its turn."""

from collections.abc import Iterator
from dataclasses import dataclass

from overbear_rules.combat.book import NTH_ATTACK, Setting
from overbear_rules.combat.movement import as_seen_by
from overbear_rules.combat.opportunity import aoos_left
from overbear_rules.combat.turns import attacks_in_a_full_attack
from overbear_rules.combat.weapons import name_of
from overbear_rules.engine.fight import Fight, Fighter
from overbear_rules.model.situation import OptionValue
from overbear_rules.model.words import Named, Secret, Words, words
from overbear_rules.offers import Offer, Way, chances, offers

from ..protocol import views
from ..protocol.messages import Reply
from ..protocol.requests import DoAct, ShowForm, ShowHud
from ..protocol.views import Button, Line, Odds, Panel, Phrase, Pick
from ..table.audiences import gm_audience, players_audience
from ..table.casting import area_at, inputs_for, situation_of
from ..table.reading import D35E_KEYS
from ..table.table import Table
from ..telling.audience import Audience
from ..telling.wording import phrase, wording
from .asker import Asker
from .board import hold_lines, second_thoughts


@dataclass(frozen=True, slots=True)
class Menu:
    actor: Fighter
    offers: list[Offer]


def menu_of(
    table: Table, id: str, targets: list[str], options: dict[str, OptionValue], gm: bool
) -> Menu:
    creature, scene = table.creature(id), table.pieces[id].token.scene
    body = table.pieces.get(creature.position.footing.mount or "", table.pieces[id]).creature
    named = [t for t in targets if table.is_in_play(t) and table.pieces[t].token.scene == scene]
    situation = situation_of(table, scene, [id], area_at(body, [body.position.at]), named[:1])
    fight = Fight(situation)
    found = offers(fight, fight[id], named, options)
    return Menu(fight[id], [offer for offer in found if gm or not offer.maneuver.gm_only])


def _menu_for(asker: Asker, ask: ShowHud) -> Menu:
    asker.own_piece(ask.token)
    options: dict[str, OptionValue] = {}
    for name, value in ask.options.items():
        options[name] = (
            int(value) if isinstance(value, str) and value in tuple("1234") else bool(value)
        )
    return menu_of(
        asker.table, ask.token, list(filter(asker.sees, ask.targets)), options, asker.is_gm
    )


def show_hud(asker: Asker, ask: ShowHud) -> Reply:
    menu, hear = _menu_for(asker, ask), asker.audience
    afterthoughts = [
        views.Offer(id=f"redeclare:{index}", label=button.label, lead=True, request=button.request)
        for exchange in asker.table.open.values()
        if exchange.act.actor == ask.token
        for index, button in enumerate(second_thoughts(exchange, hear))
    ]
    creature_dialog = ShowForm(kind="form", form="creature", token=ask.token)
    hud = views.Hud(
        lines=[hear.hears(line) for line in _status(menu.actor)],
        offers=afterthoughts + [_offer_view(offer, hear) for offer in menu.offers],
        toggles=list(_toggles(menu)),
        tools=[Button(label=phrase("button.creature"), request=creature_dialog)],
    )
    return asker.reply(hud=hud)


def _status(actor: Fighter) -> Iterator[Words]:
    if held := actor.weapon_in_hand:
        yield words("hud.in_hand", weapon=name_of(held, actor))
    if actor.mount:
        yield words("hud.riding", mount=actor.mount)
    yield from hold_lines(actor.now)
    for condition in sorted(actor.now.conditions - D35E_KEYS.keys()):
        yield words("marking.on", condition=words(f"condition.{condition}"))
    if actor.fight.situation.in_combat:
        yield words("aoo.left", left=Secret(actor.id, aoos_left(actor)))


def _id_of(offer: Offer, index: int | None = None) -> str:
    return offer.maneuver.key if index is None else f"{offer.maneuver.key}:{index}"


def _request(way: Way) -> DoAct:
    act = way.act
    return DoAct(
        kind="act", actor=act.actor, verb=act.verb, target=act.target, options=dict(act.options)
    )


def _cost(way: Way) -> Phrase:
    return phrase(f"cost.{way.cost.value}")


def _particulars(way: Way) -> Words | None:
    """Its target, its variant, or both."""
    if way.target and way.variant:
        return words("hud.both", target=way.target, variant=way.variant)
    return words("text", text=way.target) if way.target else way.variant


def _label(offer: Offer, way: Way) -> Words:
    if way.target:
        own = f"aimed.{offer.maneuver.key}"  # Where "Trip Wolf" is not the pattern.
        return words(
            own if own in wording() else "hud.at", what=offer.maneuver.title, target=way.target
        )
    return (
        words("hud.with", what=offer.maneuver.title, variant=way.variant)
        if way.variant
        else offer.maneuver.title
    )


def _told_apart(offer: Offer, ways: list[Way], hear: Audience) -> Iterator[Phrase]:
    """A label for each way. Targets that go by one name are known by where they stand."""
    labels = [_particulars(way) or offer.maneuver.title for way in ways]
    heard = [hear.hears(label) for label in labels]
    for way, label, plain in zip(ways, labels, heard, strict=True):
        if way.target and heard.count(plain) > 1:
            place = as_seen_by(way.target.fight[way.act.actor], way.target.space)
            yield hear.hears(words("hud.where", what=label, place=place))
        else:
            yield plain


def _offer_view(offer: Offer, hear: Audience) -> views.Offer:
    def why_not(way: Way | None) -> Phrase | None:
        return hear.hears(way.refusal.reason) if way and way.refusal else None

    if offer.settled:
        (way,) = offer.ways
        label = hear.hears(_label(offer, way))
        return views.Offer(
            id=_id_of(offer),
            label=label,
            hint=_cost(way),
            lead=offer.lead,
            refusal=why_not(way),
            request=_request(way),
        )
    ways = [*offer.ways, *filter(None, [offer.missed])]
    picks = [
        Pick(
            id=_id_of(offer, index),
            button=Button(
                label=label,
                hint=why_not(way) or _cost(way),
                request=_request(way),
            ),
        )
        for index, (way, label) in enumerate(zip(ways, _told_apart(offer, ways, hear), strict=True))
    ]
    legal = [way for way in offer.ways if way.refusal is None]
    refusal = (
        None
        if legal
        else why_not(offer.missed or next(iter(ways), None)) or phrase("hud.nobody_in_reach")
    )
    return views.Offer(
        id=_id_of(offer),
        label=hear.hears(offer.maneuver.title),
        hint=_cost(ways[0]) if len({way.cost for way in ways}) == 1 else None,
        lead=offer.lead,
        refusal=refusal,
        request=None,
        picks=picks,
    )


def buttons_of(offer: Offer, hear: Audience) -> Iterator[Button]:
    """One for each legal way, for a panel."""
    for way in offer.ways:
        if way.refusal is None:
            label = _label(offer, way)
            if way.target and way.variant and len(offer.ways) > 1:
                label = words("hud.with", what=label, variant=way.variant)
            yield Button(label=hear.hears(label), hint=_cost(way), request=_request(way))


def _toggles(menu: Menu) -> Iterator[views.Toggle]:
    settings: dict[str, Setting] = {
        s.name: s for offer in menu.offers for s in offer.maneuver.settings if s.toggle
    }
    attacks = attacks_in_a_full_attack(menu.actor)
    for name, setting in settings.items():
        if setting is not NTH_ATTACK:
            yield views.Toggle(name=name, label=phrase(f"toggle.{name}"))
        elif attacks > 1:
            nth = [
                views.Choice(value=str(n), label=phrase(f"toggle.nth.{n}"))
                for n in range(1, attacks + 1)
            ]
            the_next = views.Choice(value="", label=phrase("toggle.nth.next"))
            yield views.Toggle(name=name, label=phrase("toggle.attack"), choices=[the_next, *nth])


def odds_one_by_one(asker: Asker, ask: ShowHud) -> Iterator[tuple[str, Odds]]:
    """Lazily, from a frozen situation, so that other tables can be served in between."""
    menu = _menu_for(asker, ask)
    situation = menu.actor.fight.situation
    standing = inputs_for(asker.table, situation).standing
    # Even a bystander's numbers show in the odds, through its attack of opportunity.
    visible = [creature.id for creature in situation.creatures if not creature.hidden]
    if not all(map(asker.audience.knows, visible)):
        return
    for offer in menu.offers:
        for index, way in enumerate(offer.ways):
            weighable = offer.maneuver.has_odds and way.refusal is None
            if weighable and (found := chances(situation, way.act, standing)):
                odds = Odds(success=float(found[0]), backfire=float(found[1]))
                yield _id_of(offer, None if offer.settled else index), odds


def take_down_reminder(table: Table, of: str | None = None) -> None:
    if table.reminded and of in (None, table.reminded[0]):
        table.tell("turn", None, table.reminded[1])
        table.reminded = None


def remind(table: Table, id: str) -> None:
    """A creature in a grapple is shown its moves as its turn starts."""
    take_down_reminder(table)
    if not table.is_in_play(id) or not table.creature(id).holds:
        return
    players = table.players_of(id) or None
    hear = players_audience(table) if players else gm_audience(table)
    hold = table.creature(id).holds[0]
    menu = menu_of(table, id, [hold.held if hold.holder == id else hold.holder], {}, gm=False)
    moves = [offer for offer in menu.offers if offer.lead and offer.maneuver.is_action]
    buttons = [
        button for offer in moves if len(offer.ways) <= 4 for button in buttons_of(offer, hear)
    ]
    lines = [Line(text=hear.hears(line)) for line in hold_lines(table.creature(id))]
    title = hear.hears(words("notice.turn", who=Named(id)))
    table.tell("turn", Panel(title=title, lines=lines, buttons=buttons), players)
    table.reminded = id, players
