"""Natural attacks, and the special attacks that ride on them."""

from dataclasses import replace

from overbear_rules.model.arms import strength_to_damage
from overbear_rules.model.dice import Dice
from overbear_rules.model.stats import Attack, CreatureType
from overbear_rules.model.weapons import WEAPONS, Grip, Weapon

from .attacks import Fighter
from .formulas import read_damage
from .kinds import kind_of
from .schema import Entry, Sheet

_IN_PAIRS = ("claw", "hoof", "tentacle", "pincer", "wing")
_LIKELY_TO_GRAB = ("tentacle", "pincer", "claw")

Roll = tuple[Entry, Weapon]


def _is(weapon: Weapon, names: tuple[str, ...]) -> bool:
    """A "tail slap" is a tail."""
    return weapon.name in names or weapon.name.partition(" ")[0] in names


def _rolls(sheet: Sheet, fighter: Fighter) -> list[Roll]:
    """One attack item of each name, and those that its family has and the sheet lacks."""
    found: dict[str, Roll] = {}
    for roll in sheet.of_type("attack"):
        if roll.action not in ("mwak", "msak") or roll.melded or roll.english == "constrict":
            continue
        natural = roll.attack_type in ("natural", "racialAbility")
        weapon = kind_of(roll, natural=natural)
        if weapon.grip is Grip.NATURAL:
            name = roll.english.strip("0123456789#() ").removesuffix("s")
            found.setdefault(name, (roll, weapon))
    rolls = list(found.values())
    for lacking in fighter.shape.plan.lacks:
        name, _, dice = lacking.partition("/")
        if not any(_is(weapon, (name,)) for _, weapon in rolls):
            fighter.guessed.add("attacks")
            touch = name.endswith("touch")
            facts = {
                "id": f"natural-{name.replace(' ', '-')}",
                "name": name.title(),
                "damage": ((dice, "", "", ""),),
                "damage_ability": "" if touch or dice == "0" else "str",
                "touch": touch,
            }
            rolls.append((Entry().model_copy(update=facts), WEAPONS[name]))
    return rolls


def _secondary_penalty(fighter: Fighter) -> int:
    flags, has = fighter.normal.changes.flags, fighter.features.has
    if has("improved multiattack") or "improvedMultiattack" in flags:
        return 0
    return -2 if has("multiattack") or "multiAttack" in flags else -5


def _attacks(rolls: list[Roll], fighter: Fighter) -> list[Attack]:
    plan = fighter.shape.plan
    corrected = any(_is(weapon, plan.primary) for _, weapon in rolls)
    primaries: list[Attack] = []
    secondaries: list[Attack] = []
    for roll, weapon in rolls:
        primary = _is(weapon, plan.primary) if corrected else roll.primary
        if primary != roll.primary:
            fighter.guessed.add("primary attack")
        alone = len(rolls) == 1 and not plan.paired and not _is(weapon, _IN_PAIRS)
        lashes = plan.type is CreatureType.DRAGON and _is(weapon, ("tail",))
        multiple = 1.5 if lashes or (primary and alone) else 1 if primary else 0.5
        penalty = 0 if primary else _secondary_penalty(fighter)
        attack = fighter.attack(roll.id, weapon, roll, multiple=multiple, secondary=penalty)
        (primaries if primary else secondaries).append(attack)
    return primaries + secondaries


def _chosen(attacks: list[Attack], *preferences: tuple[str, ...]) -> set[str]:
    """The ids of the attacks that fit the first preference that any fits, or else the first."""
    fitting = ({a.id for a in attacks if _is(a.weapon, names)} for names in preferences)
    return next(filter(None, fitting), {attacks[0].id})


def _constriction(sheet: Sheet, fighter: Fighter, grab: Attack) -> Dice | None:
    known, size = fighter.shape.plan.constrict, fighter.shape.size
    item = next((item for item in sheet.items if item.english == "constrict"), None)
    if known == "attack" and grab.damage is not None:
        return grab.damage
    dice = fighter.dice(item, None)[0] if item else None
    if item and dice:
        return dice.plus(fighter.ability_damage(item, 1.5))
    dice = read_damage(known, size)
    if dice:
        return dice.plus(strength_to_damage(fighter.normal.strength.score, 1.5))
    return grab.damage if item and not item.damage else None


def _with_specials(attacks: list[Attack], sheet: Sheet, fighter: Fighter) -> list[Attack]:
    plan, has = fighter.shape.plan, fighter.features.has
    tripping: set[str] = set()
    grabbing: set[str] = set()
    if plan.trips or has("trip"):
        tripping = _chosen(attacks, plan.trips, ("bite",))
        if not has("trip"):
            fighter.guessed.add("trips")
    if plan.grabs or has("improved grab", "attach"):
        grabbing = _chosen(attacks, plan.grabs, *((name,) for name in _LIKELY_TO_GRAB))
        fighter.guessed.add("grabs")
    return [
        replace(
            attack,
            free_trip=attack.id in tripping,
            grabs=plan.largest_grabbed(fighter.shape.size) if attack.id in grabbing else None,
            constrict=_constriction(sheet, fighter, attack) if attack.id in grabbing else None,
        )
        for attack in attacks
    ]


def read_natural(sheet: Sheet, fighter: Fighter) -> tuple[list[Attack], Attack | None]:
    """The natural attacks, primary first; and the rake."""
    rolls, rake = [], None
    for roll, weapon in _rolls(sheet, fighter):
        if weapon.name == "rake":
            # The compendium gives every rake full Strength; the SRD gives it half.
            halved = roll.model_copy(update={"damage_multiple": None})
            rake = fighter.attack(roll.id, weapon, halved, multiple=0.5)
        else:
            rolls.append((roll, weapon))
    attacks = _attacks(rolls, fighter)
    return _with_specials(attacks, sheet, fighter) if attacks else [], rake
