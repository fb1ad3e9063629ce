"""The whole of D35E's bestiary, against the SRD."""

import pytest

from overbear_bridge.d35e.sheets import Speeds, read_sheet
from overbear_rules.model.size import Size
from overbear_rules.model.stats import DamageReduction, Flight
from tests.bridge.d35e.sheets import agreement
from tests.bridge.d35e.sheets.agreement import readings
from tests.bridge.d35e.sheets.srd import bestiary
from tests.support.sheet_builder import edited, trimmed


@pytest.mark.parametrize(
    ("measure", "compared", "rate"),
    [
        (agreement.reach, 600, 0.98),
        (agreement.reach_of_an_attack, 105, 0.98),
        (agreement.maneuverability, 250, 0.98),
        (agreement.attack_bonus, 550, 0.85),
        (agreement.trip_modifier, 10, 1),
        (agreement.grapple, 600, 0.98),
        (agreement.improved_grab, 85, 0.98),
        (agreement.damage_reduction, 175, 0.98),
        (agreement.damage, 400, 0.85),
    ],
)
def test_agrees_with_the_srd(measure, compared, rate):
    count, wrong = agreement.compare(measure)
    assert count >= compared
    assert 1 - len(wrong) / count >= rate, wrong


def test_every_monster_has_a_family_by_name_alone_and_by_source_alone():
    assert len(bestiary()) == 645
    for name, actor in bestiary().items():
        actor = edited(actor, {"details.alignment": "N"})  # A dragon's is guessed from its name.
        by_name = read_sheet(actor | {"_id": "copy"})
        source = {"compendiumSource": f"Compendium.D35E.bestiary.Actor.{actor['_id']}"}
        by_source = read_sheet(actor | {"_id": "copy", "name": "Zgryz", "_stats": source})
        assert by_name.family, name
        assert (by_source.family, by_source.stats) == (by_name.family, by_name.stats), name


def test_a_trimmed_sheet_reads_the_same():
    for name, actor in bestiary().items():
        assert read_sheet(trimmed(actor)) == readings()[name], name


@pytest.mark.parametrize(
    ("name", "legs"),
    [
        ("Wolf", 4), ("Wolf Skeleton", 4), ("Centaur", 4), ("Ogre", 2), ("Owlbear", 2),
        ("Werewolf, Human Form", 2), ("Werewolf, Hybrid Form", 2), ("Werewolf, Wolf Form", 4),
        ("Hill Giant Dire Wereboar Hybrid Boar Form", 2), ("Hound Archon", 2), ("Average Xorn", 3),
        ("Hill Giant Dire Wereboar Dire Boar Form", 4), ("Monstrous Spider, Medium", 8),
        ("Spider Eater", 2), ("Wyvern", 2), ("Red Dragon, Wyrm", 4), ("Purple Worm", 0),
        ("Worm that Walks", 2), ("Marilith", 0), ("Gelatinous Cube", 0), ("Shadow Mastiff", 4),
    ],
)  # fmt: skip
def test_legs(name, legs):
    assert readings()[name].stats.legs == legs


@pytest.mark.parametrize(
    ("name", "flight", "speeds"),
    [
        ("Air Elemental, Medium", Flight(False, "perfect"), Speeds(fly=100)),
        ("Shadow", Flight(False, "good"), Speeds(fly=40)),
        ("Griffon", Flight(True, "average"), Speeds(land=30, fly=80)),
        ("Wyvern Zombie", Flight(True, "clumsy"), Speeds(land=20, fly=60)),
        ("Shark, Large", None, Speeds(swim=60)),
    ],
)
def test_movement(name, flight, speeds):
    assert (readings()[name].stats.flight, readings()[name].speeds) == (flight, speeds)


@pytest.mark.parametrize(
    ("name", "weapon", "largest", "constrict"),
    [
        ("Owlbear", "claw", Size.MEDIUM, "None"),
        ("Lion", "bite", Size.MEDIUM, "None"),
        ("Choker", "tentacle", Size.LARGE, "1d3+3"),
        ("Constrictor Snake, Giant", "bite", Size.LARGE, "1d8+10"),
        ("Behir", "bite", Size.COLOSSAL, "2d8+8"),
        ("Couatl", "bite", Size.GARGANTUAN, "2d8+6"),
        ("Chuul", "claw", Size.MEDIUM, "3d6+5"),
        ("Marilith", "tail", Size.MEDIUM, "4d6+13"),
        ("Pit Fiend", "tail", Size.MEDIUM, "2d8+26"),
        ("Average Salamander", "tail", Size.LARGE, "2d6+1"),
        ("Octopus, Giant", "tentacle", Size.COLOSSAL, "2d8+6"),
        ("Octopus", "arm", Size.COLOSSAL, "None"),
    ],
)
def test_improved_grab(name, weapon, largest, constrict):
    (grab,) = [attack for attack in readings()[name].stats.attacks if attack.grabs]
    assert (grab.weapon.name, grab.grabs, str(grab.constrict)) == (weapon, largest, constrict)


def test_a_rake_is_kept_apart():
    lion = readings()["Lion"].stats
    assert [attack.name for attack in lion.attacks] == ["Claw", "Bite"]
    assert str(lion.rake.damage) == "1d4+2"


def test_traits():
    assert "untrippable" in readings()["Behir"].stats.traits
    assert "swarm" in readings()["Rat Swarm"].stats.traits
    assert "incorporeal" in readings()["Shadow"].stats.traits
    assert readings()["Shadow"].stats.strength is None
    assert readings()["Stirge"].stats.grapple_checks == 12
    assert readings()["Iron Golem"].stats.damage_reduction == (
        DamageReduction(15, ("adamantine",)),
    )
