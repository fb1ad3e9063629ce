"""Natural attacks, and the special attacks that ride on them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from overbear_rules.model.arms import strength_to_damage
from overbear_rules.model.dice import Dice
from overbear_rules.model.stats import Attack, CreatureType, Uncounted
from overbear_rules.model.weapons import WEAPONS, Grip, Weapon

from .attacks import AttackBuilder
from .formulas import read_damage
from .item_schema import Entry
from .kinds import kind_of
from .mending import MONSTERS, Mending
from .plans import Plan
from .schema import Sheet
from .shape import Shape

LOST_CORRECTIONS = "The SRD's corrections to its attacks, as its sheet is edited"
_IN_PAIRS = ("claw", "hoof", "tentacle", "pincer", "wing")
_LIKELY_TO_GRAB = ("tentacle", "pincer", "claw")

Roll = tuple[Entry, Weapon]


def _is(weapon: Weapon, names: tuple[str, ...]) -> bool:
    """A "tail slap" is a tail."""
    return weapon.name in names or weapon.name.partition(" ")[0] in names


def _rolls(sheet: Sheet, builder: AttackBuilder) -> list[Roll]:
    """One attack item of each name, and those that its family has and the sheet lacks.

    An edited monster gains one only if it has no natural attack at all.
    """
    found: dict[str, Roll] = {}
    for roll in sorted(sheet.of_type("attack"), key=lambda roll: not roll.primary):
        if roll.action not in ("mwak", "msak") or roll.melded or roll.english == "constrict":
            continue
        natural = roll.attack_type in ("natural", "racialAbility")
        weapon = kind_of(roll, natural=natural)
        if weapon.grip is Grip.NATURAL:
            name = roll.english.strip("0123456789#() ").removesuffix("s")
            found.setdefault(name, (roll, weapon))
    rolls = list(found.values())
    mending = builder.mending
    supplied = mending.by_rule or mending.monster or not (rolls or builder.literal)
    for lacking in builder.shape.plan.lacks if supplied else ():
        name, dice, energy, *_ = *lacking.split("/"), ""
        if not any(_is(weapon, (name,)) for _, weapon in rolls):
            builder.guessed.add("attacks")
            touch = name.endswith("touch")
            facts = {
                "id": f"natural-{name.replace(' ', '-')}",
                "name": name.title(),
                "damage": ((dice, energy, "", ""),),
                "damage_ability": "" if touch or dice == "0" else "str",
                "touch": touch,
            }
            weapon = WEAPONS.get(name) or Weapon(name, Grip.NATURAL, ("piercing",))
            rolls.append((Entry().model_copy(update=facts), weapon))
    return rolls


def _secondary_penalty(roll: Entry, builder: AttackBuilder) -> int:
    """D35E goes by a box on the feat, which most of its monsters leave unticked."""
    flags = builder.normal.changes.flags
    by_name = not builder.as_rolled(roll)
    if "improvedMultiattack" in flags or (by_name and builder.features.has("improved multiattack")):
        return 0
    return -2 if "multiAttack" in flags or (by_name and builder.features.has("multiattack")) else -5


def _by_family(roll: Entry, weapon: Weapon, rolls: list[Roll], plan: Plan) -> tuple[bool, float]:
    """Whether the attack is primary, and its multiple of Strength."""
    corrected = any(_is(other, plan.primary) for _, other in rolls)
    primary = not plan.secondary and (_is(weapon, plan.primary) if corrected else roll.primary)
    alone = len(rolls) == 1 and not plan.paired and not _is(weapon, _IN_PAIRS)
    lashes = plan.type is CreatureType.DRAGON and _is(weapon, ("tail",))
    if lashes or (primary and (alone or plan.mighty)):
        return primary, 1.5
    return primary, 1 if primary else 0.5


def _by_d35e(roll: Entry, sheet: Sheet) -> tuple[bool, float]:
    if roll.attack_type != "natural":
        return True, 1
    alone = sum(other.attack_type == "natural" for other in sheet.of_type("attack")) == 1
    return roll.primary, 0.5 if not roll.primary else 1.5 if alone else 1


def _own_reach(weapon: Weapon, shape: Shape) -> int | None:
    """A reach that someone has typed on the sheet is never shortened."""
    feet = shape.plan.reach_with(weapon.name, shape.size)
    is_shorter = 0 < feet < shape.reach and "reach" in shape.guessed
    return feet if feet > shape.reach or is_shorter else None


def _attacks(rolls: list[Roll], sheet: Sheet, builder: AttackBuilder) -> list[Attack]:
    plan = builder.shape.plan

    def rank(roll: Entry, weapon: Weapon) -> tuple[bool, float]:
        if builder.as_rolled(roll):
            return _by_d35e(roll, sheet)
        return _by_family(roll, weapon, rolls, plan)

    ordered = sorted(rolls, key=lambda it: (not rank(*it)[0], not _is(it[1], plan.primary[:1])))
    if builder.roll_time.magic_fang and len(rolls) > 1:
        builder.guessed.add("magic fang")
    attacks: list[Attack] = []
    for roll, weapon in ordered:
        primary, multiple = rank(roll, weapon)
        if primary != roll.primary:
            builder.guessed.add("primary attack")
        attack = builder.attack(
            roll.id,
            weapon,
            builder.mending.as_printed(roll),
            multiple=multiple,
            secondary=0 if primary else _secondary_penalty(roll, builder),
            spell=0 if attacks else builder.roll_time.magic_fang,
        )
        if (feet := _own_reach(weapon, builder.shape)) is not None:
            builder.guessed.add("reach")
            attack = replace(attack, reach=feet)
        attacks.append(attack)
    return attacks


def _chosen(attacks: list[Attack], *preferences: tuple[str, ...]) -> set[str]:
    """The ids of the attacks that fit the first preference that any fits, or else the first."""
    fitting = ({a.id for a in attacks if _is(a.weapon, names)} for names in preferences)
    return next(filter(None, fitting), {attacks[0].id})


def _constriction(sheet: Sheet, builder: AttackBuilder, grab: Attack) -> Dice | None:
    """The dice are the sheet's if it has them, but there every multiple of Strength is 1.5."""
    usual, _, multiple = builder.shape.plan.constrict.partition("*")
    item = next((item for item in sheet.items if item.english == "constrict"), None)
    if usual == "attack" or (item and not item.damage and not usual):
        return grab.damage
    if item and item.damage:
        dice = builder.damage(item, None).own
    else:
        dice = read_damage(usual, builder.shape.size)
    if dice is None:
        return None
    if item and not multiple:
        return dice.plus(builder.ability_damage(item, 1.5))
    return dice.plus(strength_to_damage(builder.normal.strength.score, float(multiple)))


def _with_specials(attacks: list[Attack], sheet: Sheet, builder: AttackBuilder) -> list[Attack]:
    plan, has = builder.shape.plan, builder.features.has
    tripping: set[str] = set()
    grabbing: set[str] = set()
    if plan.trips or has("trip"):
        tripping = _chosen(attacks, plan.trips, ("bite",))
        if not has("trip"):
            builder.guessed.add("trips")
    if plan.grabs or has("improved grab"):
        grabbing = _chosen(attacks, plan.grabs, *((name,) for name in _LIKELY_TO_GRAB))
        builder.guessed.add("grabs")
    constricting = grabbing or ({attacks[0].id} if plan.constrict or has("constrict") else set())
    special = []
    for attack in attacks:
        if attack.id in tripping:
            attack = replace(attack, free_trip=True)
        if attack.id in grabbing:
            attack = replace(attack, grabs=plan.largest_grabbed(builder.shape.size))
        if attack.id in constricting:
            attack = replace(attack, constrict=_constriction(sheet, builder, attack))
        special.append(attack)
    return special


def read_natural(sheet: Sheet, builder: AttackBuilder) -> tuple[list[Attack], Attack | None]:
    """The natural attacks, primary first; and the rake."""
    rolls, rake = [], None
    for roll, weapon in _rolls(sheet, builder):
        if weapon.name == "rake" and builder.as_rolled(roll):
            rake = builder.attack(roll.id, weapon, roll, multiple=_by_d35e(roll, sheet)[1])
        elif weapon.name == "rake":
            # The compendium gives every rake full Strength; the SRD gives it half.
            halved = roll.model_copy(update={"damage_multiple": 0.5})
            rake = builder.attack(roll.id, weapon, builder.mending.as_printed(halved), multiple=0.5)
        else:
            rolls.append((roll, weapon))
    attacks = _attacks(rolls, sheet, builder)
    return _with_specials(attacks, sheet, builder) if attacks else [], rake


def lost_corrections(
    sheet: Sheet, builder: AttackBuilder, attacks: Sequence[Attack]
) -> Iterator[Uncounted]:
    """An edited monster of the compendium may now roll faults that were mended before."""
    name = (sheet.babele_name or sheet.name).casefold()
    if name in MONSTERS and not (builder.mending.by_rule or builder.mending.monster):
        as_unedited = replace(builder, mending=Mending(monster=name), guessed=set())
        mended, _ = read_natural(sheet, as_unedited)
        if [attack.figures for attack in mended] != [attack.figures for attack in attacks]:
            yield Uncounted(LOST_CORRECTIONS, ("attacks",))
