"""Attacks of opportunity that are rolled from a sheet, and applied by the game system.

Alice's fighter stands at (5, 5) with a spiked chain, which threatens two squares out. An orc with
20 hit points runs from (6, 5) to (10, 5), and so leaves two threatened squares.
"""

import json

import pytest

from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.results import results
from overbear_bridge.scenario.running import play
from tests.support import sheets
from tests.support.sheet_builder import attack

CHAIN, SWORD, BITE = "weapon:Spiked Chain", "weapon:Longsword", "attack:Bite"
OPEN = "Roll from my sheet"
WHAT_CAME_OF_IT = ["It missed", "It hit, and did no damage"]
NOT_YOURS = "That creature is not yours."
OUR_DICE_WOULD_HIT = {"attack$": 18, "damage$": 2}


@pytest.fixture
def t(bare):
    bare.add("fighter", sheets.fighter(), (5, 5), owner="alice")
    bare.add("orc", sheets.orc(), (6, 5))
    bare.dice = dict(OUR_DICE_WOULD_HIT)
    return bare


def run(t, *others):
    t.connect().fight("orc", "fighter", *others)
    return t.move("orc", (10, 5))


def with_a_friend(t):
    """Bob's swordsman at (9, 6) threatens the orc only once it is past the fighter."""
    t.add("friend", sheets.fighter("Longsword"), (9, 6), owner="bob")
    return run(t, "friend")


def buttons(t, by="alice"):
    return t.questions(by)[0]["groups"][0]["buttons"]


def labels(t, by="alice"):
    return [button["label"] for button in buttons(t, by)]


def roll(t, who="fighter", item=CHAIN, at=("orc",), by="alice", **more):
    ask = {"kind": "used", "token": who, "use": "melee", "item": item, "targets": at}
    return t.ask(ask | more, by)


def report(t, who="fighter", target="orc", by="gm", **result):
    return t.ask({"kind": "applied", "token": who, "target": target, **result}, by)


def wound(t, victim, damage):
    """As D35E does it, with the conditions that it sets below 0 hit points."""
    attributes = t.attributes(victim)
    attributes["hp"]["value"] -= damage
    if attributes["hp"]["value"] < 0:
        attributes["conditions"].update(dying=True, unconscious=True, helpless=True)
    t.edited(victim)


def hit(t, damage, who="fighter", target="orc"):
    assert report(t, who, target, hit=True, hurts=damage > 0)["refusal"] is None
    if damage:
        wound(t, target, damage)


def count_on_the_tracker(t, who="fighter"):
    t.combatant(who)["aoo_used"] = aoos_used(t, who) + 1
    t.send(t.sync(combats=t.combats()))


def aoos_used(t, who="fighter"):
    return t.combatant(who).get("aoo_used") or 0


def story(t, exchange):
    card = t.gm_card(exchange)
    return " ".join([*(entry["text"] for entry in card["entries"]), card["outcome"] or ""])


def told(t, who):
    return " ".join(line["text"] for line in t.notices[f"let-down:{who}"]["panel"]["lines"])


def override(t, exchange, answer):
    steps = t.about(exchange, "review")["review"]["steps"]
    key = next(step["key"] for step in steps if step["choices"])
    assert t.about(exchange, "override", inputs={key: {"answer": answer}})["refusal"] is None


# Opening, rolling and applying


def test_the_button_names_the_attack_and_its_target_and_comes_just_before_pass(t):
    swing = attack("Swing", "2d4", originalWeaponId=CHAIN)
    t.tokens["fighter"]["sheet"]["items"].append(swing)
    run(t)
    *_, to_the_sheet, last = buttons(t)
    assert (to_the_sheet["label"], last["label"]) == (OPEN, "Pass")
    assert to_the_sheet["opens"] == {"token": "fighter", "item": swing["_id"], "target": "orc"}


@pytest.mark.parametrize("by_the_button", [True, False])
def test_a_roll_from_the_sheet_is_the_one_strike(t, by_the_button):
    exchange = run(t)
    if by_the_button:
        t.answer(OPEN, "alice")
    roll(t)
    assert labels(t) == WHAT_CAME_OF_IT
    hit(t, 7)
    assert (t.hp("orc"), t.at("orc"), aoos_used(t), t.prompts()) == (13, (10, 5), 1, [])
    told = "Fighter rolled it from the sheet (Spiked Chain), and hit. Damage applied: 7."
    assert told in story(t, exchange)


def test_once_it_is_rolled_a_late_press_gives_no_second_strike(t):
    run(t)
    stale = buttons(t)
    roll(t)
    for label in ("Attack", "Trip", OPEN, "Pass"):
        refusal = t.press(stale, label, "alice")["refusal"]
        assert refusal == "That attack has already been rolled from the sheet."
    hit(t, 7)
    assert t.press(stale, "Attack", "alice")["refusal"]
    assert (t.hp("orc"), aoos_used(t)) == (13, 1)


@pytest.mark.parametrize(
    "tell",
    [
        lambda t: report(t, hit=False),
        lambda t: report(t, target=None, by="alice", hit=False),
        lambda t: t.answer("It missed", "alice"),
    ],
    ids=["applied", "a natural 1", "by hand"],
)
def test_a_miss_spends_the_aoo_and_lets_the_runner_by(t, tell):
    exchange = run(t)
    roll(t)
    assert tell(t)["refusal"] is None
    assert (t.hp("orc"), t.at("orc"), aoos_used(t), t.prompts()) == (20, (10, 5), 1, [])
    assert "Fighter misses Orc" in story(t, exchange)


def test_damage_that_is_typed_in_by_hand_is_the_hit(t):
    exchange = run(t)
    roll(t)
    wound(t, "orc", 7)
    assert t.prompts() == []
    assert "Fighter hits Orc" in story(t, exchange)


def test_damage_from_another_sheets_attack_is_not_taken_for_the_blow(t):
    t.add("archer", sheets.fighter(), (1, 1), owner="bob")
    exchange = run(t, "archer")
    roll(t)
    hit(t, 5, "archer")
    assert labels(t) == WHAT_CAME_OF_IT
    wound(t, "orc", 3)
    assert "Damage applied: 3." in story(t, exchange)


@pytest.mark.parametrize("other", [{"at": ("friend",)}, {"use": "ranged"}])
def test_an_attack_on_someone_else_or_from_afar_answers_nothing(t, other):
    with_a_friend(t)
    roll(t, **other)
    assert OPEN in labels(t)


def test_the_countdown_stops_for_the_sheet_and_runs_on_for_the_others(t):
    with_a_friend(t)
    countdown = t.prompts("alice")[0]["seconds_left"]
    t.answer(OPEN, "alice")
    assert [t.prompts(user)[0]["seconds_left"] for user in ("alice", "bob")] == [None, countdown]
    t.wait(countdown + 1)
    assert (OPEN in labels(t), t.questions("bob")) == (True, [])
    roll(t)
    t.wait(600)
    hit(t, 7)
    assert (t.hp("orc"), aoos_used(t), aoos_used(t, "friend"), t.prompts()) == (13, 1, 0, [])


@pytest.mark.parametrize(("answer", "hp", "used"), [("Pass", 20, 0), ("Attack", 20 - 8, 1)])
def test_after_a_cancelled_dialog_any_answer_is_still_open(t, answer, hp, used):
    """Overbear's own blow is 2 + 2, and 4 for Strength in two hands."""
    run(t)
    t.answer(OPEN, "alice")
    t.answer(answer, "alice")
    assert (t.hp("orc"), aoos_used(t), t.prompts()) == (hp, used, [])


def test_only_the_targets_owner_may_report_what_was_applied(t):
    with_a_friend(t)
    roll(t)
    for by in ("alice", "bob"):
        assert report(t, by=by, hit=True)["refusal"] == NOT_YOURS
    assert report(t, target=None, by="bob", hit=False)["refusal"] == NOT_YOURS
    assert labels(t) == WHAT_CAME_OF_IT


@pytest.mark.parametrize("moment", range(3), ids=["before the roll", "before the result", "last"])
def test_d35es_own_count_ends_at_one_whenever_it_arrives(t, moment):
    t.tokens["fighter"]["sheet"] = sheets.fighter("Spiked Chain", "Combat Reflexes")
    run(t)

    def d35e_counts_it():
        t.combatant("fighter")["aoo_used"] = 1
        t.send(t.sync(combats=t.combats()))

    steps = [lambda: roll(t), lambda: report(t, hit=False)]
    steps.insert(moment, d35e_counts_it)
    for step in steps:
        step()
    assert aoos_used(t) == 1


def test_d35es_count_does_not_cost_the_aoo_of_one_who_waits_in_line(t):
    exchange = with_a_friend(t)
    roll(t, "friend", SWORD, by="bob")
    report(t, "friend", target=None, by="bob", hit=False)
    count_on_the_tracker(t, "friend")
    t.answer("Pass", "alice")
    assert "Friend misses Orc" in story(t, exchange)
    assert aoos_used(t, "friend") == 1


# What follows from the blow


@pytest.mark.parametrize(("group", "square"), [(0, (6, 5)), (1, (7, 5))])
def test_a_felled_runner_is_put_back_on_the_square_that_was_chosen(t, group, square):
    run(t)
    t.answer(OPEN, "alice", group=group)
    roll(t)
    hit(t, 23)
    assert (t.hp("orc"), t.at("orc"), t.prompts()) == (-3, square, [])
    assert t.conditions("orc") == {"dying", "unconscious", "helpless", "prone"}


def test_nonlethal_damage_fells_a_runner_although_d35e_does_not_notice(t):
    """D35E compares nonlethal damage with the maximum, and the rules with what is left."""
    t.attributes("orc")["hp"]["value"] = 5
    run(t)
    roll(t)
    t.attributes("orc")["hp"]["nonlethal"] = 6
    t.edited("orc")
    assert t.at("orc") == (6, 5)
    assert t.creature("orc").conditions >= {"unconscious", "prone"}


def test_a_felled_flyer_falls_once_and_where_it_was_struck(t):
    """From 10 feet, for 1d6."""
    t.add("harpy", sheets.harpy(), (5, 4), elevation=10, movement_action="fly")
    del t.tokens["orc"]
    t.connect().fight("harpy", "fighter")
    t.dice = {"": 2}
    t.move("harpy", (5, 0), action="fly")
    roll(t, at=("harpy",))
    hit(t, 32, target="harpy")
    assert (t.hp("harpy"), t.at("harpy"), t.tokens["harpy"]["elevation"]) == (-3, (5, 4), 0)
    assert t.prompts() == []


def test_a_felled_mount_throws_its_rider_once_and_where_it_was_struck(t):
    """The rider fails the Ride check for a soft fall, and takes 1d6."""
    t.add("horse", sheets.horse(), (6, 5))
    t.connect().does("orc", "mount", "horse")
    t.fight("orc", "fighter")
    t.dice = {"": 2}
    t.move("horse", (11, 5))
    roll(t, at=("horse",))
    hit(t, 22, target="horse")
    assert (t.hp("horse"), t.at("horse"), t.hp("orc"), t.prompts()) == (-3, (6, 5), 18, [])
    assert t.at("orc")[0] < 9


def test_the_sheets_roll_uses_up_an_aid(t):
    t.add("friend", sheets.fighter("Longsword"), (6, 6), owner="bob")
    t.connect().fight("friend", "orc", "fighter")
    t.does("friend", "aid", "orc", by="bob", ally="fighter")
    t.next_turn()
    t.move("orc", (10, 5))
    t.answer("Pass", "bob")
    roll(t)
    hit(t, 7)
    assert [mark.kind for mark in t.creature("fighter").marks] == ["aoo"]


@pytest.mark.parametrize(
    ("rules", "result", "is_spoiled"),
    [("srd", 4, True), ("srd", 0, False), ("twilight", 0, True), ("twilight", None, False)],
)
def test_damage_spoils_an_srd_grapple_and_any_hit_a_twilight_grasp(t, rules, result, is_spoiled):
    t.connect().rule(grapple_rules=rules)
    t.dice = {"check:orc": 18, "touch$": 18, "check:": 1}
    exchange = t.does("orc", "grapple", "fighter")
    roll(t)
    if result is None:
        report(t, hit=False)
    else:
        hit(t, result)
    assert bool(t.creature("orc").holds) is not is_spoiled, story(t, exchange)
    assert t.hp("orc") == 20 - (result or 0)


def test_concentration_is_against_the_damage_that_was_applied(t):
    t.connect().fight("orc", "fighter")
    t.ask({"kind": "used", "token": "orc", "use": "cast", "item": "spell", "level": 2})
    exchange = t.table.history.open[0].id
    roll(t)
    hit(t, 7)
    assert f"Concentration DC {10 + 7 + 2}" in story(t, exchange)


def test_a_wolf_that_hits_from_its_sheet_is_offered_its_trip_once(t):
    t.add("wolf", sheets.wolf(), (5, 4))
    del t.tokens["orc"]
    t.connect().fight("fighter", "wolf")
    t.dice = {"check:.*fighter": 2, "check:": 18}
    t.move("fighter", (5, 9))
    assert roll(t, "wolf", BITE, ("fighter",), "gm")["panel"] is None
    hit(t, 4, "wolf", "fighter")
    t.answer("Trip")
    assert (t.hp("fighter"), t.at("fighter"), t.conditions("fighter")) == (36, (5, 5), {"prone"})


def test_a_sheets_aoo_names_what_bears_on_it_and_gives_an_opportunist_its_opening(t):
    t.add("fighter", sheets.fighter("Spiked Chain", "Spellcasting Harrier"), (5, 5), owner="alice")
    t.add("rogue", sheets.fighter("Longsword", "Opportunist"), (6, 6), owner="bob")
    exchange = run(t, "rogue")
    t.answer("Pass", "bob")
    roll(t)
    hit(t, 7)
    assert t.prompts("bob")[0]["title"].startswith("Opportunist")
    t.answer("Pass", "bob")
    assert "Spellcasting Harrier" in json.dumps(t.gm_card(exchange))


# Several foes


def test_two_sheets_results_go_to_their_own_attackers_in_any_order(t):
    exchange = with_a_friend(t)
    roll(t)
    roll(t, "friend", SWORD, by="bob")
    hit(t, 7, "friend")
    assert labels(t) == WHAT_CAME_OF_IT
    report(t, hit=False)
    assert "(Spiked Chain), and missed." in story(t, exchange)
    assert "(Longsword), and hit. Damage applied: 7." in story(t, exchange)
    assert (t.hp("orc"), aoos_used(t), aoos_used(t, "friend"), t.prompts()) == (13, 1, 1, [])


@pytest.mark.parametrize("first", ["fighter", "friend"])
def test_the_runner_falls_at_the_later_blow_on_its_path_whichever_was_applied_last(t, first):
    with_a_friend(t)
    roll(t)
    roll(t, "friend", SWORD, by="bob")
    for who in sorted(["fighter", "friend"], key=first.__ne__):
        hit(t, 12, who)
    assert (t.hp("orc"), t.at("orc"), aoos_used(t), aoos_used(t, "friend")) == (-4, (8, 5), 1, 1)
    assert t.conditions("orc") == {"dying", "unconscious", "helpless", "prone"}


def test_a_sheets_blow_and_an_earlier_one_of_ours_fell_the_runner_together(t):
    with_a_friend(t)
    roll(t, "friend", SWORD, by="bob")
    hit(t, 15, "friend")
    t.answer("Attack", "alice")
    assert (t.hp("orc"), t.at("orc")) == (20 - 15 - 8, (8, 5))
    assert t.conditions("orc") >= {"dying", "prone"}


@pytest.mark.parametrize("damage", [0, 7])
def test_a_trip_earlier_on_the_path_takes_the_later_sheets_aoo_away(t, damage):
    t.dice = {"touch$": 15, "check:.*orc": 2, "check:": 18}
    with_a_friend(t)
    roll(t, "friend", SWORD, by="bob")
    if damage:
        hit(t, damage, "friend")
    t.answer("Trip", "alice")
    assert (t.at("orc"), t.conditions("orc"), t.hp("orc")) == ((6, 5), {"prone"}, 20 - damage)
    assert (aoos_used(t, "friend"), t.prompts()) == (0, [])
    assert "Its roll from the sheet does not count" in told(t, "friend")


# Restarts, and the GM's last word


@pytest.mark.parametrize("after", range(1, 4), ids=["opened", "rolled", "reported"])
def test_a_restart_in_between_loses_nothing(t, after):
    run(t)
    steps = [
        lambda: t.answer(OPEN, "alice", group=1),
        lambda: roll(t),
        lambda: report(t, hit=True, hurts=True),
        lambda: wound(t, "orc", 23),
    ]
    steps.insert(after, t.connect)
    for step in steps:
        step()
    assert (t.hp("orc"), t.at("orc"), aoos_used(t), t.prompts()) == (-3, (7, 5), 1, [])


def test_a_blow_that_was_applied_while_the_daemon_was_down_is_found_in_the_snapshot(t):
    exchange = run(t)
    roll(t)
    t.attributes("orc")["hp"]["value"] = -3
    t.connect()
    assert (t.at("orc"), aoos_used(t), t.prompts()) == ((6, 5), 1, [])
    assert "Fighter hits Orc" in story(t, exchange)


def test_undo_gives_back_the_aoo_and_the_move_and_leaves_d35es_damage(t):
    exchange = run(t)
    roll(t)
    hit(t, 23)
    assert t.about(exchange, "undo")["refusal"] is None
    assert (t.hp("orc"), t.at("orc"), aoos_used(t)) == (-3, (10, 5), 0)
    assert t.conditions("orc") == {"dying", "unconscious", "helpless"}


@pytest.mark.parametrize(
    ("answer", "square", "used"), [("pass", (10, 5), 0), ("attack@1:orc", (7, 5), 1)]
)
def test_an_override_of_the_answer_neither_heals_nor_strikes_again(t, answer, square, used):
    exchange = run(t)
    roll(t)
    hit(t, 23)
    override(t, exchange, answer)
    assert (t.hp("orc"), t.at("orc"), aoos_used(t)) == (-3, square, used)


@pytest.mark.parametrize("damage", [None, 0, 7, 23])
def test_its_scenario_replays_to_the_same_result(t, damage):
    exchange = run(t)
    roll(t)
    if damage is None:
        report(t, hit=False)
    else:
        hit(t, damage)
    played = play(scenario_from(json.loads(t.about(exchange, "scenario")["clipboard"])))
    orc = results(played)["creatures"]["orc"]
    assert (orc["hp"], tuple(orc["at"])) == (20 - (damage or 0), t.at("orc"))
    assert played.dice_used == 0


def outcomes(t):
    return [t.gm_card(id)["outcome"] for id in t.cards]


def test_a_stance_is_asked_for_on_the_button_and_missed_on_the_roll(t):
    t.connect().fight("fighter", "orc")
    roll(t, power_attack=3, defensively=True)
    t.next_turn()
    t.move("orc", (10, 5))
    (button,) = [button for button in buttons(t) if button["label"] == OPEN]
    assert button["hint"] == "choose there: Power Attack 3, Fighting defensively"

    roll(t, at=(), power_attack=1)

    (told,) = outcomes(t)
    assert "this roll lacks 2 of it" in told
    assert "lacks the -4" in told


def test_an_aoo_that_is_rolled_late_in_ones_own_turn_sets_no_stance(t):
    run(t)
    t.next_turn()
    roll(t, power_attack=3)
    assert "Power Attack 3" not in t.hud("fighter")["lines"]
    assert t.act("fighter", "stance", defensively=True)["refusal"] is None


def test_no_stance_is_chosen_after_an_attack_from_the_sheet(t):
    t.connect().fight("fighter", "orc")
    roll(t)
    assert "before it attacks" in t.act("fighter", "stance", defensively=True)["refusal"]


@pytest.mark.parametrize(("use", "lower"), [("melee", 5 + 4), ("ranged", 5)])
def test_an_attack_on_the_pinned_is_told_of_and_only_the_gm_gets_its_number(t, use, lower):
    t.connect().set_condition("orc", "pinned")
    roll(t, use=use)
    (public,) = t.cards.values()
    assert f"its AC is {lower} lower" in outcomes(t)[0]
    assert ("Dexterity counts as 0" in public["outcome"], "lower" in public["outcome"]) == (
        True,
        False,
    )


def test_a_monsters_stance_is_no_players_business(t):
    t.connect().fight("orc", "fighter")
    t.does("orc", "stance", defensively=True)
    roll(t, use="ranged")
    (public,) = t.cards.values()
    assert "Orc has +2 AC" in outcomes(t)[0]
    assert public["outcome"] == "The GM is told of something that the sheet did not count."


def test_what_the_sheet_does_not_apply_is_named_to_the_gm(t):
    t.connect().correct("orc", swarm="yes")
    exchange = run(t)
    roll(t)
    hit(t, 5)
    assert "Swarm (Orc)" in t.gm_card(exchange)["uncounted"]


def test_the_gm_is_told_of_a_roll_with_a_weapon_that_could_not_make_the_attack(t):
    run(t)
    roll(t, item="weapon:Dagger", name="Dagger")
    assert "Fighter rolled Dagger" in t.told()[0]


def test_an_untargeted_roll_may_be_applied_to_the_mount(t):
    t.add("horse", sheets.horse(), (6, 5))
    t.tokens["orc"]["mount"] = "horse"
    t.connect().fight("orc", "fighter")
    t.move("horse", (11, 5))
    roll(t, at=())
    hit(t, 25, target="horse")
    assert (t.at("horse"), t.prompts()) == ((6, 5), [])
