"""When a creature's turn begins, and what it is until then."""

from tests.support import sheets


def test_a_creature_that_joins_the_fight_is_flat_footed_until_its_turn(t):
    t.add("latecomer", sheets.orc(), (1, 1))
    t.combat["combatants"].append({"token": "latecomer", "initiative": 1})
    t.connect()
    assert "Is flat-footed" in t.hud("latecomer")["lines"]
    t.next_turn(3)
    assert "Is flat-footed" not in t.hud("latecomer")["lines"]


def test_the_surprised_stay_so_through_the_surprise_round(t):
    t.end_combat()
    t.does("fighter", "surprise")
    t.fight("fighter", "wolf", past_the_first_round=False)
    t.next_turn()
    t.move("wolf", (6, 5))
    assert (t.prompts(), "Is surprised" in t.hud("fighter")["lines"]) == ([], True)
    t.next_turn()
    assert "Is surprised" not in t.hud("fighter")["lines"]


def test_a_turn_taken_early_on_a_shared_count_is_a_whole_turn_and_only_one(t):
    t.combatant("orc")["initiative"] = t.combatant("wolf")["initiative"]
    t.combat["combatants"].sort(key=lambda combatant: -combatant["initiative"])
    t.send(t.sync(combats=t.combats()))
    t.dice = {"touch$": 1, "attack$": 1}
    t.move("orc", (5, 6))
    t.answer("Attack", by="alice")
    t.does("orc", "trip", "fighter")

    t.next_turn()
    assert t.act("orc", "trip", "fighter")["refusal"] == "Orc has no more attacks this turn."

    t.next_turn(2)
    t.move("orc", (5, 12))
    assert len(t.questions("alice")) == 1
