"""Attacks as they are read, against those that the real D35E rolled from the same sheets."""

import re
from collections import defaultdict
from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest

from overbear_bridge.d35e.sheets import read_sheet
from overbear_bridge.d35e.sheets.corrections import NOT_ON_THE_SHEET
from overbear_bridge.d35e.sheets.mending import PRINTED
from overbear_bridge.d35e.sheets.natural import LOST_CORRECTIONS
from overbear_bridge.d35e.sheets.values import words
from overbear_rules.model.dice import Dice
from overbear_rules.model.modifiers import ability_modifier, total
from tests.bridge.d35e.sheets import fingerprints
from tests.bridge.d35e.sheets.agreement import readings
from tests.bridge.d35e.sheets.srd import bestiary, key, printed, sample
from tests.support.sheet_builder import ability, buff, edited, feat, trimmed

BY_THE_SRD = {
    ("chain-tripper-enlarge-person", "Spiked Chain"): (12, "2d6+7"),
    ("chain-tripper-enlarge-person-size-set", "Spiked Chain"): (12, "2d6+7"),
    ("chain-tripper-greater-magic-weapon", "Spiked Chain"): (14, "2d4+8"),
    ("cleric-divine-favor", "Heavy Mace"): (8, "1d8+4"),
    ("weapon-silver", "Longsword"): (8, "1d8+2"),
    ("druid-wild-shaped-greater-magic-fang", "Scimitar"): None,
    ("druid-wild-shaped-greater-magic-fang", "Bite"): (8, "2d6+4"),
    ("druid-wild-shaped-greater-magic-fang", "Claw"): (15, "1d8+10"),
    ("weapon-unidentified-plus-1-flaming", "Longsword"): (9, "1d8+4"),
    ("not-proficient-wizard-greatsword", "Greatsword"): (-1, "2d6+1"),
}
PRINTED_AS = {"Lacedon": "Ghoul", "Aboleth, Psionic": "Aboleth", "Couatl, Psionic": "Couatl"}
CALLED = {
    "hoof": "hoo",
    "tail": "tail|coil",
    "tentacle": "tentacle|tendril",
    "claw": "claw|talon",
    "touch": "touch|shock",
}
"""What the SRD may call an attack."""
IN_PROSE = {
    ("Behir", "Rake"): "+15 (1d4+4)",
    ("Golden Protector (Celestial Half-Dragon Lammasu)", "Rake"): "+19 (1d6+4)",
    ("Legendary Tiger", "Rake"): "+30 (2d6+5)",
    ("Tayellah", "Rake"): "+44 (4d6+5)",
}
"""The figures that the SRD gives only in a sentence."""


def numbers(attack):
    return total(attack.bonus), str(attack.damage)


def rolled_numbers(roll):
    return roll["bonus"], str(Dice.parse(roll["dice"] or "0").plus(roll["flat"]))


def built(name):
    return read_sheet(trimmed(sample(f"built/{name}.json"))).stats


def test_every_built_character_has_the_attack_that_was_rolled_or_the_srds():
    read, expected = {}, {}
    for file, rolls in sample("built/rolled.json").items():
        stats = built(who := file.removesuffix(".json"))
        attacks = {one.name: one for one in stats.attacks}
        for name, roll in rolls.items():
            attack = (attacks | {"Unarmed Strike (Monk)": stats.unarmed}).get(name)
            assert ("srd" in roll) == ((who, name) in BY_THE_SRD)
            right = BY_THE_SRD.get((who, name), rolled_numbers(roll))
            extra = [(part["type"], part["dice"]) for part in roll["extra"]]
            expected[who, name] = right and (right, roll["threat"], roll["multiplier"], extra)
            read[who, name] = attack and (
                numbers(attack),
                attack.weapon.threat,
                attack.weapon.multiplier,
                [(part.name, str(part.dice)) for part in attack.energy],
            )
    assert len(read) > 40
    assert read == expected


def test_a_built_characters_attack_says_what_was_rolled_wherever_it_differs():
    for file, rolls in sample("built/rolled.json").items():
        for attack in built(who := file.removesuffix(".json")).attacks:
            said = ""
            if (who, attack.name) in BY_THE_SRD:
                said = "{:+} ({})".format(*rolled_numbers(rolls[attack.name]))
            assert attack.on_sheet == said, who


def test_an_unidentified_weapons_fire_is_named_and_its_enhancement_is_not():
    (attack,) = built("weapon-unidentified-plus-1-flaming").attacks
    assert (attack.name, attack.effects, attack.counts_as) == (
        "Longsword",
        ("Flaming",),
        ("magic",),
    )
    assert "enhancement" not in [part.label for part in attack.bonus]


@pytest.mark.parametrize(
    ("name", "properties", "bane"),
    [
        ("weapon-plus-1-flaming", (), ()),
        ("weapon-plus-1-keen", (), ()),
        ("weapon-plus-1-flaming-burst", ("flaming burst",), ()),
        ("weapon-plus-1-ghost-touch", ("ghost touch",), ()),
        ("weapon-plus-1-giant-bane", ("bane",), ("giant",)),
        ("weapon-plus-2-holy", ("holy",), ()),
        ("rogue-10-rapier-finesse-opportunist", (), ()),
    ],
)
def test_all_of_a_built_weapon_is_played(name, properties, bane):
    attack = built(name).attacks[0]
    assert (attack.properties, attack.bane, attack.effects) == (properties, bane, ())


def _is_a_dragons(block, stats, attack):
    """The tables by age give the bite's bonus before any feat, and the rest follows by rule."""
    unfocused = total(part for part in attack.bonus if part.label != "weapon_focus")
    below = int(block["attack"]) - unfocused
    multiple = {"bite": 1, "tail": 1.5, "tail slap": 1.5}.get(attack.weapon.name, 0.5)
    strength = int(ability_modifier(stats.strength) * multiple)
    return below in ((0,) if multiple == 1 else (0, 2, 5)) and attack.damage.flat == strength


def _is_printed(monster, stats, attack):
    """The bonus, the damage and the energy all stand in the SRD after the attack's name."""
    block = printed().get(key(PRINTED_AS.get(monster, monster)), {})
    if (monster, attack.name) in IN_PROSE:
        return attack.figures == IN_PROSE[monster, attack.name]
    if "age" in block:
        return _is_a_dragons(block, stats, attack)
    lines = [block.get(label, "") for label in ("attack", "attacks", "full attack")]
    if attack is stats.rake:
        lines += re.findall(r"\*\*Rake.*", block.get("prose", ""))
    name = CALLED.get(attack.weapon.name, attack.weapon.name.split()[0])
    name = "rake|claw" if attack is stats.rake else name
    bonus, damage = map(re.escape, (f"{total(attack.bonus):+}", str(attack.damage)))
    dealt = "" if attack.damage == Dice() else rf"[^()]*?[( ]{damage}(?![-+d\d])"
    pattern = rf"(?:{name})(?:[^(),;/]|\(Ex\))*?{bonus}\b{dealt}([^)]*)"
    found = (re.finditer(pattern, line.replace("+ ", "+"), re.IGNORECASE) for line in lines)
    prose = block.get("prose", "")
    return any(
        all(
            f"{dice} {kind}" in match[1] or f"{dice} points of {kind}" in prose
            for kind, dice in attack.energy
        )
        for matches in found
        for match in matches
    )


@cache
def rolled():
    """By monster and name, the figures that the real D35E rolled for each such attack."""
    found = defaultdict(set)
    for line in Path(__file__).with_name("rolled.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            monster, name, figures = line.split(": ")
            found[monster, name].add(figures)
    return dict(found)


def melee(stats):
    return list(filter(None, (*stats.attacks, stats.rake)))


def was_rolled(monster, name, figures):
    return not rolled().get((monster, name), {NOT_ON_THE_SHEET}).isdisjoint([figures, "fails"])


def test_every_attack_of_every_monster_is_the_one_that_was_rolled_or_the_one_that_is_printed():
    every = [(name, r.stats, attack) for name, r in readings().items() for attack in melee(r.stats)]
    neither = {
        (monster, attack.name): attack.figures
        for monster, stats, attack in every
        if not was_rolled(monster, attack.name, attack.figures)
        and not _is_printed(monster, stats, attack)
    }
    assert len(every) > 1250
    assert neither == {}


def test_every_monsters_attack_says_what_was_rolled_wherever_it_differs():
    wrong = {
        (monster, attack.name): (attack.figures, attack.on_sheet)
        for monster, reading in readings().items()
        for attack in melee(reading.stats)
        if not was_rolled(monster, attack.name, attack.on_sheet or attack.figures)
        or attack.on_sheet == attack.figures
    }
    assert wrong == {}


def test_every_line_of_the_printed_table_is_for_an_attack_that_exists():
    found = {
        (monster.casefold(), attack.name.casefold())
        for monster, reading in readings().items()
        for attack in melee(reading.stats)
    }
    found |= {(monster.casefold(), "grapple") for monster in readings()}
    assert PRINTED.keys() - found == set()


def test_nearly_every_monsters_attack_is_the_one_that_is_printed():
    """The SRD gives these no single melee attack, or none in a form that `_is_printed` finds."""
    every = [(name, r.stats, attack) for name, r in readings().items() for attack in melee(r.stats)]
    assert {each[0] for each in every if not _is_printed(*each)} == {
        "Athach", "Devastation Beetle", "Devastation Scorpion", "Elephant", "Giant Ant, Soldier",
        "Gray Render Zombie", "Satyr", "Three-Headed Sirrush", "Werebear, Human Form",
        "Wyvern Zombie",
    }  # fmt: skip


def test_the_fingerprints_are_those_of_the_bestiary():
    assert fingerprints.TABLE.read_text(encoding="utf-8") == fingerprints.table()


def with_more(actor, *items):
    return actor | {"items": [*actor["items"], *items]}


def test_no_monster_is_edited_by_feats_that_leave_its_attacks_alone():
    alertness = feat("Alertness", changes=[["2", "skill", "skill.lis", "untyped"]])
    for monster, actor in bestiary().items():
        stats = read_sheet(with_more(actor, feat("Run", featType="feat"), alertness)).stats
        assert stats.attacks == readings()[monster].stats.attacks, monster


def test_a_dragon_that_is_given_snatch_keeps_its_printed_bite():
    """The SRD's adult red has Strength 33, and bites at +31 for 2d8. Weapon Focus adds 1."""
    stats = read_sheet(with_more(bestiary()["Red Dragon, Adult"], feat("Snatch"))).stats
    bite = next(attack for attack in stats.attacks if attack.name == "Bite")
    assert stats.has("snatch")
    assert (bite.figures, bool(bite.on_sheet)) == ("+32 (2d8+11)", True)
    assert LOST_CORRECTIONS not in [one.name for one in stats.uncounted]


@pytest.mark.parametrize(
    ("monster", "added", "is_named"),
    [
        ("Red Dragon, Adult", feat("Improved Natural Attack (Bite)"), True),
        ("Red Dragon, Adult", feat("Keen", changes=[["1", "attack", "attack", "untyped"]]), True),
        ("Wolf", feat("Improved Natural Attack (Bite)"), False),
    ],
)
def test_an_edit_that_costs_a_monster_its_corrections_is_named(monster, added, is_named):
    stats = read_sheet(with_more(bestiary()[monster], added)).stats
    assert not any(attack.on_sheet for attack in stats.attacks)
    assert (LOST_CORRECTIONS in [one.name for one in stats.uncounted]) == is_named


def test_every_edited_monster_has_the_attacks_that_were_rolled():
    wrong = {}
    for monster, actor in bestiary().items():
        stats = read_sheet(with_more(actor, feat("Scaly", featType="trait"))).stats
        has_none = not any(name == monster for name, _ in rolled())
        for attack in [] if has_none else melee(stats):
            if attack.on_sheet or not was_rolled(monster, attack.name, attack.figures):
                wrong[monster, attack.name] = attack.figures, attack.on_sheet
    assert wrong == {}


def with_item(monster, name, type, **system):
    actor = deepcopy(bestiary()[monster])
    item = next(one for one in actor["items"] if (one["name"], one["type"]) == (name, type))
    item["system"] |= system
    return actor


def first_figures(actor, name):
    return next(attack.figures for attack in read_sheet(actor).stats.attacks if attack.name == name)


@pytest.mark.parametrize(
    ("actor", "bite"),
    [
        (lambda: edited(bestiary()["Babau"], {"abilities.str": ability(23)}), "+13 (1d6+6)"),
        (lambda: edited(bestiary()["Babau"], {"attributes.bab.total": 8}), "+13 (1d6+5)"),
        (lambda: with_item("Babau", "Bite", "attack", attackBonus="-5"), "+7 (1d6+5)"),
        (lambda: with_item("Babau", "Claw", "attack", enh=1), "+12 (1d6+5)"),
        (lambda: with_item("Babau", "Cleave", "feat", changeFlags={"x": True}), "+12 (1d6+5)"),
    ],
)
def test_an_edit_leaves_a_monster_what_its_sheet_rolls(actor, bite):
    assert first_figures(actor(), "Bite") == bite


def test_editing_a_weapons_attack_leaves_the_natural_ones_as_printed():
    actor = with_item("Werebear, Hybrid Form", "Greataxe", "attack", attackBonus="5")
    assert first_figures(actor, "Greataxe") == "+13 (3d6+13)"
    assert first_figures(actor, "Claw") == "+13 (1d6+9)"


def test_wounds_buffs_and_a_new_name_are_not_edits():
    fields = {"attributes.hp.value": 3, "abilities.str.total": 25, "abilities.str.mod": 7}
    babau = edited(bestiary()["Babau"], fields) | {"name": "Zgryz"}
    babau["items"].append(buff("Bull's Strength"))
    assert first_figures(babau, "Bite") == "+9 (1d6+3)"


@pytest.mark.parametrize(
    ("monster", "name", "figures"),
    [
        ("Mu Spore", "Tentacle", "+31 (2d6+13)"),
        ("Magmin", "Touch", "+4 (1d8 fire)"),
        ("Magmin", "Slam", "+4 (1d3+3)"),
        ("Werebear, Bear Form", "Claw", "+13 (1d8+9)"),
        ("Winter Wolf", "Bite", "+9 (1d8+6, 1d6 cold)"),
        ("Azer", "Warhammer", "+3 (1d8+1, 1 fire)"),
        ("Fire Elemental, Huge", "Slam", "+17 (2d8+4, 2d8 fire)"),
    ],
)
def test_as_printed(monster, name, figures):
    assert first_figures(bestiary()[monster], name) == figures


@pytest.mark.parametrize(
    ("monster", "named"), [("Winter Wolf", "Freezing bite"), ("Ankheg", "Acid")]
)
def test_energy_is_named_only_while_it_is_not_dealt(monster, named):
    actor = bestiary()[monster]
    changed = read_sheet(edited(actor, {"attributes.bab.total": 9})).stats.attacks[0]
    assert (changed.energy, changed.effects) == ((), (named,))
    assert readings()[monster].stats.attacks[0].effects == ()


def test_what_the_srd_prints_and_the_sheet_lacks_is_supplied():
    def of(word):
        return next(
            r.stats for name, r in readings().items() if set(word.split()) <= set(words(name))
        )

    def energy(word):
        return [(kind, str(dice)) for kind, dice in of(word).attacks[0].energy]

    assert of("wisp").attacks[0].damage_type == "electricity"
    assert (energy("ankheg"), energy("zelekhut")) == ([("acid", "1d4")], [("electricity", "1d6")])
    assert [energy(f"{kind} mephit") for kind in ("ice", "steam", "water")] == [
        [("cold", "1d4")],
        [("fire", "1d4")],
        [],
    ]
    assert "true seeing" in of("marilith").traits
    assert any("energy" in one.name for one in of("iron golem").uncounted)
