"""A card's headline through its life. The fighter's chain does 2d4+4."""

TRIP_WINS = {"touch$": 15, "check:fighter$": 18, "check:": 2}


def test_a_waiting_card_tells_what_has_happened_so_far(t):
    t.dice = TRIP_WINS | {"attack$": 18, "damage$": 3}
    exchange = t.does("wolf", "attack", "fighter")
    card = t.gm_card(exchange)
    assert (card["state"], card["headline"]) == ("waiting", "Wolf deals 4 to Fighter.")


def test_an_override_rewrites_the_headline_and_an_undo_leaves_it(t):
    t.dice = TRIP_WINS
    exchange = t.does("fighter", "trip", "orc", by="alice")
    assert t.gm_card(exchange)["headline"] == "Fighter trips Orc."
    t.about(exchange, "override", inputs={"trip/touch": {"faces": [1]}})
    t.about(exchange, "undo")
    card = t.gm_card(exchange)
    assert (card["state"], card["headline"]) == ("undone", "Fighter's trip misses Orc.")
