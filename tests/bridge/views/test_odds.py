"""What the odds on a HUD leave out, and when they are found afresh."""

import pytest

from overbear_bridge.views import buttons
from overbear_bridge.views.odds import IN_A_HURRY
from overbear_rules.engine.budget import Budget
from tests.benchmarks import scenes


@pytest.fixture
def work(monkeypatch):
    """Each amount of work that has been done."""
    done, spend = [], Budget.spend

    def counted(budget, amount):
        spend(budget, amount)
        done.append(amount)

    monkeypatch.setattr(Budget, "spend", counted)
    return done


def seated(t, world):
    t.tokens, t.combat = world.tokens, world.combat
    return t.connect()


def ask(t, **pace):
    reply = t.ask({"kind": "odds", "token": "fighter", **pace})
    return reply["odds"], reply["odds_put_off"]


def verbs(ids):
    return [id.split(":")[0] for id in ids]


def test_among_eight_foes_the_quick_maneuvers_have_odds_against_each(bare):
    found = verbs(ask(seated(bare, scenes.surrounded(8)), hurry=True)[0])
    assert [found.count(verb) for verb in ("trip", "grasp", "disarm", "feint")] == [8] * 4


def test_slow_odds_are_put_off_until_they_are_asked_for(bare):
    world = scenes.surrounded(5)
    for name in world.tokens:  # Any blow may now fell someone, which makes many more ways.
        world.attributes(name)["hp"] |= {"value": 12}
    t = seated(bare, world)
    quick, put_off = ask(t, hurry=True)
    rushes = [f"bull-rush:{n}" for n in range(5)]
    assert set(rushes) <= set(put_off) - set(quick)
    more, still_put_off = ask(t, only=rushes[::-1])
    assert more.items() > quick.items()
    assert 0 < more["bull-rush:4"]["success"] < 1
    assert "bull-rush:0" in still_put_off


def test_one_who_is_in_no_hurry_gets_the_slow_ones_too(bare):
    odds, put_off = ask(seated(bare, scenes.surrounded(4)))
    assert (verbs(odds).count("bull-rush"), put_off) == (4, [])


def test_among_sixty_the_work_is_bounded_and_shared_among_the_maneuvers(bare, work):
    odds, _ = ask(seated(bare, scenes.colossus(60)), hurry=True)
    assert sum(work) <= IN_A_HURRY[0].in_all + IN_A_HURRY[0].with_one_act
    assert set(verbs(odds)) >= {"trip", "grasp", "disarm", "feint"}


def test_a_blow_of_too_many_dice_costs_only_the_odds_that_it_bears_on(bare):
    odds, put_off = ask(seated(bare, scenes.monstrous_bite(1)))
    assert (verbs(odds), put_off) == (["feint"], [])


def test_they_are_kept_while_nothing_changes(t, work):
    first = t.hud("fighter", "wolf", kind="odds")
    work.clear()
    assert (t.hud("fighter", "wolf", kind="odds"), work) == (first, [])


def test_kept_odds_are_not_shown_to_one_who_may_not_know_them(t):
    assert t.hud("fighter", "wolf", kind="odds")
    assert not t.hud("fighter", "wolf", kind="odds", by="alice")


def test_a_condition_or_a_standing_answer_changes_them(t):
    """From the ground, the touch needs a 9 and not a 5."""
    before = t.hud("fighter", "wolf", kind="odds")["trip"]
    t.set_condition("fighter", "prone")
    assert t.hud("fighter", "wolf", kind="odds")["trip"]["success"] == pytest.approx(
        before["success"] * 12 / 16
    )
    t.correct("wolf", counter_trip="no")
    assert t.hud("fighter", "wolf", kind="odds")["trip"]["backfire"] == 0


def test_a_huds_buttons_and_its_odds_share_one_menu_until_something_changes(t, monkeypatch):
    made, menu = [], buttons.menu
    monkeypatch.setattr(buttons, "menu", lambda *asked: made.append(asked) or menu(*asked))
    t.hud("fighter", "wolf")
    t.hud("fighter", "wolf", kind="odds")
    assert len(made) == 1
    t.set_condition("fighter", "prone")
    assert t.hud("fighter", "wolf")["offers"][0]["id"] == "stand"
    assert len(made) == 2
