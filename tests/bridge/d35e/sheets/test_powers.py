"""The attacker's side of a blow: typed damage, weapon abilities, spells and training."""

import pytest

from overbear_bridge.d35e.sheets import read_sheet
from overbear_rules.model.modifiers import total
from overbear_rules.model.size import Size
from tests.support.rulebook import RULEBOOK
from tests.support.sheet_builder import attack, buff, feat, item, natural, sheet, trimmed, weapon

BURST = "1d6+(((@critMult))-(1))d10"


def read(*items, name="Somebody", **facts):
    return read_sheet(trimmed(sheet(name, *items, **facts)))


def first(*items, **facts):
    return read(*items, **facts).stats.attacks[0]


def numbers(blow):
    return total(blow.bonus), str(blow.damage)


def energy(blow):
    return [(part.name, str(part.dice)) for part in blow.energy]


def with_parts(*parts):
    return attack("Longsword", damage={"parts": [["1d8", "S", ""], *parts]})


def enhanced(*abilities, **system):
    items = [
        {"name": name, "system": {"enhancementType": "weapon", "weaponData": data}}
        for name, data in abilities
    ]
    return weapon("Longsword", enh=1, enhancements={"items": items}, **system)


FLAMING = ("Flaming", {"damageRoll": "1d6", "damageTypeId": "energy-fire"})
OPTIONAL = {"damageRoll": "2d6", "optionalDamage": True}


@pytest.mark.parametrize(
    ("part", "dice", "properties", "effects"),
    [
        (["1d6", "Feuer", "energy-fire"], [("fire", "1d6")], (), ()),
        (["1", "Acid", ""], [("acid", "1")], (), ()),
        ([BURST, "", "energy-electric"], [("electricity", "1d6")], ("shocking burst",), ()),
        (["1d6 + (@critMult - 1)d10", "Cold", ""], [("cold", "1d6")], ("icy burst",), ()),
        (["(((@critMult))-(1))d10", "Sonic", ""], [], ("thundering",), ()),
        ([BURST, "Acid", ""], [("acid", "1d6")], (), ("d10 Acid on a critical hit",)),
        (["(@cl)d6", "Fire", ""], [], (), ("(@cl)d6 Fire",)),
        (["1d4", "Con", ""], [], (), ("1d4 Con",)),
    ],
)
def test_a_second_damage_part_keeps_its_kind(part, dice, properties, effects):
    blow = first(with_parts(part))
    assert (str(blow.damage), str(blow.extra_damage)) == ("1d8", "0")
    assert (energy(blow), blow.properties, blow.effects) == (dice, properties, effects)


def test_an_attacks_own_damage_may_be_energy():
    touch = natural("Touch", damage={"parts": [["2d8", "", "energy-electric"]]})
    assert first(touch).damage_type == "electricity"


@pytest.mark.parametrize("parts", [[["1d6", "Str", ""]], [["", "", ""]], []])
def test_a_touch_that_takes_no_hit_points_deals_none_and_is_named(parts):
    blow = first(natural("Touch", damage={"parts": parts}), strength=18)
    assert (str(blow.damage), len(blow.effects)) == ("0", 1)


def test_a_flaming_weapon_burns_once_with_or_without_its_attack_item():
    for rolls in ([], [with_parts(["1d6", "Fire", "energy-fire"])]):
        blow = first(enhanced(FLAMING), *rolls)
        assert (energy(blow), blow.effects) == ([("fire", "1d6")], ())


def test_an_enhancement_that_the_attack_item_does_not_roll_is_named():
    blow = first(enhanced(FLAMING), with_parts())
    assert (energy(blow), blow.effects) == ([], ("Flaming",))


@pytest.mark.parametrize(
    ("name", "properties", "bane", "effects"),
    [
        ("Holy", ("holy",), (), ()),
        ("Ghost Touch, Weapon", ("ghost touch",), (), ()),
        ("Bane of Giants", ("bane",), ("giant",), ()),
        ("Bane of Monstrous Humanoids", ("bane",), ("monstrous humanoid",), ()),
        ("Bane of Humanoids (Elves)", ("bane",), ("humanoid and elf",), ()),
        ("Evil Outsider Bane", ("bane",), ("outsider and evil",), ()),
        ("Bane of Humanoids", (), (), ("Bane of Humanoids",)),
        ("Wounding", (), (), ("Wounding",)),
        ("+1 Weapon Enhancement", (), (), ()),
    ],
)
def test_an_ability_is_played_or_named(name, properties, bane, effects):
    from_weapon = first(enhanced((name, OPTIONAL)))
    from_attack = first(attack("Longsword", "1d8", enh=1, conditionals=[{"name": name}]))
    for blow in (from_weapon, from_attack):
        assert (blow.properties, blow.bane, blow.effects) == (properties, bane, effects)
        assert (str(blow.damage), str(blow.extra_damage)) == ("1d8+1", "0")


def test_an_unidentified_weapons_abilities_are_named_and_not_played():
    sword = enhanced(FLAMING, ("Vorpal", {}), identified=False, properties={"spd": True})
    for rolls in ([], [attack("Longsword", "1d8", conditionals=[{"name": "Holy"}])]):
        blow = first(sword, *rolls)
        assert (blow.energy, blow.properties) == ((), ())
        assert blow.effects == ("Flaming", "Vorpal", *["Holy"] * len(rolls), "Speed")


def test_a_holy_avenger_is_at_its_best_for_a_paladin():
    more = "(@classes.paladin.level > 0 ? 3 : 0)"
    data = {"damageRoll": "1d8", "damageFormula": more, "attackFormula": more}
    sword = weapon("Holy Avenger", enh=2, baseWeaponType="Longsword", weaponData=data)
    plain, holy = first(sword), first(sword, item("class", "Paladin", levels=1))
    assert (numbers(plain), plain.properties) == ((2, "1d8+2"), ())
    assert (numbers(holy), holy.properties) == ((5, "1d8+5"), ("holy",))


def test_alchemical_silver_takes_1_from_damage():
    silver = {"name": "Alchemical Silver", "system": {"isAlchemicalSilverEquivalent": True}}
    assert str(first(weapon("Longsword", material=silver)).damage) == "1d8-1"


@pytest.mark.parametrize(
    ("spell", "own", "expected"),
    [
        (buff("Magic Weapon"), {"masterwork": True}, (1, "1d8+1")),
        (buff("Magic Weapon, Greater +3"), {"enh": 1}, (3, "1d8+3")),
        (buff("Magic Weapon, Greater", level=11), {}, (2, "1d8+2")),
        (buff("Magic Weapon"), {"enh": 4}, (4, "1d8+4")),
    ],
)
def test_magic_weapon_does_not_stack_with_an_enhancement(spell, own, expected):
    blow = first(weapon("Longsword", **own), spell)
    assert (numbers(blow), blow.counts_as) == (expected, ("magic",))


def test_magic_fang_is_on_one_natural_attack_or_else_the_fists():
    fang = buff("Magic Fang, Greater", level=8)
    body = natural("Claw", "1d4"), natural("Bite", "1d6", primaryAttack=False)
    reading = read(*body, fang, buff("Magic Weapon"))
    assert list(map(numbers, reading.stats.attacks)) == [(2, "1d4+2"), (-5, "1d6")]
    assert "magic fang" in reading.guessed
    fists = read(fang).stats.unarmed
    assert (numbers(fists), fists.counts_as) == ((2, "1d3+2"), ("magic",))


@pytest.mark.parametrize(
    ("row", "expected", "effects"),
    [
        (["attack", "", "", "featAttackBonus", "2"], (2, "1d8"), ()),
        (["attack", "mwak", "", "featDamageBonus", "+3"], (0, "1d8+3"), ()),
        (["attack", "rwak", "", "featAttackBonus", "2"], (0, "1d8"), ()),
        (["attackOptional", "", "", "featAttackBonus", "2"], (0, "1d8"), ()),
        (["attack", "", "@size > 0", "featAttackBonus", "2"], (0, "1d8"), ("Knack",)),
        (["attack", "", "", "featDamageBonus", "@level"], (0, "1d8"), ("Knack",)),
    ],
)
def test_an_automatic_row_is_counted_or_named(row, expected, effects):
    blow = first(weapon("Longsword"), feat("Knack", combatChanges=[row]))
    assert (numbers(blow), blow.effects) == (expected, effects)


def test_a_typed_bonus_takes_the_place_of_a_familys_finesse():
    rat = {"name": "Rat", "kind": "animal", "size": "tiny", "strength": 2, "dexterity": 15}
    rat["type"] = "character"
    assert total(first(natural("Bite", "1d3"), **rat).bonus) == 4
    assert total(first(natural("Bite", "1d3", attackBonus="6"), **rat).bonus) == 4


def test_a_typed_bonus_counts_with_the_feats_that_d35e_applies_and_no_others():
    cat = {"size": "tiny", "strength": 3, "dexterity": 15}
    claw = natural("Claw", "1d2", attackBonus="6", finesseable=True)
    row = ["attack", "", "@item.finesseable", "$item.ability.attack", "dex"]
    assert total(first(claw, feat("Weapon Finesse"), feat("Weapon Focus (Claw)"), **cat).bonus) == 4
    assert total(first(claw, feat("Weapon Finesse", combatChanges=[row]), **cat).bonus) == 10


def test_an_attack_with_no_ability_adds_none():
    sting = natural("Sting", "1d4", ability={"attack": ""})
    assert total(first(sting, strength=14, base_attack=1).bonus) == 1


def test_a_monster_that_is_not_the_compendiums_is_as_d35e_rolls_it():
    bite = natural("Bite", "sizeNaturalRoll(2,@size,@critMult)")
    hydra = {"name": "Hydra", "kind": "magicalBeast", "size": "huge", "strength": 23}
    assert first(bite, **hydra).figures == "+4 (2d6+9)"
    played = first(bite, type="character", **hydra)
    assert (played.figures, played.on_sheet) == ("+4 (1d8+6)", "+4 (2d6+9)")


def test_such_a_monster_gains_a_missing_attack_only_if_it_has_none():
    unicorn = {"name": "Unicorn", "kind": "magicalBeast"}
    assert [one.name for one in read(natural("Hoof", "1d4"), **unicorn).stats.attacks] == ["Hoof"]
    assert (first(**unicorn).name, first(**unicorn).on_sheet) == ("Horn", "\N{EM DASH}")


@pytest.mark.parametrize(("level", "given", "due"), [(1, 1, 1), (3, 2, 1), (6, 3, 2), (9, 3, 3)])
def test_divine_favor_gives_1_for_each_three_levels(level, given, due):
    rows = [["1 + floor(@item.level / 3)", "", target, "luck"] for target in ("attack", "wdamage")]
    totals = {"attributes.attack.general": given, "attributes.damage.weapon": given}
    blow = first(weapon("Longsword"), buff("Divine Favor", *rows, level=level), fields=totals)
    assert numbers(blow) == (due, f"1d8+{due}")


def test_sneak_attack_dice():
    rogue = read(item("class", "Rogue", levels=10), fields={"attributes.sneakAttackDiceTotal": 7})
    assert (rogue.stats.sneak_attack, rogue.stats.rogue_level) == (7, 10)
    assert read(feat("Sneak Attack +3d6")).stats.sneak_attack == 3
    babau = read(name="Babau", kind="outsider")
    assert (babau.stats.sneak_attack, "sneak attack" in babau.guessed) == (2, True)


def test_levels_stack_for_improved_uncanny_dodge():
    classes = item("class", "Barbarian", levels=5), item("class", "Rogue", levels=4)
    assert read(*classes).stats.uncanny_level == 9
    assert read(classes[1]).stats.uncanny_level == 0


def test_haste_is_an_active_buff():
    assert "hasted" in read(buff("Haste")).stats.traits
    assert "hasted" in read(buff("Boots", changeFlags={"hasted": True})).stats.traits
    assert "hasted" not in read(buff("Haste", active=False), feat("Haste")).stats.traits


def test_a_favored_enemy_counts_once_it_is_chosen():
    unset = feat("Favored Enemy (No Enemy Set, +2)")
    chosen = feat("Favored Enemy (Undead, +4)"), feat("Favored Enemy (Orcs, +2)")
    stats = read(unset, *chosen).stats
    assert stats.favored_enemies == (("undead", 4), ("humanoid and orc", 2))
    assert stats.unarmed.effects == (unset["name"],)


@pytest.mark.parametrize(("size", "feet"), [("med", None), ("lg", 10), ("huge", 15), ("col", 30)])
def test_a_dragons_bite_reaches_as_if_it_were_larger(size, feet):
    body = natural("Bite", "2d8"), natural("Claw", "2d6", primaryAttack=False)
    bite, claw = read(*body, name="Red Dragon", kind="dragon", size=size).stats.attacks
    assert (bite.reach, claw.reach) == (feet, None)


def test_a_hydra_has_an_attack_of_opportunity_for_each_head():
    fields = {"attributes.hd.total": 7}
    stats = read(name="Hydra", kind="magicalBeast", dexterity=12, fields=fields).stats
    extra = (a.extra_aoos(stats) for a in RULEBOOK.abilities_of(stats) if a.extra_aoos)
    assert ("combat reflexes" in stats.feats, 1 + sum(extra) + stats.extra_aoos) == (True, 7)


def test_a_weapon_keeps_its_size_and_enhancement():
    club = weapon("Greatclub", enh=2, weaponData={"damageRoll": "1d10", "size": "med"})
    (ogres,), (mans,) = read(club, size="lg").items, read(club, size="sm", type="character").items
    assert (ogres.size, ogres.enhancement, mans.size) == (Size.LARGE, 2, Size.MEDIUM)
