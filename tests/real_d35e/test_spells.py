"""The spells that make maneuvers, read from what the real D35E works out."""

from tests.real_d35e.test_sheets import reading


def test_a_wizards_spells_have_its_caster_level_and_intelligence(table, gm):
    table.character("hero", 4, 5, klass="Wizard", levels=9, scores={"int": 18})
    table.give("hero", "spells", "Telekinesis")
    table.give("hero", "spells", "Black Tentacles")
    book = {"system.attributes.spells.spellbooks.primary.class": "wizard"}
    gm.run("await token('hero').actor.update(given)", book)
    table.settle()
    assert dict(reading(gm, "hero").stats.particulars) == {
        "black tentacles.caster level": "9",
        "telekinesis.caster level": "9",
        "telekinesis.key modifier": "4",
    }


def test_a_balors_telekinesis(table, gm):
    """The SRD gives it caster level 20 and Charisma 26."""
    table.monster("balor", "Balor", 4, 5)
    stats = reading(gm, "balor").stats
    numbers = dict(stats.particulars)
    assert stats.has("telekinesis")
    assert (numbers["telekinesis.caster level"], numbers["telekinesis.key modifier"]) == ("20", "8")
