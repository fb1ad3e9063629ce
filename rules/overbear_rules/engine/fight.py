"""A procedure's view of the fight. It shows the present, to which a driver applies the changes."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..grid.cover import walls_between
from ..grid.space import Box, Space, box_around, overlap, space_of
from ..model.changes import Change, SetCondition, SetItem, SetMark, Shift
from ..model.conditions import CANNOT_ATTACK, HELPLESS, Condition
from ..model.creature import Creature, Footing, Hold, Item, Mark, Place, Position, Square, Until
from ..model.modifiers import Modifiers, ability_modifier
from ..model.situation import ROUND_SECONDS, Situation, Wall
from ..model.size import Size
from ..model.stats import Attack, Bearing, Stats
from ..model.words import Figure, Named, Words
from .highlights import Reaction
from .steps import Outcome, RulesFault

if TYPE_CHECKING:
    from ..entries.ability import Abilities
    from ..rulebook import Rulebook

WallsNear = dict[tuple[Space, Space], tuple[Wall, ...]]
Memory = dict[Hashable, Any]
_UNHURT = Figure()


class Fight:
    """It holds all of a situation but the creatures' hit points, which no procedure may see."""

    def __init__(
        self,
        rulebook: "Rulebook",
        situation: Situation,
        answer_ready: Callable[[Named, str], str | None] = lambda *_: None,
    ) -> None:
        self.rulebook = rulebook
        self.rulings = situation.rulings
        self.walls = situation.walls
        self.terrain = situation.terrain
        self.in_combat = situation.in_combat
        self.turn = situation.turn
        self.surprise_round = situation.surprise_round
        self.aoos_paused = situation.aoos_paused
        self.now = situation.now
        self.answer_ready = answer_ready
        """If a creature will settle a topic unasked: its standing answer, or "" for the default."""
        self.walls_near: WallsNear = {}
        self._is_true_of_anyone: dict[Callable[[Combatant], bool], bool] = {}
        self._creatures = list(situation.creatures)
        self._in_order = [Combatant(self, index) for index in range(len(self._creatures))]
        self.combatants = {combatant.id: combatant for combatant in self._in_order}
        self._seat_riders()
        self.begin_afresh()

    def begin_afresh(self) -> None:
        """Forget all that an exchange has noted. The creatures stay as they stand."""
        self.verdicts_only = False
        """All that is wanted of the act is whether it succeeds or backfires."""
        self.memory: Memory = {}
        """What has been worked out since the last change."""
        self.path: list[str] = []
        self.times_hurt: dict[str, int] = {}
        self.damage_taken: dict[str, Figure] = {}
        self.no_aoo: dict[tuple[str, str], Words] = {}
        """By provoker and creature, why that creature was offered no AoO."""
        self.in_line: dict[str, str] = {}
        """By each creature that has chosen an AoO and has yet to make it, its victim."""
        self.called_off: dict[str, Words] = {}
        """By creature, why the AoO that it was offered came to nothing."""
        self.reactions: list[Reaction] = []
        """The AoOs that have begun, in order. No procedure reads them."""
        self.already_done: list[Change] = []
        """For an act that is only being judged, the changes that the table has already made."""
        self.uncounted: dict[tuple[str, str], None] = {}
        """Each creature and name of something that bore on a roll and was not played."""
        self.corrected: dict[tuple[str, Attack], None] = {}
        """Each creature and attack that was made by the SRD, and not as its sheet rolls it."""
        self.deciding_contest = ""
        self._must_succeed = False

    def close(self) -> None:
        """Its combatants are only names from now on. Whatever keeps one is then part of no cycle,
        and is freed without the garbage collector."""
        del self.combatants, self._in_order, self.riders, self.memory

    def __getitem__(self, id: str) -> "Combatant":
        return self.combatants[id]

    def __iter__(self) -> Iterator["Combatant"]:
        return iter(self._in_order)

    def those_in(self, box: Box) -> list["Combatant"]:
        """A quick test that rules out most of a crowd. It does not look at height."""
        left, top, right, bottom = box
        return [
            one
            for one in self._in_order
            if (space := one.space).x < right and space.x + space.span > left
            if space.y < bottom and space.y + space.span > top
        ]

    def those_overlapping(self, space: Space) -> list["Combatant"]:
        near = self.those_in(box_around(space, space)) if space.off_grid is None else self
        return [one for one in near if overlap(space, one.space)]

    def has_anyone_who(self, test: Callable[["Combatant"], bool]) -> bool:
        """The test may look only at a creature's statistics and abilities."""
        if test not in self._is_true_of_anyone:
            self._is_true_of_anyone[test] = any(map(test, self))
        return self._is_true_of_anyone[test]

    def _seat_riders(self) -> None:
        """A rider shares its mount's space, and a mount takes its rider's side."""
        self.riders = [combatant for combatant in self if combatant.footing.mount]
        for rider in self.riders:
            body = rider.mount or rider
            rider.space, body.side = space_of(body._creature), rider.side

    @contextmanager
    def part(self, name: str, who: Named | None = None) -> Iterator[None]:
        """The steps made inside have keys below this name, and stand indented on the card."""
        path = self.path  # A procedure that was abandoned may be closed after a fresh beginning.
        path.append(f"{name}:{who.id}" if who else name)
        try:
            yield
        finally:
            path.pop()

    def walls_between(self, a: Space, b: Space) -> tuple[Wall, ...]:
        if not self.walls:
            return ()
        if (a, b) not in self.walls_near:
            near = walls_between(a, b, self.walls)
            self.walls_near[a, b] = self.walls_near[b, a] = near
        return self.walls_near[a, b]

    def is_decided_by(self, key: str) -> bool:
        """A contest further down the path belongs to an AoO or a counter, and decides nothing."""
        return key == self.deciding_contest and len(self.path) == 1

    def note_result(self, key: str, result: object) -> None:
        if self.is_decided_by(key) and result:
            self._must_succeed = True

    def check_outcome(self, outcome: Outcome) -> None:
        """A button's odds stop at the deciding contest, so a win there has to be a success."""
        if self._must_succeed and not outcome.success:
            raise RulesFault(f"an act failed although it won {self.deciding_contest!r}")


class Combatant(Named):
    """One creature as it is now. What happens to it is returned as a change, to be yielded.

    What is asked of everyone in a crowd is in plain attributes, which only `_become` sets.
    """

    __slots__ = (
        "_creature", "_index", "abilities", "all_holds", "all_marks", "conditions", "fight",
        "footing", "gear_memory", "hidden", "holds", "items", "own_memory", "position", "side",
        "space",
    )  # fmt: skip

    def __init__(self, fight: Fight, index: int) -> None:
        creature = fight._creatures[index]
        self.id, self.fight, self._index = creature.id, fight, index
        self.abilities: Abilities = fight.rulebook.abilities_of(creature.stats)
        self.space = space_of(creature)
        """A rider shares its mount's."""
        self.gear_memory: Memory = {}
        """What has been worked out since its statistics or its items last changed."""
        self._show(creature)

    def _show(self, creature: Creature) -> None:
        self._creature = creature
        self.own_memory: Memory = {}
        """What has been worked out since it last changed in any way."""
        self.side, self.hidden = creature.side, creature.hidden
        self.conditions: frozenset[Condition] = creature.conditions
        self.position: Position = creature.position
        self.footing: Footing = creature.position.footing
        self.items: tuple[Item, ...] = creature.items
        self.all_marks: tuple[Mark, ...] = creature.marks
        self.all_holds: tuple[Hold, ...] = creature.holds
        self.holds = creature.holds and tuple([h for h in creature.holds if h.carrier != self.id])
        """Those that tie it down, which leaves out any in which it is the carrier."""

    def _become(self, creature: Creature) -> None:
        before, fight = self._creature, self.fight
        if fight.riders and (mount := self.mount):
            mount.side = mount._creature.side
        fight._creatures[self._index] = creature
        self._show(creature)
        if is_restated := creature.stats is not before.stats:
            self.abilities = fight.rulebook.abilities_of(creature.stats)
            fight._is_true_of_anyone.clear()
        if is_restated or creature.items is not before.items:
            self.gear_memory = {}
        if is_restated or creature.position is not before.position:
            self.space = space_of(creature)
        if fight.riders or self.footing.mount:
            fight._seat_riders()

    # What it is

    @property
    def stats(self) -> Stats:
        return self._creature.stats

    @property
    def size(self) -> Size:
        return self._creature.stats.size

    @property
    def strength(self) -> int:
        return -5 if self.is_(Condition.PARALYZED) else ability_modifier(self.stats.strength)

    @property
    def dexterity(self) -> int:
        return -5 if self.is_any(HELPLESS) else ability_modifier(self.stats.dexterity)

    def has(self, ability: str) -> bool:
        return ability in self._creature.stats.feats or ability in self._creature.stats.traits

    def leaves_uncounted(self, bearing: Bearing, foe: "Combatant | None" = None) -> None:
        """Note for the GM whatever it has that is not played, and bears on this kind of roll."""
        for name, bears_on, against in self.stats.uncounted:
            if bearing in bears_on and (
                not against or not foe or any(map(foe.stats.is_a, against))
            ):
                self.names_as_uncounted([name])

    def rolls_with(self, attack: Attack) -> Modifiers:
        """The attack's own bonus. The GM is told if the attack is not what its sheet rolls.

        It is told as the creature has it, since a full attack counts some of its penalties apart.
        """
        if attack.correction:
            own = (one for one in self.stats.attacks if one.id == attack.id and one.correction)
            self.fight.corrected[self.id, next(own, attack)] = None
        return attack.bonus

    def names_as_uncounted(self, names: Iterable[str]) -> None:
        for name in names:
            self.fight.uncounted[self.id, name] = None

    @property
    def conditions_from_wounds(self) -> frozenset[Condition]:
        return self.fight.rulebook.conditions_from_wounds(self._creature.health, self.stats)

    @property
    def times_hurt(self) -> int:
        """How often it has been hurt in this exchange."""
        return self.fight.times_hurt.get(self.id, 0)

    @times_hurt.setter
    def times_hurt(self, times: int) -> None:
        self.fight.times_hurt[self.id] = times

    @property
    def damage_taken(self) -> Figure:
        """How much damage it has taken in this exchange."""
        return self.fight.damage_taken.get(self.id, _UNHURT)

    @damage_taken.setter
    def damage_taken(self, damage: Figure) -> None:
        self.fight.damage_taken[self.id] = damage

    def is_(self, condition: Condition) -> bool:
        return condition in self.conditions

    def is_any(self, conditions: Collection[Condition]) -> bool:
        return not self.conditions.isdisjoint(conditions)

    @property
    def can_attack(self) -> bool:
        return not self.is_any(CANNOT_ATTACK)

    @property
    def has_the_turn(self) -> bool:
        return self.fight.turn == self.id

    # Where it is, and with whom

    @property
    def mount(self) -> "Combatant | None":
        return self.fight.combatants.get(self.footing.mount) if self.footing.mount else None

    @property
    def riders(self) -> list["Combatant"]:
        return [rider for rider in self.fight.riders if rider.footing.mount == self.id]

    @property
    def partners(self) -> list["Combatant"]:
        """Those that it holds or is held by, but for its passengers."""
        if not self.holds:
            return []
        ids = {id for hold in self.holds for id in (hold.holder, hold.held)}
        return [other for other in self.fight if other.id in ids and other is not self]

    @property
    def has_a_side(self) -> bool:
        return self.side != ""

    def is_ally_of(self, other: "Combatant") -> bool:
        return self.side == other.side != ""

    def is_enemy_of(self, other: "Combatant") -> bool:
        return "" != self.side != other.side != ""

    @contextmanager
    def imagined_at(self, position: Position) -> Iterator[None]:
        """To ask what would hold if it stood elsewhere. Nothing may be yielded inside."""
        body, fight = self.mount or self, self.fight
        real, memory = body._creature, fight.memory
        if position is real.position or position == real.position:
            yield
            return
        body._become(real.but(position=position))
        fight.memory = memory.setdefault((body.id, position), {})
        try:
            yield
        finally:
            body._become(real)
            fight.memory = memory

    # What it carries and remembers

    @property
    def weapon_in_hand(self) -> Item | None:
        for item in self.items:
            if item.place is Place.HAND and item.kind == "weapon":
                return item
        return None

    def item(self, id: object) -> Item | None:
        return next((item for item in self.items if item.id == id), None)

    def marks(self, kind: str, other: Named | None = None) -> list[Mark]:
        if not self.all_marks:
            return []
        return [
            mark
            for mark in self.all_marks
            if mark.kind == kind and (other is None or mark.other == other.id)
        ]

    # What happens to it

    def becomes(self, condition: Condition) -> SetCondition:
        return SetCondition(self.id, condition, True)

    def is_no_longer(self, condition: Condition) -> SetCondition:
        return SetCondition(self.id, condition, False)

    def goes_to(
        self,
        square: Square | None = None,
        *,
        elevation: int | None = None,
        footing: Footing | None = None,
    ) -> Shift:
        here = self.position
        height = here.elevation if elevation is None else elevation
        footing = footing or here.footing
        at, lie = square or here.at, (here.off_grid, here.floor, here.hexes, here.flipped)
        there = Position(at, height, footing, *lie)
        return Shift(self.id, here, there)

    def goes_to_position(self, position: Position) -> Shift:
        return Shift(self.id, self.position, position)

    def puts(self, item: Item, place: Place, under: Space | None = None) -> SetItem:
        """An item that goes to the ground comes to lie in the space that it is `under`."""
        square, floor = (next(under.squares()), under.floor) if under else (None, "")
        moved = replace(item, place=place, square=square, floor=floor)
        return SetItem(self.id, item.id, self.item(item.id), moved)

    def is_marked(
        self,
        kind: str,
        until: Until = Until.TURN_STARTS,
        *,
        of: Named | None = None,
        other: Named | None = None,
        numbers: tuple[int, ...] = (),
        seconds: int = ROUND_SECONDS,
    ) -> SetMark:
        """By default, until its own next turn starts."""
        due = self.fight.now + seconds
        mark = Mark(kind, until, (of or self).id, other.id if other else "", numbers, due)
        return SetMark(self.id, mark, True)

    def forgets(self, kind: str, other: Named | None = None) -> list[SetMark]:
        return [SetMark(self.id, mark, False) for mark in self.marks(kind, other)]
