"""What the players are told a token is called."""

import pytest

from overbear_bridge.views.audiences import audience_of, players_audience
from overbear_rules.api import Roll
from overbear_rules.model.words import Named
from tests.support.sitting import in_words

SECRET, HOSTILE = -2, -1
"""Two of Foundry's dispositions."""
NEVER, HOVERED_BY_ANYONE, ALWAYS_FOR_OWNERS, ALWAYS = 0, 30, 40, 50
"""When Foundry shows a token's name."""


@pytest.mark.parametrize(
    ("display_name", "disposition", "name"),
    [
        (HOVERED_BY_ANYONE, HOSTILE, "Orc"),
        (ALWAYS, HOSTILE, "Orc"),
        (NEVER, HOSTILE, "A creature"),
        (ALWAYS_FOR_OWNERS, HOSTILE, "A creature"),
        (HOVERED_BY_ANYONE, SECRET, "A creature"),
        (ALWAYS, SECRET, "A creature"),
    ],
)
def test_a_card_names_a_token_only_if_foundry_would(t, display_name, disposition, name):
    t.tokens["orc"] |= {"display_name": display_name, "disposition": disposition}
    t.edited("orc")
    t.dice = {"touch$": 1}
    exchange = t.does("fighter", "trip", "orc", by="alice")
    assert t.cards[exchange]["title"] == f"Trip: Fighter → {name}"
    assert t.gm_card(exchange)["title"] == "Trip: Fighter → Orc"


@pytest.mark.parametrize(
    ("token", "players", "name"),
    [("orc", ["alice"], "Something unseen"), ("orc", None, "Orc"), ("fighter", ["bob"], "Fighter")],
)
def test_a_notice_names_a_hidden_token_to_players_only_if_one_owns_it(t, token, players, name):
    t.tokens[token]["hidden"] = True
    t.edited(token)
    assert in_words(audience_of(t.table.world, players).calls(token)) == name


@pytest.mark.parametrize("hidden", [False, True])
def test_the_players_are_shown_a_rollers_token_only_if_it_is_not_hidden(t, hidden):
    t.tokens["fighter"]["hidden"] = hidden
    t.edited("fighter")
    roll = Roll("touch", "fighter", Named("fighter"), [(20, 7)], parts=(), struck=(), total=7)
    assert players_audience(t.table.world).sees(roll).token == (None if hidden else "fighter")
