"""House rules, loaded from their files and played at a table."""

import json

import pytest

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.results import results
from tests.house_rules.trial import BLINDS, HOUSE_RULES
from tests.support import sheets
from tests.support.rulebook import RULEBOOK


def house_section(t):
    sections = t.ask({"kind": "form", "form": "rulings"})["form"]["sections"]
    return next((section for section in sections if section["title"] == "House rules"), None)


def house_rulings(t):
    return {field["name"]: field["value"] for field in house_section(t)["fields"]}


def notice(t, topic):
    return [line["text"] for line in t.notices.pop(topic)["panel"]["lines"]]


def grasp(t):
    t.correct("orc", aoo="pass")
    t.dice = {"touch$": 15}
    t.does("fighter", "grapple", "orc")
    t.next_turn()
    t.dice = {"check:fighter": 20, "check:orc": 1, "damage": 4}


def test_a_new_maneuver_has_a_button_odds_and_a_card(t):
    """The touch hits on a 2 (+9 against 10), and the save fails below a 12 (+3 against 15)."""
    button = t.offers("fighter", "orc", by="alice")["sand"]
    assert button["label"] == "Throw sand at Orc"
    assert t.hud("fighter", "orc", kind="odds")["sand"]["success"] == pytest.approx(0.95 * 0.55)
    t.dice = BLINDS
    card = t.gm_card(t.ask(button["request"], by="alice")["exchange"])
    assert card["outcome"] == card["headline"] == "Fighter blinds Orc for a round."
    assert t.conditions("orc") == {"blind"}


def test_a_new_maneuver_can_be_a_standing_answer_to_an_aoo(t):
    assert t.correct("fighter", by="alice", aoo="sand")["refusal"] is None
    t.next_turn()
    t.dice = BLINDS
    t.move("orc", (9, 5))
    assert (t.prompts(), t.conditions("orc")) == ([], {"blind"})


def test_a_condition_ends_when_its_time_is_up(t):
    t.dice = BLINDS
    t.does("fighter", "sand", "orc")
    t.connect().next_turn()
    assert t.conditions("orc") == {"blind"}
    t.next_turn()
    assert t.conditions("orc") == set()


def test_a_round_of_blindness_does_not_cure_one_who_was_blind(t):
    t.set_condition("orc", "blind")
    t.dice = BLINDS
    assert t.act("fighter", "sand", "orc")["refusal"] == "Orc is blind already."
    t.does("fighter", "sand", "orc", anyway=True)
    t.connect().next_turn(2)
    assert t.conditions("orc") == {"blind"}
    assert t.creature("orc").marks == ()


def test_a_new_special_move_can_be_a_reversal_and_ask_a_question(t):
    grasp(t)
    hp = t.creature("orc").health.hp
    exchange = t.does("orc", "damage")
    t.answer("Headbutt", by="alice")
    assert t.questions("alice")[0]["text"] == "Does Fighter put <i>everything</i> into it?"
    t.answer("With a will", by="alice")
    assert (t.creature("orc").health.hp, t.creature("fighter").health.nonlethal) == (hp - 4, 1)
    assert "Orc is dazed." in t.gm_card(exchange)["outcome"]
    assert "dazed" in t.creature("orc").conditions


def test_a_new_feat_is_read_from_the_sheet_and_changes_the_roll_and_the_reaction(t):
    t.correct("orc", aoo="pass")
    t.dice = {"touch$": 15, "check:fighter": 1, "check:orc": 20}
    card = t.gm_card(t.does("fighter", "trip", "orc"))
    (check, _) = card["entries"][-1]["rolls"]
    assert check["total"] == 1 + 3 + 2
    assert "Low Sweep" in [part["label"] for part in check["parts"]]
    assert card["uncounted"] is None
    assert t.prompts() == []


def test_when_a_house_rule_is_taken_away_its_card_can_still_be_read_and_undone(t):
    t.correct("fighter", aoo="sand")
    t.dice = BLINDS
    exchange = t.does("fighter", "sand", "orc")
    t.rulebook = RULEBOOK
    t.connect()
    assert t.gm_card(exchange)["outcome"] == "Fighter blinds Orc for a round."
    assert t.about(exchange, "undo")["refusal"] is None
    assert t.conditions("orc") == set()
    t.next_turn()
    t.move("orc", (9, 5))
    assert [question["text"] for question in t.questions("alice")] == ["Fighter may strike."]


def test_a_maneuver_that_provokes_is_ended_by_a_wound(t):
    t.next_turn()
    t.dice = {"attack$": 15, **BLINDS}
    exchange = t.does("orc", "sand", "fighter")
    labels = [button["label"] for button in t.questions("alice")[0]["groups"][0]["buttons"]]
    assert "Throw sand" in labels
    t.answer("Attack", by="alice")
    assert t.gm_card(exchange)["outcome"] == "Throw sand: Orc is stopped short."
    assert t.conditions("fighter") == set()


def test_the_dc_that_a_monster_sets_is_kept_from_the_players(t):
    t.correct("fighter", aoo="pass")
    t.next_turn()
    t.dice = BLINDS
    exchange = t.does("orc", "sand", "fighter")
    public = t.table.history.get(exchange).public_card
    assert t.gm_card(exchange)["entries"][-1]["rolls"][1]["total"] == 15
    assert public.entries[-1].rolls[1].total is None


def test_an_override_replays_a_house_rule(t):
    t.dice = BLINDS
    exchange = t.does("fighter", "sand", "orc")
    assert t.about(exchange, "override", inputs={"sand/save": {"faces": [12]}})["refusal"] is None
    assert t.gm_card(exchange)["outcome"] == "Orc blinks the sand away."
    assert t.conditions("orc") == set()


def test_a_question_has_a_standing_answer_in_the_players_dialog(t):
    form = t.ask({"kind": "form", "form": "creature", "token": "fighter"}, by="alice")["form"]
    (field,) = (f for f in form["sections"][-1]["fields"] if f["name"] == "butt_hard")
    assert field["label"] == "Butt <b>hard</b>"
    assert [choice["label"] for choice in field["choices"]] == ["Ask", "With a will", "No"]
    t.correct("fighter", by="alice", butt_hard="no", reversal="headbutt")
    grasp(t)
    assert "Orc is dazed." in t.gm_card(t.does("orc", "damage"))["outcome"]
    assert (t.prompts(), t.creature("fighter").health.nonlethal) == ([], 0)


def test_a_trait_is_read_from_the_sheet_or_corrected_and_brings_its_maneuver(t):
    assert "shove" not in t.offers("fighter", "orc")
    assert t.act("fighter", "shove", "orc")["refusal"] == "Fighter does not have that ability."
    t.correct("fighter", brute="yes")
    t.add("orc", sheets.orc("Brute"), (6, 5))
    t.edited("orc")
    assert t.offers("fighter", "orc")["shove"]["lead"]
    assert "shove" in t.offers("orc", "fighter")


# Rulings


def test_the_gm_sees_what_is_loaded_and_its_rulings(t):
    section = house_section(t)
    assert section["lines"][0] == (
        "sand_in_the_eyes adds the maneuver “Throw sand”, the feat “Dirty Fighting”, "
        "the ruling “Save against sand”."
    )
    assert notice(t, "house-rules") == section["lines"]
    assert "house-rules" not in t.connect().notices
    assert [(f["label"], [c["label"] for c in f["choices"]]) for f in section["fields"]] == [
        ("Save against sand", []),
        ("Brutes scorch", ["Yes", "No"]),
        ("A shove is", ["Plain", "Mighty"]),
    ]


def test_a_ruling_is_stored_and_read_by_the_procedure(t):
    """5+3 makes DC 8."""
    t.rule(sand_dc="8", brutes_scorch="true", shove_is="mighty")
    t.connect().rule(reversals="false")
    assert house_rulings(t) == {"sand_dc": "8", "brutes_scorch": "true", "shove_is": "mighty"}
    t.dice = {"touch$": 15, "save$": 5}
    assert t.gm_card(t.does("fighter", "sand", "orc"))["outcome"] == "Orc blinks the sand away."


@pytest.mark.parametrize("text", ["4", "31", "hard", "", "true"])
def test_a_ruling_refuses_a_number_that_it_does_not_allow(t, text):
    reply = t.ask({"kind": "save", "form": "rulings", "values": {"sand_dc": text}})
    assert reply["refusal"] == "Save against sand: enter a whole number from 5 to 30."


def test_a_card_is_copied_as_a_scenario_with_its_house_rulings(t):
    t.rule(sand_dc="8")
    t.dice = {"touch$": 15, "save$": 5}
    file = json.loads(t.about(t.does("fighter", "sand", "orc"), "scenario")["clipboard"])
    (step,) = results(running.play(scenario_from(file, rulebook=HOUSE_RULES)))["steps"]
    assert step["outcome"] == "orc blinks the sand away."


# Taking them away


def without_house_rules(t):
    t.rulebook = RULEBOOK
    return t.connect()


def test_the_gm_is_told_once_of_what_is_no_longer_loaded(t):
    assert notice(without_house_rules(t), "house-rules")[0].startswith(
        "No longer loaded, and so not played: sand_in_the_eyes, brute, headbutt, low_sweep."
    )
    assert "house-rules" not in t.connect().notices
    assert house_section(t) is None


def test_rulings_and_corrections_do_no_harm_meanwhile_and_come_back_with_their_file(t):
    t.rule(sand_dc="8")
    t.correct("fighter", brute="yes", aoo="sand", butt_hard="no")
    without_house_rules(t).rule(reversals="false")
    assert t.correct("fighter", legs="4")["refusal"] is None
    assert not t.creature("fighter").stats.traits & {"brute"}
    t.correct("orc", aoo="pass")
    t.dice = {"touch$": 1}
    file = json.loads(t.about(t.does("fighter", "trip", "orc"), "scenario")["clipboard"])
    assert scenario_from(file).situation.rulings.reversals is False
    assert t.table.unknown_ids == []

    t.rulebook = HOUSE_RULES
    assert house_rulings(t.connect())["sand_dc"] == "8"
    assert "shove" in t.offers("fighter", "orc")


def test_a_stored_value_that_a_ruling_no_longer_allows_gives_way_to_its_default(t):
    rulings = t.table.world.settings.rulings.but({"sand_dc": "hard", "shove_is": True})
    t.table.world.change_settings(rulings=rulings)
    t.edited("orc")
    assert house_rulings(t.connect()) == {
        "sand_dc": "15",
        "brutes_scorch": "false",
        "shove_is": "plain",
    }


def test_a_condition_still_wears_off(t):
    t.dice = BLINDS
    t.does("fighter", "sand", "orc")
    without_house_rules(t).next_turn(2)
    assert (t.conditions("orc"), t.creature("orc").marks) == (set(), ())


def test_an_open_act_is_ended_with_the_act_that_is_queued_behind_it(t):
    t.next_turn()
    first = t.does("orc", "sand", "fighter")
    t.does("fighter", "sand", "orc")
    assert t.prompts("alice")
    assert without_house_rules(t).prompts() == []
    assert t.gm_card(first)["tags"] == ["Cancelled"]
    assert any('This table\'s rules have no "sand".' in news for news in t.told("alice"))


def test_an_open_exchange_is_replayed_if_a_creature_in_it_has_lost_a_feat(t):
    """The answer that it had is gone, so that is asked again, and what came of it taken back."""
    grasp(t)
    t.does("orc", "damage")
    t.answer("Headbutt", by="alice")
    assert [prompt["title"] for prompt in without_house_rules(t).prompts("alice")] == ["Reversal"]
    assert "dazed" not in t.creature("orc").conditions


def test_an_open_question_is_withdrawn_and_what_had_landed_can_be_undone(t):
    t.add("fighter", sheets.fighter("Longsword"), (5, 5), owner="alice")
    t.edited("fighter")
    grasp(t)
    exchange = t.does("orc", "damage")
    t.answer("Headbutt", by="alice")
    assert "dazed" in t.creature("orc").conditions
    assert without_house_rules(t).prompts() == []
    assert t.about(exchange, "undo")["refusal"] is None
    assert "dazed" not in t.creature("orc").conditions


def test_an_open_aoo_is_still_asked_without_the_house_answer(t):
    t.next_turn()
    t.move("orc", (9, 5))
    (question,) = without_house_rules(t).questions("alice")
    assert "Throw sand" not in [button["label"] for button in question["groups"][0]["buttons"]]
    assert t.answer("Attack", by="alice")["refusal"] is None


@pytest.mark.parametrize("kind", ["review", "why", "scenario"])
def test_a_card_cannot_be_played_again_without_its_house_rule(t, kind):
    t.dice = BLINDS
    exchange = t.does("fighter", "sand", "orc")
    assert "rules" in without_house_rules(t).about(exchange, kind)["refusal"]
    assert t.conditions("orc") == {"blind"}
