"""A monster's own numbers, from their declaration to the sheet, the scenario and the dialog."""

import pytest

from overbear_bridge.d35e.sheets import particulars, read_sheet
from overbear_bridge.d35e.sheets.plans import FAMILIES
from overbear_bridge.scenario.building import creature_from
from overbear_bridge.scenario.creatures import CreatureSpec
from overbear_bridge.scenario.writing import creature_fields
from overbear_bridge.world.ability_corrections import correctable_abilities
from overbear_rules.entries.ability import Ability
from overbear_rules.model.dice import Dice
from overbear_rules.model.particulars import (
    ATTACKS,
    DICE,
    ENERGY,
    NUMBER,
    SIZE,
    YES_OR_NO,
    Particular,
    optional,
)
from tests.rules.table import fighter
from tests.support.rulebook import RULEBOOK
from tests.support.sheet_builder import attack, edited, natural, sheet

LARGEST = Particular("gnaw", "largest", SIZE, "-1")
DAMAGE = Particular("gnaw", "damage", DICE, "1d6+1.5*str")
DC = Particular("gnaw", "dc", NUMBER, "10+hd/2+str")
KIND = Particular("gnaw", "energy", optional(ENERGY))
TEETH = Particular("gnaw", "attacks", ATTACKS, lambda stats: stats.attacks[:1])
LOUD = Particular("gnaw", "loud", YES_OR_NO, "no")
ALL = (LARGEST, DAMAGE, DC, KIND, TEETH, LOUD)
GNAWING = RULEBOOK.plus(Ability("gnaw", "trait", particulars=ALL))
TABLE = """items: gnaw, chew
sheet: damage=damage dc=dc
wolf: damage=2d4+str~1d2+1.5*str
wolf/large+: energy=acid
wolf/old grey: no"""


def written(**fields):
    """Strength 14 and 4 Hit Dice."""
    spec = CreatureSpec.model_validate(fighter(weapon="bite", **fields), context=GNAWING)
    return creature_from(GNAWING, "it", spec)


def test_the_usual_values_follow_from_the_creature():
    stats = written(traits=["gnaw"]).stats
    assert [one.text_for(stats) for one in ALL] == ["small", "1d6+3", "14", "none", "bite", "no"]


def test_a_scenario_gives_its_own_values_and_is_written_back():
    own = {"Largest": "+1", "damage": "2d8 + Str - 1", "dc": 21.0, "energy": "Acid", "loud": True}
    creature = written(particulars={"Gnaw": own | {"attacks": ["claw"]}})
    values = [one.of(creature.stats) for one in ALL]
    assert values == ["large", Dice((8, 8), 1), 21, "acid", (), True]
    again = written(particulars=creature_fields(creature)["particulars"])
    assert again.stats == creature.stats
    assert creature.stats.has("gnaw")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("largest", "big", "not a size"),
        ("damage", "2d8+wis", "not a dice formula"),
        ("damage", "2d8-str", "not a dice formula"),
        ("dc", "1d6", "not a whole number"),
        ("dc", " ", "1 to 100 characters"),
        ("loud", "very", "not one of: yes, no"),
        ("damge", "1", "did you mean 'damage'"),
    ],
)
def test_a_value_that_cannot_be_is_refused(name, text, cause):
    with pytest.raises(ValueError, match=cause):
        written(particulars={"gnaw": {name: text}})


@pytest.mark.parametrize("faulty", [LARGEST, Particular("nibble", "damage", DICE)])
def test_a_faulty_declaration_is_refused(faulty):
    with pytest.raises(ValueError, match=faulty.key):
        RULEBOOK.plus(Ability("nibble", "trait", particulars=(faulty,)))


@pytest.fixture
def read(monkeypatch):
    table = particulars.table_from(TABLE.splitlines())
    monkeypatch.setattr(particulars, "tables", lambda: {"gnaw": table})

    def reading(name, *items, kind="animal", **fields):
        actor = sheet(name, natural("Bite", "1d6"), *items, kind=kind, strength=18, **fields)
        return read_sheet(edited(actor, {"attributes.hd.total": 7}), rulebook=GNAWING)

    return reading


def test_a_family_has_the_ability_by_its_size_and_name(read):
    wolf, large = read("Wolf"), read("Wolf", size="huge")
    assert (DAMAGE.text_for(wolf.stats), KIND.of(wolf.stats)) == ("2d4+4", None)
    assert (KIND.of(large.stats), "gnaw" in large.guessed) == ("acid", True)
    others = read("Grey Wolf, Old"), read("Wolf Zombie", kind="undead"), read("Boar")
    assert not any(other.stats.has("gnaw") for other in others)


@pytest.mark.parametrize(("dice", "damage"), [("3d6", "3d6+6"), ("1d2", "2d4+4")])
def test_the_sheets_item_comes_first_unless_it_is_the_compendiums_mistake(read, dice, damage):
    dc = {"dc": "12+@abilities.str.mod+floor(@attributes.hd.total/2)"}
    wolf = read("Wolf", attack("Chew", dice, actionType="save", save=dc))
    assert (DAMAGE.text_for(wolf.stats), DC.of(wolf.stats)) == (damage, 12 + 4 + 3)
    assert (DAMAGE.key in wolf.particulars_read) == (dice == "3d6")


@pytest.mark.parametrize("file", particulars.tables())
def test_each_file_speaks_of_what_exists(file):
    table = particulars.tables()[file]
    (ability,) = (a for a in RULEBOOK.abilities.values() if a.id.replace(" ", "-") == file)
    known = {one.name: one for one in ability.particulars}
    assert table.lines.keys() - FAMILIES.keys() == set()
    assert table.from_sheet.keys() <= known.keys()
    assert set(table.from_sheet.values()) <= {"damage", "dice", "energy", "dc"}
    for line in (line for lines in table.lines.values() for line in lines):
        for name, text in (line.facts or {}).items():
            assert all(known[name].checked(part) for part in text.split("~"))


def fields(t):
    form = t.ask({"kind": "form", "form": "creature", "token": "wolf"})["form"]
    return {f["name"]: f for section in form["sections"] for f in section["fields"]}


def test_the_gm_gives_the_ability_and_corrects_its_numbers(t):
    t.rulebook = GNAWING
    t.connect()
    assert DAMAGE.key not in fields(t)
    t.correct("wolf", gnaw="yes")
    assert (fields(t)[DAMAGE.key]["value"], fields(t)[DAMAGE.key]["tag"]) == ("1d6+1", "guessed")
    t.correct("wolf", **{DAMAGE.key: "2d6+Str", LARGEST.key: "huge"})
    t.connect()
    stats = t.creature("wolf").stats
    assert (DAMAGE.of(stats), LARGEST.of(stats)) == (Dice((6, 6), 1), "huge")
    refusal = t.correct("wolf", **{TEETH.key: "claw"})["refusal"]
    assert refusal == "Attacks: it has no attack called 'claw'"
    t.correct("wolf", gnaw="no")
    assert not t.creature("wolf").stats.has("gnaw")
    assert t.creature("wolf").stats.particulars == ()


def test_the_dialog_of_a_creature_with_every_ability_can_be_saved(t):
    t.correct("wolf", **dict.fromkeys(correctable_abilities(t.rulebook), "yes"))
    shown = {name: field["value"] for name, field in fields(t).items()}
    ask = {"kind": "save", "form": "creature", "token": "wolf", "shown": shown}
    assert len(shown) > 100
    assert t.ask(ask | {"values": shown | {"legs": "3"}})["refusal"] is None
    assert t.creature("wolf").stats.legs == 3
