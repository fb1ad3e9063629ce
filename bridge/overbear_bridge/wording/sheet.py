"""How a sheet was read, in words: for `overbear inspect` and the creature dialog."""

from collections.abc import Iterator

from overbear_rules.model.modifiers import total
from overbear_rules.model.stats import Attack, Stats

from ..d35e.sheets.reader import Reading
from ..protocol.phrases import listed, phrase, plain
from ..protocol.views import Phrase


def _attack(attack: Attack, for_gm: bool) -> Phrase:
    parts = [
        phrase(
            "sheet.attack",
            name=attack.name,
            bonus=f"{total(attack.bonus):+}",
            damage=phrase("sheet.unreadable") if attack.damage is None else str(attack.damage),
            threat=attack.weapon.threat,
            multiplier=attack.weapon.multiplier,
        )
    ]
    if attack.free_trip or attack.weapon.trips:
        parts.append(phrase("sheet.free_trip") if attack.free_trip else phrase("sheet.trip_weapon"))
    if attack.grabs:
        parts.append(phrase("sheet.grabs", size=phrase(f"size.{attack.grabs}")))
    if attack.constrict:
        parts.append(phrase("sheet.constricts", damage=str(attack.constrict)))
    parts += [phrase("sheet.energy", dice=str(dice), kind=kind) for kind, dice in attack.energy]
    if attack.damage_type:
        parts.append(phrase("sheet.damage_type", kind=attack.damage_type))
    if attack.reach is not None:
        parts.append(phrase("sheet.reach", feet=attack.reach))
    parts += [plain(id) for id in attack.properties if id != "bane"]
    parts += [phrase("sheet.bane", kind=kind) for kind in attack.bane]
    if attack.confirm_bonus:
        parts.append(phrase("sheet.confirms", bonus=f"{attack.confirm_bonus:+}"))
    if for_gm and attack.correction:
        parts.append(phrase("sheet.on_sheet", rolled=attack.correction[1]))
    if for_gm and attack.effects:
        parts.append(phrase("sheet.effects", list=", ".join(attack.effects)))
    return listed(parts)


def _full_attacks(stats: Stats) -> Iterator[Phrase]:
    names = {attack.id: attack.name for attack in (*stats.attacks, stats.unarmed)}
    for limbs in stats.full_attacks:
        said = (
            f"{limb.count} \N{MULTIPLICATION SIGN} " * (limb.count > 1) + names[limb.attack]
            for limb in limbs
        )
        if len(limbs) > 1 or limbs[0].count > 1:
            yield phrase("sheet.full_attack", list=", ".join(said))


def _blow_facts(stats: Stats) -> Iterator[Phrase]:
    """Whatever else it has that bears on a blow."""
    defenses = stats.defenses
    facts: dict[str, int | str] = {
        "subtypes": ", ".join(stats.subtypes),
        "sneak_attack": stats.sneak_attack,
        "favored_enemies": ", ".join(f"{kind} {n:+}" for kind, n in stats.favored_enemies),
        "extra_aoos": stats.extra_aoos,
        "blindsight": stats.blindsight,
        "resistances": ", ".join(f"{kind} {n}" for kind, n in defenses.resistances),
        "immunities": ", ".join(defenses.immunities),
        "vulnerabilities": ", ".join(defenses.vulnerabilities),
        "miss_chance": defenses.miss_chance,
        "fortification": defenses.fortification,
    }
    yield from (phrase(f"sheet.{key}", value=value) for key, value in facts.items() if value)
    if defenses.regeneration is not None:
        lethal = ", ".join(defenses.regeneration) or phrase("sheet.nothing")
        yield phrase("sheet.regeneration", value=lethal)
    if defenses.mirror_images != 0:
        yield phrase("sheet.mirror_images")


def sheet_lines(stats: Stats, for_gm: bool = True) -> Iterator[Phrase]:
    """What is not counted may be an unidentified item's power, so only the GM is told of it."""

    def score(value: int | None) -> int | str:
        return "\N{EM DASH}" if value is None else value

    yield phrase(
        "sheet.body",
        size=phrase(f"size.{stats.size}"),
        type=stats.type,
        hit_dice=stats.hit_dice,
        legs=stats.legs,
        reach=stats.reach,
    )
    yield phrase(
        "sheet.numbers",
        strength=score(stats.strength),
        dexterity=score(stats.dexterity),
        base_attack=f"{stats.base_attack:+}",
        ac=stats.ac,
        touch=stats.touch_ac,
        flat_footed=stats.flat_footed_ac,
        fortitude=f"{stats.fortitude:+}",
        reflex=f"{stats.reflex:+}",
    )
    if flight := stats.flight:
        how = phrase(f"maneuverability.{flight.maneuverability}")
        yield phrase("sheet.winged" if flight.wings else "sheet.wingless", maneuverability=how)
    for attack in filter(None, (*stats.attacks, stats.rake, stats.unarmed)):
        yield _attack(attack, for_gm)
    yield from _full_attacks(stats)
    for dr in stats.damage_reduction:
        bypass = (" and " if dr.needs_all else " or ").join(dr.bypass) or "\N{EM DASH}"
        yield phrase("sheet.damage_reduction", amount=dr.amount, bypass=bypass)
    if qualities := [*sorted(feat.title() for feat in stats.feats), *sorted(stats.traits)]:
        yield phrase("sheet.qualities", list=", ".join(qualities))
    yield from _blow_facts(stats)
    if for_gm and stats.uncounted:
        yield phrase("card.uncounted", list=", ".join(one.name for one in stats.uncounted))


def guess_line(reading: Reading) -> Phrase:
    guesses = ", ".join(sorted(reading.guessed))
    if not guesses:
        return phrase("sheet.nothing_guessed")
    if reading.family:
        return phrase("sheet.from_family", family=reading.family, list=guesses)
    return phrase("sheet.guessed", list=guesses)
