"""What the table is told when a sheet's roll leaves out a stance, a pin or a trait."""

import pytest

from tests.bridge.handlers.sheet_rolls.rolling import (
    OPEN,
    buttons,
    hit,
    roll,
    run,
)
from tests.support import sheets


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
