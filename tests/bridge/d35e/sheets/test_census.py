"""The monsters that have a maneuver or something that follows one, played against the SRD."""

from dataclasses import replace

import pytest

from overbear_rules.model.particulars import with_particulars
from tests.bridge.d35e.sheets.agreement import readings
from tests.bridge.d35e.sheets.bouts import faults_of
from tests.bridge.d35e.sheets.census import names_told, shortfalls, with_a_common_ability
from tests.bridge.d35e.sheets.specials import specials

LEFT_TO_THE_GM = {
    "Bebilith": ["rend armor"],
    "Brachyurus": ["savage"],
    "Choker": ["silencing grip"],
    "Chuul": ["paralytic tentacles"],
    "Devastation Scorpion": ["squeeze"],
    "Marilith": ["fortitude save against its coils"],
    "Mimic": ["adhesive"],
    "Nightwalker": ["crush item"],
    "Phaethon": ["fiery overrun"],
    "Pseudonatural Troll": ["rotting constriction"],
    "Roper": ["drag"],
}


def test_all_but_a_few_are_played_in_full():
    assert (len(with_a_common_ability()), len(specials())) == (255, 259)
    short = shortfalls()
    assert short.keys() == LEFT_TO_THE_GM.keys(), short


@pytest.mark.parametrize("monster", LEFT_TO_THE_GM)
def test_what_is_not_played_is_named(monster):
    assert set(LEFT_TO_THE_GM[monster]) <= set(names_told(readings()[monster]))


@pytest.mark.parametrize(
    ("monster", "ability", "wrong", "fault"),
    [
        ("Purple Worm", "swallow whole", {"swallow whole.damage": "2d8+11"}, "no 2d8+12"),
        ("Purple Worm", "swallow whole", {"swallow whole.ac": "18"}, "no against 17"),
        (
            "Behir",
            "swallow whole",
            {"swallow whole.largest": "large"},
            "works on a foe above medium",
        ),
        ("Elephant", "trample", {"trample attack.dc": "24"}, "no against 25"),
        ("Red Dragon, Adult", "crush", {"crush.largest": "tiny"}, "fails on a small foe"),
        ("Hezrou", "improved grab", {"improved grab.hits": "1"}, "one hit is enough"),
        ("Squid", "improved grab", {"improved grab.deals": "none"}, "no bite follows"),
        ("Behir", "rake", {"rake.claws": "2"}, "does not make 6 attacks"),
    ],
)
def test_the_census_notices_a_wrong_number(monster, ability, wrong, fault):
    reading = readings()[monster]
    (special,) = (one for one in specials()[monster] if one.name == ability)
    spoilt = replace(reading, stats=with_particulars(reading.stats, wrong))
    assert fault in faults_of(spoilt, special)


@pytest.mark.parametrize(
    "monster", ["Stirge", "Troll", "Lion", "Earth Elemental, Small", "Five-Headed Hydra", "Roc"]
)
def test_the_census_notices_an_ability_that_is_missing(monster):
    reading = readings()[monster]
    plain = replace(reading, stats=replace(reading.stats, traits=frozenset(), feats=frozenset()))
    assert any(faults_of(plain, special) for special in specials()[monster])
