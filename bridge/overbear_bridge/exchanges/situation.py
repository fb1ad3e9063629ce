"""Choosing the creatures and walls that an act could involve, so that a big scene costs nothing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from overbear_rules.api import Inputs, longest_reach, reports, seated
from overbear_rules.model.changes import Shift
from overbear_rules.model.copies import replace
from overbear_rules.model.creature import Creature, Place
from overbear_rules.model.situation import Act, Outset, Situation, Terrain, Wall

from ..world.areas import Area, area_at, areas_along, grown, is_within, joined
from ..world.corrections import OWN_DICE, standing_answers
from ..world.mirror import Mirror
from ..world.turn_order import Moment
from ..world.world import World
from .effects import areas_of_effects, sources_of_effects_in, tied_by_effects
from .exchange import Exchange


def situation_of(
    world: World,
    scene_id: str,
    leads: Sequence[str],
    areas: Sequence[Area] = (),
    more: Iterable[str] = (),
) -> Situation:
    """The leads, whoever is tied to them, and whatever is around the areas."""
    mirror = world.mirror
    scene, ids, walls = mirror.scenes[scene_id], [*leads, *more], list[Wall]()
    reach = max(longest_reach(mirror.creature(id)) for id in leads)
    terrain = list[Terrain]()
    for area in areas:
        terrain += scene.terrain_in(area)
        around = scene.tokens_around(area, reach)
        ids += [*around, *_with_things_lying_in(mirror, scene_id, grown(area, reach))]
        ids += sources_of_effects_in(mirror, leads[0], grown(area, reach))
        walls += scene.walls_in(grown(area, max([1, *around.values()])))
    if areas:  # With none, nobody acts: a victim that joins a combat does not bring its foe in.
        ids += [tie for id in dict.fromkeys(ids) for tie in tied_by_effects(mirror, id)]
    tracker = world.turn_order.tracker_on(scene_id, leads[0])
    order = {id: index for index, id in enumerate(tracker.initiative)} if tracker else {}
    by_initiative = sorted(_with_their_ties(mirror, ids), key=lambda id: (order.get(id, 1e9), id))
    combatants = (mirror.creature(id) for id in order if id in mirror.tokens)
    return Situation(
        seated(map(mirror.creature, by_initiative)),
        world.settings.rulings,
        tuple(dict.fromkeys(walls)),
        in_combat=tracker is not None,
        turn=tracker.turn_seen_by(leads[0]) if tracker else None,
        surprise_round=tracker is not None and reports.is_surprise_round(tracker.round, combatants),
        aoos_paused=world.settings.paused,
        now=world.turn_order.now,
        terrain=tuple(dict.fromkeys(terrain)),
    )


def with_its_situation(world: World, exchange: Exchange, also: Iterable[Area] = ()) -> Exchange:
    """The exchange, set among the creatures as they are now, with its actor at its outset. What is
    `also` in some other areas is taken in, but they do not become its own."""
    act, outset = exchange.act, exchange.outset or Outset()
    areas = _areas_of(world.mirror, act, outset) + _areas_caught(world, act)
    searched = list(dict.fromkeys((*areas, *also)))
    situation = situation_of(world, exchange.scene, leads_of(act), searched)
    if exchange.outset:
        situation = replace(situation, creatures=_at_the_outset(situation, act.actor, outset))
    inputs = inputs_for(world, situation)
    instant = world.turn_order.instant_on(exchange.scene, act.actor)
    return replace(exchange, areas=areas, surroundings=situation, inputs=inputs, instant=instant)


def areas_beyond(exchange: Exchange, shifts: Iterable[Shift]) -> list[Area]:
    """The way of each creature that comes to be outside the exchange's areas."""
    present = {creature.id: creature for creature in exchange.situation.creatures}
    return [
        area_at(present[shift.who], [shift.before.at, shift.after.at])
        for shift in shifts
        if not is_within(area_at(present[shift.who], [shift.after.at]), exchange.areas)
    ]


def widened(world: World, exchange: Exchange, areas: Sequence[Area]) -> Exchange | None:
    """The exchange with the creatures and walls of more areas. None if there is nothing to add.

    Whoever is by its own areas now, and is not in it, has come since, and so stays out.
    """
    leads = [id for id in leads_of(exchange.act) if id in world.mirror.tokens]
    if not (areas and leads and exchange.scene in world.mirror.scenes):
        return None
    present = {creature.id: creature for creature in exchange.situation.creatures}
    wider = situation_of(world, exchange.scene, leads, areas)
    at_hand = situation_of(world, exchange.scene, leads, exchange.areas)
    passed_over = {*present, *(creature.id for creature in at_hand.creatures)}
    newcomers = [creature for creature in wider.creatures if creature.id not in passed_over]
    walls = tuple(dict.fromkeys(exchange.situation.walls + wider.walls))
    terrain = tuple(dict.fromkeys(exchange.situation.terrain + wider.terrain))
    creatures = (*present.values(), *newcomers)
    situation = replace(exchange.situation, creatures=creatures, walls=walls, terrain=terrain)
    theirs, known = inputs_for(world, replace(wider, creatures=tuple(newcomers))), exchange.inputs
    standing, own_dice = {**theirs.standing, **known.standing}, known.own_dice + theirs.own_dice
    inputs = replace(known, standing=standing, own_dice=own_dice)
    return replace(exchange, areas=(*exchange.areas, *areas), surroundings=situation, inputs=inputs)


def situations_of(world: World, moment: Moment) -> Iterator[tuple[str, Situation]]:
    """For each scene that a moment in time concerns, its id and its situation."""
    mirror, by_scene = world.mirror, defaultdict(list)
    for id in filter(mirror.is_in_play, dict.fromkeys(moment.concerns)):
        by_scene[mirror.tokens[id].data.scene].append(id)
    for scene, leads in by_scene.items():
        # A timer or a hold may bring someone down, and then what is around it matters.
        near = [
            area_at(creature, [creature.position.at])
            for creature in map(mirror.creature, leads)
            if creature.holds or any(m.kind in world.rulebook.timers for m in creature.marks)
        ]
        near += [area for id in leads for area in areas_of_effects(mirror, mirror.creature(id))]
        yield scene, situation_of(world, scene, leads, near if moment.fires_timers else ())


def inputs_for(world: World, situation: Situation) -> Inputs:
    """The standing answers of the creatures, and whose owners roll their own dice.

    The GM rolls for a monster that is set so, but is not made to roll for an absent player.
    """
    mirror = world.mirror
    known = (mirror.tokens[c.id] for c in situation.creatures if c.id in mirror.tokens)
    said = {token.id: world.corrections.of(token.data) for token in known}
    standing = {id: standing_answers(world.rulebook, own) for id, own in said.items() if own}
    at_hand = (id for id in said if mirror.players_of(id) or not mirror.tokens[id].data.owners)
    return Inputs(
        standing={id: answers for id, answers in standing.items() if answers},
        own_dice=tuple(id for id in at_hand if OWN_DICE in said[id]),
        usual=world.usual_answers,
    )


def leads_of(act: Act) -> list[str]:
    return [id for id in (act.actor, act.target) if id]


def area_of_buttons(mirror: Mirror, id: str, named: Iterable[str]) -> Area:
    """It takes in all that a creature could aim at, since those who stand by them may flank."""

    def space(id: str) -> Area:
        body = mirror.body_of(id).creature
        return area_at(body, [body.position.at])

    near = mirror.scene_of(id).tokens_around(space(id), longest_reach(mirror.creature(id)))
    return joined(map(space, [id, *near, *named]))


def _areas_of(mirror: Mirror, act: Act, outset: Outset) -> tuple[Area, ...]:
    body = mirror.body_of(act.actor).creature
    route = [position.at for position in (outset.position or body.position, *act.path)]
    first, *rest = areas_along(body, route)
    if act.target:
        target = mirror.body_of(act.target).creature
        first = joined([first, area_at(target, [target.position.at])])
    elif body.marks and act.path:  # It may have stepped here.
        first = grown(first, 1)
    return first, *rest


def _areas_caught(world: World, act: Act) -> tuple[Area, ...]:
    """Where a spell may catch others than its target, as it is cast or when its timer is fired."""
    mirror, verb = world.mirror, world.rulebook.verbs.get(act.verb)
    if act.target and verb and verb.spread:
        target = mirror.body_of(act.target).creature
        return (grown(area_at(target, [target.position.at]), verb.spread),)
    is_a_timer = reports.fires_a_timer(act)
    return tuple(areas_of_effects(mirror, mirror.creature(act.actor))) if is_a_timer else ()


def _at_the_outset(situation: Situation, actor: str, outset: Outset) -> tuple[Creature, ...]:
    creatures = {creature.id: creature for creature in situation.creatures}
    own = creatures[actor]
    creatures[actor] = own.but(conditions=own.conditions.union(outset.conditions))
    if outset.position:
        body = own.position.footing.mount or actor
        creatures[body] = creatures[body].but(position=outset.position)
    return seated(creatures.values())


def _with_their_ties(mirror: Mirror, ids: Iterable[str]) -> list[str]:
    """These creatures, and whoever holds, rides or carries any of them."""
    found = list(dict.fromkeys(ids))
    footings = {id: mirror.creature(id).position.footing for id in mirror.stateful_tokens}
    riders = [(id, footing.mount) for id, footing in footings.items() if footing.mount]
    for id in found:
        ties = [*mirror.creature(id).partners]
        ties += [other for pair in riders if id in pair for other in pair]
        found += [tie for tie in dict.fromkeys(ties) if tie not in found and tie in mirror.tokens]
    return found


def _with_things_lying_in(mirror: Mirror, scene_id: str, area: Area) -> list[str]:
    """A dropped item is listed by the creature that dropped it, wherever that has gone since."""
    left, top, right, bottom = area
    return [
        id
        for id in mirror.stateful_tokens
        for item in mirror.creature(id).items
        if item.square and item.place is Place.GROUND and mirror.tokens[id].data.scene == scene_id
        if left <= item.square[0] <= right and top <= item.square[1] <= bottom
    ]
