"""A house rule that fails in play ends its exchange, is named, and costs nothing else."""

import json

import pytest

from overbear_bridge.house_rules import load_house_rules
from tests.house_rules.trial import written
from tests.support import sheets


@pytest.fixture
def load(t, tmp_path):
    def load(code):
        t.rulebook = load_house_rules([written(tmp_path, code)]).rulebook
        t.connect()

    return load


def kick(first, second="pass", more=""):
    """The two are lines 3 and 4 of its file."""
    return f"""
    def kick(attempt):
        {first}
        {second}
    ENTRIES = (
        Maneuver("kick", kick, as_aoo=True, {more}),
        Wording({{"maneuver.kick": "Kick", "ow": "{{who}} yelps.", "done": "Done."}}),
    )
    """


def told(t):
    (line,) = t.notices["house-rule:mine"]["panel"]["lines"]
    return line["text"]


FALLS = "yield from knock_down(attempt.target)"
FAULTS = [
    ("raise KeyError('a secret')", "line 4: KeyError: 'a secret'"),
    ("raise SystemExit", "line 4: SystemExit"),
    ("yield from kick(attempt)", ""),
    ("attempt.target.hp", "line 4: AttributeError: 'Combatant' object has no attribute 'hp'"),
    ("return None", "line 2: it must return an Outcome, not None"),
    ("return Outcome('Ow.')", "line 2: words(…) is needed, not a str"),
    ("return Outcome(words('o' + 'h'))", "line 2: its Wording lacks 'oh'"),
    ("yield from note('o' + 'w')", "line 4: the sentence 'ow' has {who}, but is given nothing"),
    ("yield from note('ow', who=1.5)", "line 4: {who} of 'ow' takes a creature"),
    ("yield words('done')", "line 4: it yields a Words; play each step with `yield from`"),
    ("while True: yield from note('done')", "line 2: it has not ended after 2000 steps"),
    ("yield from touch_attack(attempt, 2)", "line 4: modifiers(…) is needed, not an int"),
    ("yield from reflex_save(attempt.target, 1.5, attempt.actor)", "line 4: a DC must be"),
    ("yield from reflex_save(attempt.target, 15, attempt)", "line 4: a creature is needed"),
    ("yield from deal_damage(attempt.target, 'lots', attempt.actor)", "line 4: 'lots' is not"),
    ("yield from inflict(attempt.target, 'dead', attempt.actor)", "line 4: 'dead' is not one of"),
    ("yield from deal_damage(attempt.target, '1', attempt.actor, kind='hot')", "'hot' is not one"),
    ("yield from reflex_save(attempt.target, 100_001, attempt.actor)", "up to 100,000"),
    ("yield from Question('go_on').ask(attempt.actor, words('done'))", "is not among the ENTRIES"),
    ("return Outcome(words('ow', who=words('o' + 'h')))", "line 2: its Wording lacks 'oh'"),
    ("yield from touch_attack(attempt, modifiers(**{'boots': 1}))", "lacks 'mod.boots'"),
    ("Ruling('grit', True).value_for(attempt.actor)", "line 4: the ruling 'grit' is not among"),
]


@pytest.mark.parametrize(("line", "cause"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_ends_the_exchange_and_nothing_of_it_lands(t, load, line, cause):
    load(kick(FALLS, line))
    t.act("fighter", "kick", "orc", by="alice")
    assert told(t).startswith("The house rule “mine” failed: mine.py, ")
    assert cause in told(t)
    assert t.told("alice") == ["Ended early: Kick: Fighter → Orc The house rule “mine” failed."]
    assert "mine.py" not in json.dumps(t.for_players)
    assert (t.conditions("orc"), t.creature("fighter").marks, t.prompts()) == (set(), (), [])


def test_its_button_alone_has_no_odds(t, load):
    load(kick("1 / 0"))
    odds = t.hud("fighter", "orc", kind="odds")
    assert "kick" not in odds
    assert {"trip", "sunder", "feint"} <= odds.keys()


def test_what_landed_before_a_prompt_stays_and_can_be_undone(t, load):
    load(
        """
        GO_ON = Question("go_on")
        def kick(attempt):
            yield from knock_down(attempt.target)
            if not (yield from GO_ON.ask(attempt.actor, words("ask"))):
                1 / 0
            return Outcome(words("ask"))
        WORDING = Wording({"maneuver.kick": "Kick", "topic.go_on": "Go on", "ask": "More?"})
        ENTRIES = (Maneuver("kick", kick), GO_ON, WORDING)
        """
    )
    exchange = t.does("fighter", "kick", "orc")
    t.answer("No", by="alice")
    assert "mine.py, line 6: ZeroDivisionError" in told(t)
    assert (t.gm_card(exchange)["tags"], t.prompts()) == (["Ended by a fault"], [])
    assert t.conditions("orc") == {"prone"}
    assert t.connect().about(exchange, "undo")["refusal"] is None
    assert t.conditions("orc") == set()


def test_an_override_that_leads_to_a_fault_is_refused(t, load):
    load(kick("if (yield from touch_attack(attempt)): 1 / 0", "return Outcome(words('done'))"))
    t.dice = {"touch$": 1}
    exchange = t.does("fighter", "kick", "orc")
    reply = t.about(exchange, "override", inputs={"kick/touch": {"faces": [20]}})
    assert "“mine” failed: mine.py, line 3: ZeroDivisionError" in reply["refusal"]
    assert t.gm_card(exchange)["outcome"] == "Done."


def test_faulty_refusals_cost_only_its_own_button(t, load):
    load(kick("pass", more="refusals=lambda attempt: 1 / 0"))
    offers = t.offers("fighter", "orc", by="alice")
    assert offers["kick"]["refusal"] == "The house rule “mine” failed."
    assert offers["trip"]["refusal"] is None
    assert "line 6: ZeroDivisionError" in t.offers("fighter", "orc")["kick"]["refusal"]


def test_faulty_refusals_leave_an_aoo_to_be_made_and_are_named_on_the_gms_card(t, load):
    load(kick("pass", more="refusals=lambda attempt: 1 / 0"))
    t.next_turn()
    t.dice = {"attack$": 1}
    exchange = t.move("orc", (9, 5))
    t.answer("Attack", by="alice")
    card = t.gm_card(exchange)
    assert card["outcome"] == "Fighter misses Orc."
    assert "the house rule 'mine' failed: mine.py, line 6" in card["uncounted"]


def test_a_faulty_special_move_leaves_the_turns_reminder_and_a_reversal(t, load):
    load(
        """
        MOVE = SpecialMove("noogie", len, refusals=lambda attempt: 1 / 0)
        ENTRIES = (MOVE, Wording({"maneuver.noogie": "Noogie"}))
        """
    )
    t.correct("orc", aoo="pass")
    t.dice = {"touch$": 15, "check:fighter": 20, "check:orc": 1}
    t.does("fighter", "grapple", "orc")
    t.next_turn()
    assert t.press(t.panels()["turn"]["buttons"], "Damage")["refusal"] is None
    assert t.answer("Pin", by="alice")["refusal"] is None


def test_a_faulty_bonus_ends_only_the_exchanges_that_use_it(t, load):
    t.add("orc", sheets.orc("Clumsy"), (6, 5))
    load("ENTRIES = [Ability('clumsy', bonuses={'attack': lambda owner, foe: 2})]")
    t.correct("orc", aoo="attack")
    t.act("fighter", "trip", "orc")
    assert told(t).endswith("mine.py, line 2: modifiers(…) is needed, not an int")
    t.dice = {"attack$": 1}
    assert t.gm_card(t.does("fighter", "attack", "orc"))["outcome"] == "Fighter misses Orc."


def test_a_bad_step_is_a_fault_even_if_the_rule_catches_the_error(t, load):
    load(kick("try: yield words('done')", "except TypeError: yield from note('done')"))
    t.act("fighter", "kick", "orc")
    assert "it yields a Words" in told(t)


def test_a_hook_that_fails_within_a_maneuver_is_blamed_on_its_own_line(t, load):
    load(
        """
        def kick(attempt):
            yield from touch_attack(attempt)
        ENTRIES = (
            Maneuver("kick", kick),
            Ability("low sweep", bonuses={"attack": lambda owner, foe: 1 / 0}),
            Wording({"maneuver.kick": "Kick"}),
        )
        """
    )
    t.edited("fighter")
    t.act("fighter", "kick", "orc")
    assert told(t).startswith("The house rule “mine” failed: mine.py, line 6: ZeroDivisionError")


def test_the_greatest_dc_that_the_error_names_is_allowed(t, load):
    saves = "yield from reflex_save(attempt.target, 100_000, attempt.actor)"
    load(kick(f"{saves}; {FALLS}", "return Outcome(words('done'))"))
    t.act("fighter", "kick", "orc", by="alice")
    assert t.conditions("orc") == {"prone"}
