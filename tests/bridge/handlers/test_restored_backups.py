"""A backup is restored, with nothing unconfirmed. The fighter's blow does 6 damage."""

from copy import deepcopy

import pytest

from tests.support import sheets

WINS = {"touch$": 15, "attack$": 15, "damage$": 1, "save$": 1, "minutes$": 1}
LOST = "The world has gone back to before that, so it can no longer be changed."


@pytest.fixture
def t(bare):
    fighter = sheets.fighter("Spiked Chain", "Improved Grapple")
    bare.add("fighter", fighter, (5, 5), owner="alice", linked=True)
    bare.add("orc", sheets.orc(hp=50), (6, 5))
    bare.connect().correct("orc", aoo="pass")
    bare.dice = WINS | {":fighter$": 19, ":orc$": 2}
    return bare


@pytest.fixture(params=["in combat", "out of combat"])
def anywhere(request, t):
    if request.param == "in combat":
        t.fight("fighter", "orc")
    return t


def backup_of(t):
    return deepcopy((t.tokens, t.actors, t.combat, t.cards, t.time))


def restore(t, backup):
    t.tokens, t.actors, t.combat, t.cards, t.time = deepcopy(backup)
    t.connect()


def next_round(t):
    t.next_turn(2 if t.combat else 0)


def leftovers(t):
    """What the GM, and nobody else, has been told."""
    notices = [notice for topic, notice in t.notices.items() if topic.startswith("leftovers")]
    assert all(notice["users"] is None for notice in notices)
    return [line["text"] for notice in notices for line in notice["panel"]["lines"][1:]]


def pin(t):
    t.does("fighter", "grapple", "orc")
    next_round(t)
    t.does("fighter", "pin")


def strike(t):
    next_round(t)
    return t.does("fighter", "attack", "orc")


@pytest.mark.parametrize(("rules", "status"), [("twilight", "In the Grasp"), ("srd", "Grappled")])
def test_a_pin_of_a_grapple_that_has_ended_is_cleared_up(anywhere, rules, status):
    t = anywhere
    t.rule(grapple_rules=rules)
    pin(t)
    backup = backup_of(t)
    next_round(t)
    t.tokens["orc"]["statuses"].clear()
    t.edited("orc")

    restore(t, backup)

    assert leftovers(t) == [
        f"Fighter is no longer {status}.",
        f"Orc is no longer {status}, pinned.",
    ]
    for name, token in t.tokens.items():
        assert (token["statuses"], t.conditions(name), t.creature(name).holds) == ([], set(), ())
        assert token["x"] % 100 == token["y"] % 100 == 0
    assert (t.at("orc"), t.prompts()) == ((6, 5), [])
    assert t.at("fighter") != (6, 5)


def test_a_grapple_that_still_lasts_loses_only_the_pin_that_has_ended(t):
    t.fight("fighter", "orc")
    pin(t)
    backup = backup_of(t)
    next_round(t)
    restore(t, backup)
    assert leftovers(t) == ["Orc is no longer pinned."]
    assert (t.conditions("orc"), t.tokens["orc"]["statuses"]) == (set(), ["grasped"])
    assert t.creature("orc").holds


def test_the_gm_is_told_of_a_sleeper_that_nothing_will_wake(t):
    t.fight("fighter", "orc")
    t.does("fighter", "grapple", "orc")
    next_round(t)
    t.does("fighter", "sleeper")
    next_round(t)
    backup = backup_of(t)
    t.pass_time(120)
    assert t.conditions("orc") == {"prone"}

    restore(t, backup)

    assert leftovers(t) == [
        "Orc is helpless, unconscious, and Overbear is not counting the time."
        " Clear that by hand when it should end."
    ]
    assert t.conditions("orc") == {"prone", "unconscious", "helpless"}


@pytest.mark.parametrize("condition", ["pinned", "unconscious"])
def test_a_condition_that_was_never_ours_is_left_in_peace(t, condition):
    t.set_condition("orc", condition)
    backup = backup_of(t)
    t.set_condition("orc", condition, False)
    t.pass_time(60)
    restore(t, backup)
    assert (leftovers(t), t.conditions("orc")) == ([], {condition})


def test_an_undo_passes_over_what_the_restored_world_never_saw(anywhere):
    t = anywhere
    first = strike(t)
    backup = backup_of(t)
    strike(t)
    restore(t, backup)
    t.connect().set_hp("orc", 30)
    assert t.about(first, "undo")["refusal"] is None
    assert t.hp("orc") == 30 + 6


def test_what_it_did_see_is_still_listed_as_later(anywhere):
    t = anywhere
    first, _ = strike(t), strike(t)
    backup = backup_of(t)
    strike(t)
    restore(t, backup)
    t.press(t.about(first, "undo")["panel"]["buttons"], "Undo")
    assert t.hp("orc") == 50


def test_a_lost_exchange_cannot_be_undone_overridden_or_redone(anywhere):
    t, backup = anywhere, backup_of(anywhere)
    standing, undone = strike(t), strike(t)
    t.about(undone, "undo")
    restore(t, backup)
    replies = [t.about(standing, kind) for kind in ("undo", "review", "override")]
    replies.append(t.about(undone, "land", redo=True))
    assert ({reply["refusal"] for reply in replies}, t.hp("orc")) == ({LOST}, 50)


def test_a_blow_that_was_undone_after_the_backup_is_not_dealt_twice(t):
    blow = strike(t)
    backup = backup_of(t)
    t.about(blow, "undo")
    t.pass_time(60)
    restore(t, backup)
    assert (t.about(blow, "land", redo=True)["refusal"], t.hp("orc")) == (LOST, 50 - 6)


def test_an_older_backup_after_a_newer_one_is_noticed_too(t):
    first = strike(t)
    older = backup_of(t)
    strike(t)
    newer = backup_of(t)
    strike(t)
    restore(t, newer)
    restore(t, older)
    assert (t.about(first, "undo")["refusal"], t.hp("orc")) == (None, 50)


def test_a_prompt_that_the_restored_chat_lacks_is_ended(t):
    backup = backup_of(t)
    strike(t)
    t.correct("orc", aoo="")
    t.does("fighter", "bull-rush", "orc")
    assert t.prompts()
    restore(t, backup)
    assert t.prompts() == []


@pytest.mark.parametrize("mishap", ["tracker wound back", "last card deleted"])
def test_with_the_sheets_unchanged_nothing_is_lost(t, mishap):
    t.fight("fighter", "orc")
    first, _ = strike(t), strike(t)
    next_round(t)
    pin(t)
    state = t.state()
    if mishap == "tracker wound back":
        t.turn_by(-7)
    else:
        t.cards.popitem()
    t.connect()
    assert (t.state(), leftovers(t)) == (state, [])
    assert not any(exchange.is_lost for exchange in t.table.history.stored())
    t.press(t.about(first, "undo")["panel"]["buttons"], "Undo")
    assert t.hp("orc") == 50


def test_undoing_the_card_of_the_clearing_up_gives_the_grapple_back(t):
    t.does("fighter", "grapple", "orc")
    backup, state = backup_of(t), t.state()
    t.dice = {":orc$": 20, ":fighter$": 1}
    t.does("orc", "break")
    restore(t, backup)
    t.about(list(t.cards)[-1], "undo")
    assert (t.state(), t.creature("orc").partners) == (state, ["fighter"])


def test_the_gm_is_told_each_time_that_the_other_copy_of_a_world_is_opened(anywhere):
    t = anywhere
    copy = backup_of(t)
    strike(t)
    strike(t)
    original = backup_of(t)
    assert "lost-results" not in t.connect().notices

    restore(t, copy)
    notice = t.notices.pop("lost-results")
    lost, advice = (line["text"] for line in notice["panel"]["lines"])
    assert (notice["users"], "results (2)" in lost, "--data-dir" in advice) == (None, True, True)
    assert "lost-results" not in t.connect().notices

    strike(t)
    restore(t, original)
    assert "results (1)" in t.notices["lost-results"]["panel"]["lines"][0]["text"]
