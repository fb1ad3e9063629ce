"""The whole bestiary as it is read, against the attack lines and qualities that the SRD prints."""

import re

from overbear_bridge.d35e.sheets.item_schema import Entry
from overbear_bridge.d35e.sheets.schema import parse
from overbear_bridge.d35e.sheets.uncounted import headings_of
from overbear_bridge.d35e.sheets.values import words
from overbear_rules.model.weapons import UNARMED_STRIKE, WEAPONS
from tests.bridge.d35e.sheets.agreement import readings
from tests.bridge.d35e.sheets.census import SILENT
from tests.bridge.d35e.sheets.srd import bestiary, key, printed
from tests.bridge.d35e.sheets.test_rolled import CALLED, PRINTED_AS

ENERGY = "acid|cold|electricity|fire|sonic"
LISTED = rf"(?:(?:{ENERGY}|\d+|and|poison|petrification|paralysis|sleep|disease|polymorph)[ ,]*)+"
ON_THE_SHEET = {
    "paralysis": "paraly",
    "paralyis": "paralysis",
    "cha drain": "charisma drain",
    "on critical": "on a critical hit",
    "ghoul fever": "fever",
}
"""What a sheet calls an ability, where the SRD has another name or a misprint."""
NOT_IN_MELEE = [("Atropal", "energy drain"), ("Demilich", "st level wizard spellcaster")]
"""A ray's effect, and spells."""


def monsters():
    for name, reading in readings().items():
        if block := printed().get(key(PRINTED_AS.get(name, name))):
            yield name, reading.stats, block


def attacks():
    """Each attack that is read, with whatever the SRD prints in brackets after its name."""
    for monster, stats, block in monsters():
        line = "; ".join(block.get(label, "") for label in ("attack", "attacks", "full attack"))
        line = re.sub("[\N{MULTIPLICATION SIGN}\uf0d7]", "x", line.lower())
        for attack in stats.attacks:
            name = CALLED.get(attack.weapon.name, attack.weapon.name.split()[-1])
            found = re.findall(
                rf"\b(?:{name})[^(),;]*?[+-]\d+([^(),;]*)\(([^)]*)\)( ranged)?", line
            )
            brackets = [text for how, text, after in found if "ranged" not in how + after]
            if brackets:
                yield monster, attack, brackets


def riders(brackets):
    """The words of each "plus poison", but for energy, which is dealt."""
    after = (part for text in brackets for part in text.split("plus ")[1:])
    found = {" ".join(words(re.sub(r"\d+d\d+", "", part))) for part in after}
    return {rider for rider in found if rider and not re.match(ENERGY, rider)}


def names(attack, rider):
    return ON_THE_SHEET.get(rider, rider) in " ".join(attack.effects).lower()


def test_every_threat_range_and_multiplier_is_the_printed_one():
    wrong, count = {}, 0
    for monster, attack, brackets in attacks():
        threats = [int(n) for text in brackets for n in re.findall(r"(\d+)-20", text)]
        times = [int(n) for text in brackets for n in re.findall(r"x(\d)", text)]
        usual = WEAPONS.get(attack.weapon.name, UNARMED_STRIKE)  # Two lines leave out a weapon's.
        expected = min(threats, default=usual.threat), max(times, default=usual.multiplier)
        count += expected != (20, 2)
        if (attack.weapon.threat, attack.weapon.multiplier) != expected:
            wrong[monster, attack.name] = expected, attack.critical
    assert count > 60
    assert wrong == {}


def test_every_printed_effect_of_a_hit_is_named_with_its_attack():
    every = [(monster, one, rider) for monster, one, text in attacks() for rider in riders(text)]
    assert len(every) > 100
    assert [(who, one.name, rider) for who, one, rider in every if not names(one, rider)] == []


def test_no_printed_effect_is_named_with_another_attack():
    every = list(attacks())
    misplaced = [
        (monster, attack.name, rider)
        for monster, attack, brackets in every
        for rider in riders(text for who, _, each in every if who == monster for text in each)
        if rider not in riders(brackets) and names(attack, rider)
    ]
    assert misplaced == []


def test_only_a_monster_whose_entry_speaks_of_its_poison_has_it_named():
    poisonous = {
        monster: block
        for monster, stats, block in monsters()
        if any(names(attack, "poison") for attack in stats.attacks)
    }
    labels = ("attack", "attacks", "full attack", "special attacks")
    assert len(poisonous) > 55
    for monster, block in poisonous.items():
        assert "poison" in " ".join(block.get(label, "") for label in labels).lower(), monster


def _energies(qualities, *patterns):
    found = (text for pattern in patterns for text in re.findall(pattern, qualities))
    # An amount after a kind makes it a resistance, even where the line leaves that word out.
    return {energy for text in found for energy in re.findall(rf"({ENERGY})(?! \d)", text)}


def test_every_printed_resistance_immunity_and_vulnerability_is_read():
    wrong, count = {}, 0
    for monster, stats, block in monsters():
        line, read = block.get("special qualities", "").lower(), stats.defenses
        before = rf"((?:(?:{ENERGY}) (?:and )?)+)resistance (\d+)"
        amounts, line = re.findall(before, line), re.sub(before, "", line)
        for text in re.findall(rf"resistances? (?:to )?({LISTED})", line):
            amounts += re.findall(r"(\D+)(\d+)", text)
        resists = {(kind, int(n)) for text, n in amounts for kind in re.findall(ENERGY, text)}
        immune = _energies(line, rf"immun\w+ (?:to )?({LISTED})", r"(\w+) immunity")
        vulnerable = _energies(line, rf"vulnerab\w+ to ({LISTED})", r"(\w+) vulnerability")
        count += len(resists) + len(immune) + len(vulnerable)
        lacking = resists - set(read.resistances) | immune - set(read.immunities)
        if lacking := lacking | vulnerable - set(read.vulnerabilities):
            wrong[monster] = lacking
    assert count > 250
    assert wrong == {}


def test_every_printed_special_attack_that_the_sheet_lacks_is_named_or_has_no_bearing():
    passed_over = []
    for monster, stats, block in monsters():
        on_its_sheet = {item.title for item in parse(bestiary()[monster]).items}
        named = [one.name for one in stats.uncounted]
        named += [effect for attack in stats.attacks for effect in attack.effects]
        line = re.sub(
            r"\([^)]*\)|\d+d\d+.*?(?=[,;]|$)|[Ss]ee text", "", block.get("special attacks", "")
        )
        for ability in (Entry(type="feat", name=name) for name in re.split("[,;]", line)):
            headings = headings_of(ability, stats)
            silent = headings and set(headings) <= set(SILENT)
            called = ON_THE_SHEET.get(ability.title, ability.title)
            known = ability.title in on_its_sheet or called in " ".join(named).lower()
            in_its_gizzard = f"swallow whole.{ability.title}_dc" in dict(stats.particulars)
            if not (silent or known or in_its_gizzard):
                passed_over.append((monster, ability.title))
    assert passed_over == NOT_IN_MELEE
