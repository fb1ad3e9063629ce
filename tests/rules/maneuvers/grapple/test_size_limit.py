"""The Twilight size limit on a monster's own abilities. A Huge snake has the Medium Bob."""

import pytest

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from tests.rules.abilities.monsters.devourers import FREED, dragon, holding
from tests.rules.cards import in_words
from tests.rules.table import SRD, armed, brawler, do, fighter, file_of, play

EXEMPT = {"monsters_ignore_size_limit": True}
SNAKE = fighter(size="huge", attack=armed("bite", grabs="huge", constrict="1d8+10"))
PAIR = {"snake": SNAKE, "bob": brawler(1)}
HELD = {"holds": [{"holder": "snake", "held": "bob"}]}


def test_by_default_a_giant_constrictor_cannot_hurt_and_the_refusal_names_the_ruling():
    run = running.play(scenario_from(file_of(PAIR, do("snake damage"), state=HELD)))
    assert in_words(run.exchanges[-1].result.refused.reason) == (
        "snake and bob are more than one size apart. "
        "The ruling “Twilight: monsters ignore the size limit” would allow it."
    )


def test_with_the_ruling_it_bites_and_constricts():
    """5+2+8 beats 12+2. The bite does 3+2, and the coils 4+10."""
    end = play(PAIR, do("snake damage"), dice=[5, 12, 3, 4], state=HELD, rulings=EXEMPT)
    assert end["bob"].hp == 30 - 5 - 14


@pytest.mark.parametrize(
    ("snake", "step"),
    [(SNAKE, "snake pin"), (SNAKE, "bob damage"), (brawler(size="huge"), "snake damage")],
    ids=["a pin", "the victim", "no ability"],
)
@pytest.mark.parametrize("rulings", [{}, EXEMPT])
def test_the_ruling_neither_lifts_nor_is_named_for_an_ordinary_move(snake, step, rulings):
    refused = {0: "twilight.refused.size"}
    play(PAIR | {"snake": snake}, do(step), state=HELD, rulings=rulings, refused=refused)


@pytest.mark.parametrize(
    ("rulings", "dice", "refused"),
    [({}, [], {0: "twilight.refused.monster_size"}), (EXEMPT, [], {}), (SRD, [10, 10, 1], {})],
)
def test_the_ruling_frees_improved_grab_where_the_limit_stops_a_grasp(rulings, dice, refused):
    pair, strict = PAIR | {"bob": brawler(3)}, rulings | {"size_limit_stops_grasp": True}
    end = play(pair, do("snake free-grab bob"), dice=dice, rulings=strict, refused=refused)
    assert bool(end["bob"].conditions) is not bool(refused)


@pytest.mark.parametrize(
    ("ann", "grab", "dice"),
    [
        (fighter(size="huge", attack=armed("tail slap", constrict="1d4")), "", [20, 1, 1]),
        (dragon(size="huge"), "bite", [20, 1, 1]),
    ],
    ids=["constrict", "snatch"],
)
def test_a_monster_that_is_freed_of_the_limit_may_deal_its_own_damage(ann, grab, dice):
    held = {"state": holding("ann", "bob", grab=grab), "rulings": FREED}
    assert (
        play({"ann": ann, "bob": brawler()}, do("ann damage bob"), dice=dice, **held)["bob"].hp < 30
    )
