"""What an ability is: an id, and the hooks by which it changes the general rules."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure
from ..model.conditions import Condition
from ..model.creature import Health
from ..model.damage import BonusDice, DamagePart
from ..model.modifiers import Modifiers
from ..model.particulars import Particular
from ..model.stats import Attack, Stats
from .maneuver import Attempt, Cost, Refusals
from .routine import Routine


class RollKind(StrEnum):
    """The rolls and numbers that an ability can add to."""

    ATTACK = auto()
    MELEE_ATTACK = auto()
    """It is added beside ATTACK, unless the weapon is thrown."""
    SECONDARY_ATTACK = auto()
    """It offsets the -5 on a natural weapon that a full attack makes secondary."""
    AC = auto()
    FOES_TOUCH_AC = auto()
    """It is what its owner's touch attacks must beat besides the foe's touch AC."""
    DODGE = auto()
    """It is a bonus to AC that is lost with the Dexterity bonus."""
    AC_WHILE_MOVING = auto()
    """It is a dodge bonus against the AoOs that movement provokes."""
    SAVE = auto()
    SKILL = auto()
    """SAVE and SKILL cover every save and every skill. For one alone, its name is the key:
    "fortitude", "reflex", "tumble" and so on."""
    TRIP = auto()
    BULL_RUSH = auto()
    OVERRUN = auto()
    DISARM = auto()
    SUNDER = auto()
    GRAPPLE = auto()
    RESIST_HOLD = auto()
    STABILITY = auto()
    """It resists a trip, a bull rush or an overrun, and does not stack with extra legs."""
    KEEP_WEAPON = auto()
    RIDE_AGAINST_TRIP = auto()
    STAY_IN_SADDLE = auto()
    """It is the percent chance that an unconscious rider has."""


class Rule(StrEnum):
    """The general rules to which an ability can make a creature an exception."""

    TAKES_CRITICALS = auto()
    CAN_BE_FLANKED = auto()
    CAN_BE_HELD = auto()
    FALLS_WHEN_DOWN = auto()
    NEEDS_ITS_OWN_SQUARE = auto()
    CLIMBS_AT_RISK = auto()
    """A climber is denied its Dexterity bonus, and may fall when it is hurt."""
    LOSES_DEXTERITY_OFF_GUARD = auto()
    NO_AOO_OFF_GUARD = auto()
    NO_AOO_AT_THE_END_OF_A_CHARGE = auto()
    ONE_ATTACK_AFTER_A_CHARGE = auto()
    ONE_ATTACK_AFTER_A_MOVE = auto()
    BULL_RUSH_PROVOKES = auto()
    HALF_DAMAGE_ON_A_SAVE = auto()
    FULL_DAMAGE_ON_A_FAILED_SAVE = auto()
    """These two are for a Reflex save that halves damage."""
    HAMPERED_IN_A_GRASP = auto()
    UNARMED_IS_NOT_ARMED = auto()
    UNARMED_SWITCHING_PENALTY = auto()
    """An unarmed strike takes -4 to deal the other kind of damage, lethal or nonlethal."""
    LETHAL_GRAPPLE_PENALTY = auto()
    CAN_DROP_ITS_WEAPON = auto()
    ATTACKS_BY_STRENGTH = auto()
    FULL_TWO_WEAPON_PENALTY = auto()
    CANNOT_SEE_THE_INVISIBLE = auto()
    FOOLED_BY_ILLUSIONS = auto()
    """Blur, displacement and mirror images make it miss."""
    OPEN_TO_THE_UNSEEN = auto()
    """An invisible attacker gets +2 against it, and denies it its Dexterity bonus."""
    ONE_TRY_AT_CONCEALMENT = auto()
    THREATENS_UNDER_THE_SRD_GRAPPLE = auto()


Bonus = Modifiers | Callable[[Combatant, Combatant | None], Modifiers]
"""Fixed modifiers, or a function of the ability's owner and its opponent, if the roll has one."""


class Deed(NamedTuple):
    """One creature doing something, such as "trip", perhaps to another."""

    verb: str
    actor: Combatant
    target: Combatant | None = None


class Hit(NamedTuple):
    attacker: Combatant
    victim: Combatant
    attack: Attack
    critical: bool = False


class AfterDamage(NamedTuple):
    """What follows from damage. A procedure never sees the amount, so it asks about it first."""

    asks: Callable[[int], Hashable]
    then: Callable[[Combatant, Combatant, Any], Procedure[None]]
    """It is given the owner, the victim, and the answer."""


@dataclass(frozen=True, slots=True)
class Ability:
    """Every hook is optional. Unless it takes an `Attempt`, its first argument is the owner."""

    id: str
    """A sheet or a scenario gives a creature the ability by this name, in lower case."""
    kind: Literal["feat", "trait", "property", "attack"]
    """A property belongs to the attacks that list it. One of the kind "attack" is tried for every
    creature, and looks at the attack or the statistics."""
    correctable: bool = False
    """The GM is offered a field for it, since sheets often do not say."""
    particulars: tuple[Particular[Any], ...] = ()
    """The numbers in which its owners differ. An ability that has any is correctable too."""
    had_by: Callable[[Stats], bool] | None = None
    """For one of the kind "attack": whether a creature's statistics show that it has it."""
    is_a_spell: bool = False
    """A creature has it if its sheet has the spell, which gives its particulars too."""

    bonuses: Mapping[str, Bonus] = field(default_factory=dict)
    exempt_from: tuple[Rule, ...] = ()
    counts_as_larger: int = 0
    """By how many sizes, in opposed checks, against special attacks, and for wielding weapons."""
    extra_aoos: Callable[[Stats], int] | None = None
    extra_attacks: int = 0
    """How many more it gets in a full attack, at its highest bonus."""
    off_hand_attacks: int = 0
    """How many its off hand makes after the first. The greatest counts."""
    routines: Callable[[Combatant], Iterable[Routine]] | None = None
    """The further ways in which its owner can make a full attack."""
    counts_limbs: Callable[[Combatant, Attack], int | None] | None = None
    """How many times an attack comes in its owner's full attack, if not as often as is listed."""
    costs: Mapping[str, Cost] = field(default_factory=dict)
    """By verb, the action that it takes in place of the usual one."""
    good_at: tuple[str, ...] = ()
    """The verbs that lead among its owner's buttons."""

    refuses: Callable[[Combatant, Deed], Refusals] | None = None
    """It is asked about each deed of which its owner is the actor or the target."""
    spares_aoo: Callable[[Attempt], bool] | None = None
    """Whether its owner's attempt provokes nothing, from its target or, if it has none, from
    anyone."""
    explains_a_move: Callable[[Attempt], Procedure[Outcome | None]] | None = None
    """A token has been dragged, and the ability is its creature's or its mount's. If the move was a
    use of the ability, this plays it in the move's place."""
    denies: Callable[[Attempt, str], bool] | None = None
    """Whether the target of its owner's attempt is denied a reaction: "counter_trip",
    "counter_disarm", "step_aside" or "reversal"."""

    empowers: Callable[[Combatant, Combatant, Attack], Attack] | None = None
    """What its owner's attack becomes against one target."""
    on_a_charge: Callable[[Combatant, Attack], Attack] | None = None
    """What its owner's attack becomes at the end of a charge."""
    damage_bonus: Callable[[Combatant, Attack], Modifiers] | None = None
    """It is added to the damage that follows an attack roll, and is multiplied with it."""
    adds_damage: Callable[[Hit], Iterable[BonusDice]] | None = None
    acts_on_criticals: bool = False
    """A critical hit is rolled for, even against a creature that takes none."""
    turns_aside: Callable[[Hit], Procedure[bool]] | None = None
    """Whether a hit on its owner does nothing at all."""
    resists: Callable[[Combatant, DamagePart], DamagePart] | None = None
    """What one part of the damage to its owner becomes."""
    when_wounded: Callable[[Health, frozenset[Condition]], frozenset[Condition]] | None = None
    """The conditions that wounds bring its owner, given those that they usually would. Once they
    make it dead, so must any worse wounds."""
    after_hit: Callable[[Combatant, Combatant, Attack], Procedure[Outcome | None]] | None = None
    after_damage: AfterDamage | None = None
    after_anothers_hit: Callable[[Combatant, Combatant], Procedure[None]] | None = None
    """It is given a creature that someone else has just hurt in melee."""
    after_grab: Callable[[Combatant, Combatant], Procedure[None]] | None = None
    """Its owner has just taken hold of a foe by Improved Grab."""
    on_won_grapple_check: Callable[[Combatant, Combatant], Procedure[bool]] | None = None
    """It deals damage of its own to the foe, and tells whether it had any to deal."""
    after_grapple_damage: Callable[[Combatant, Combatant], Procedure[None]] | None = None
    after_knockdown: Callable[[Attempt], Procedure[None]] | None = None
    on_turn_in_hold: Callable[[Combatant], Procedure[Outcome]] | None = None
    """It runs when its owner starts a turn holding or held."""
    takes_a_toll: Callable[[Combatant], bool] | None = None
    """Whether `on_turn_in_hold` has anything to do, so that the GM needs a button for it when no
    combat is counting turns."""

    def is_had_by(self, stats: Stats) -> bool:
        return self.had_by(stats) if self.had_by else stats.has(self.id)

    def given_to(self, stats: Stats) -> Stats:
        if self.kind == "feat":
            return replace(stats, feats=stats.feats | {self.id})
        return replace(stats, traits=stats.traits | {self.id}) if self.kind == "trait" else stats

    def taken_from(self, stats: Stats) -> Stats:
        """Its numbers go with it."""
        if not stats.has(self.id):
            return stats
        own = {particular.key for particular in self.particulars}
        return replace(
            stats,
            feats=stats.feats - {self.id},
            traits=stats.traits - {self.id},
            particulars=tuple(pair for pair in stats.particulars if pair[0] not in own),
        )


class Abilities(tuple[Ability, ...]):
    """One creature's abilities. What is most often asked of them all is gathered once."""

    @cached_property
    def exemptions(self) -> frozenset[Rule]:
        return frozenset(rule for ability in self for rule in ability.exempt_from)

    @cached_property
    def costs(self) -> Mapping[str, Cost]:
        return {verb: cost for ability in self for verb, cost in ability.costs.items()}

    @cached_property
    def refusals(self) -> Sequence[Callable[[Combatant, Deed], Refusals]]:
        return [ability.refuses for ability in self if ability.refuses]

    @cached_property
    def bonuses(self) -> Mapping[str, Sequence[Bonus]]:
        rolls = {roll for ability in self for roll in ability.bonuses}
        return {roll: [a.bonuses[roll] for a in self if roll in a.bonuses] for roll in rolls}
