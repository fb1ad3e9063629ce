"""Moves, and what D35E's combat tracker makes of them."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import press
from tests.browser.plays import both_versions

SQUARE, GRIDLESS = 1, 0
THREAT_TEMPLATE = "systems/D35E/templates/chat/aoo-notification.html"
THREAT_NOTICES = "game.messages.filter(({ content }) => content.includes('aoo-token-img')).length"


def has_used_its_move(table, id):
    table.settle()
    combatant = "game.combat.combatants.find(({ tokenId }) => tokenId === given)"
    return table.gm.run(f"return {combatant}.usedMoveAction", id)


@pytest.mark.parametrize("grid", [SQUARE, GRIDLESS], ids=["square", "gridless"])
def test_a_push_and_its_undo_cost_the_victim_no_move_action(table, gm, grid):
    """The fighter's 20 + 3 + 4 beats the wolf's 15 + 1 + 4 by 7, so he pushes it 10 ft."""
    table.character("fighter", 4, 5, weapons=["Longsword"], feats=["Improved Bull Rush"])
    table.monster("wolf1", "Wolf", 5, 5)
    gm.run("await canvas.scene.update({ 'grid.type': given })", grid)
    table.begin_combat("fighter", "wolf1")
    table.load_dice({"check:.*fighter$": 20, "check:": 15})

    gm.act("fighter", "bull-rush", "wolf1")
    gm.answer("Follow through?", "Follow")
    table.expect_square("wolf1", 7, 5)
    assert not has_used_its_move(table, "wolf1")

    press(gm.card, "Undo")
    table.expect_square("wolf1", 5, 5)
    assert not has_used_its_move(table, "wolf1")
    assert gm.page.evaluate(THREAT_NOTICES) == 0

    # D35E measures a move only after drawing its notice, and misses it if the template is slow.
    gm.run("await foundry.applications.handlebars.loadTemplates([given])", THREAT_TEMPLATE)
    gm.drag("wolf1", [9, 5])
    assert has_used_its_move(table, "wolf1")
    assert gm.page.evaluate(THREAT_NOTICES) == 0


@both_versions
def test_a_two_leg_move_is_one_prompt_and_the_tripped_runner_is_put_back(table, gm, fighter):
    feats = ["Improved Trip", "Combat Reflexes"]
    table.character("fighter", 4, 5, weapons=["Longsword"], feats=feats)
    table.monster("wolf1", "Wolf", 3, 4)
    table.begin_combat("wolf1", "fighter")
    table.load_dice({"touch$": 10, "check:.*fighter$": 15, "check:": 5})

    gm.drag("wolf1", [5, 4], [9, 4])
    table.expect_square("wolf1", 9, 4)
    expect(fighter.prompts).to_have_count(1)
    fighter.answer("Fighter may strike", "Trip")
    fighter.answer("take the free attack?", "No free attack")
    table.expect_statuses("wolf1", "prone")
    table.expect_square("wolf1", 3, 4)
    table.expect_no_prompts()
