"""Spells and attacks of opportunity that begin on a sheet."""


def test_an_aoo_from_d35es_own_dialog_is_spent_and_its_reset_is_corrected(t):
    def counter_says(used):
        t.combatant("fighter")["aoo_used"] = used
        t.send(t.sync(combats=t.combats()))

    counter_says(1)
    t.move("wolf", (6, 5))
    assert t.prompts() == []
    counter_says(0)
    assert t.combatant("fighter")["aoo_used"] == 1
    counter_says(1)
    t.next_turn()
    assert t.combatant("fighter")["aoo_used"] == 0


def test_a_hurt_caster_is_told_its_concentration_dc(t):
    """The wolf bites for 3 + 1, and the spell is of level 2."""
    t.move("wolf", (6, 5), free=True)
    t.next_turn()
    t.dice = {"attack$": 19, "damage$": 3, "check:wolf": 1, "check:": 20}
    t.ask(
        {"kind": "used", "token": "fighter", "use": "cast", "item": "spell", "level": 2}, by="alice"
    )
    t.answer("Attack")
    t.answer("No trip")
    (card,) = t.cards.values()
    assert "Concentration DC 16" in card["outcome"]


def test_a_spell_can_be_said_to_have_been_cast_defensively(t):
    t.move("wolf", (6, 5), free=True)
    t.next_turn()
    t.dice = {"defensively$": 17}
    t.ask(
        {"kind": "used", "token": "fighter", "use": "cast", "item": "spell", "level": 2}, by="alice"
    )
    t.press(t.prompts("alice")[0]["buttons"], "Cast defensively", by="alice")
    assert t.prompts() == []
    assert [card["outcome"] for card in t.cards.values()] == ["Fighter keeps the spell."]
