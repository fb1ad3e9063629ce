"""The practice table keeps the promises on which the module's browser tests rest.

It runs here with a stub in place of the module, which only records what it hears.
"""

import json
import shutil
from collections.abc import Callable, Iterator
from uuid import uuid4

import pytest
from playwright.sync_api import Browser, Error, Page, expect

from tests.browser.lean import lean_copy
from tests.browser.profiles import SharedProfile
from tests.browser.servers import MODULE, serving

STUB = """
window.heard = [];
Hooks.once("init", () => {
  game.settings.register("overbear", "code", { scope: "client", type: String, default: "" });
  game.socket.on("module.overbear", (data, sender) => heard.push(["socket", data, sender]));
});
Hooks.on("preMoveToken", (token) => void heard.push(["preMoveToken", token.id]));
Hooks.on("moveToken", (token, move, operation, user) => {
  const path = token.getCompleteMovementPath([move.origin, ...move.passed.waypoints]);
  heard.push(["moveToken", path.map(({ x, y }) => [x / 100, y / 100]), user.id]);
});
Hooks.on("combatTurnChange", (_, prior, now) => heard.push(["turn", prior.tokenId, now.tokenId]));
window.wolf = () => practice.token("wolf1").actor;
window.slowed = {
  _id: "slowedBuff000000", name: "Slowed", type: "buff",
  system: {
    active: true, hideFromToken: true, changeFlags: { loseDexToAC: true },
    changes: [["-2", "savingThrows", "ref", "penalty"]],
  },
};
"""

Sit = Callable[..., Page]

pytestmark = pytest.mark.xdist_group("no daemon")


@pytest.fixture(scope="module")
def address(pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    root = tmp_path_factory.mktemp("stub-module")
    shutil.copytree(MODULE / "practice", root / "practice")
    (root / "stub.js").write_text(STUB)
    manifest = {"id": "overbear", "socket": True, "esmodules": ["stub.js"]}
    (root / "module.json").write_text(json.dumps(manifest))
    if pytestconfig.option.lean:
        root = lean_copy(root, tmp_path_factory.mktemp("lean"))
    with serving(root) as address:
        yield address


@pytest.fixture(scope="module")
def shared_profile(browser: Browser, address: str) -> SharedProfile:
    return SharedProfile(browser, address)


@pytest.fixture
def sit(context: SharedProfile, address: str) -> Iterator[Sit]:
    """Open a tab on a fresh world, and check afterwards that no tab has thrown."""
    world = uuid4().hex
    errors: list[object] = []

    def note(error: Error) -> None:
        errors.append(error)

    def open_tab(user: str = "gm", more: str = "") -> Page:
        page = context.new_page()
        page.on("pageerror", note)
        page.goto(f"{address}?world={world}&user={user}{more}")
        page.evaluate("practice.ready")
        return page

    yield open_tab
    for page in context.pages:
        errors.extend(page.evaluate("practice.errors"))
        page.remove_listener("pageerror", note)
    assert not errors


def run(page: Page, statements: str) -> None:
    page.evaluate(f"async () => {{ {statements} }}")


def test_unknown_api_throws(sit: Sit) -> None:
    gm = sit()
    for expression in ["game.packs", "CONFIG.Canvas", "wolf().sheet", "game.actors.invented"]:
        with pytest.raises(Error, match="does not offer"):
            gm.evaluate(expression)


def test_a_player_writes_only_to_what_they_own(sit: Sit) -> None:
    player = sit("fighter")
    run(player, "await game.actors.get('fighter').update({'system.attributes.hp.value': 7})")
    for write in ["wolf().update({name: 'Dog'})", "practice.move('monk', [[6, 8]])"]:
        with pytest.raises(Error, match="lacks permission"):
            run(player, f"await {write}")


def test_an_unlinked_token_changes_alone_and_outlasts_every_tab(sit: Sit) -> None:
    gm = sit()
    run(gm, "await wolf().update({'system.attributes.conditions.prone': true})")
    gm.close()
    expect(sit("monk").locator(".token.prone")).to_have_attribute("data-token-id", "wolf1")


@pytest.mark.parametrize(("version", "monk_hears"), [(13, ["private", "all"]), (14, ["all"])])
def test_socket_messages_name_their_sender_and_never_echo(
    sit: Sit, version: int, monk_hears: list[str]
) -> None:
    fighter, monk = sit("fighter", f"&v={version}"), sit("monk", f"&v={version}")
    run(fighter, "game.socket.emit('module.overbear', 'private', {recipients: ['gm']})")
    run(fighter, "game.socket.emit('module.overbear', 'all')")
    monk.wait_for_function("heard.at(-1)?.[1] === 'all'")
    assert monk.evaluate("heard") == [["socket", text, "fighter"] for text in monk_hears]
    assert fighter.evaluate("heard") == []


def test_the_table_knows_who_is_connected(sit: Sit) -> None:
    gm, player = sit(), sit("fighter")
    run(gm, "practice.setConnected(false)")
    player.wait_for_function("game.users.activeGM === null")
    run(gm, "practice.setConnected(true)")
    player.wait_for_function("game.users.activeGM?.id === 'gm'")
    gm.close()
    player.wait_for_function("game.users.activeGM === null")


def test_a_drag_fires_the_pre_hook_for_the_mover_only(sit: Sit) -> None:
    gm, player = sit(), sit("fighter")
    player.locator("[data-token-id=fighter]").drag_to(
        player.locator("[data-token-id=worg]"), force=True
    )
    gm.wait_for_function("heard.length")
    player.wait_for_function("heard.length === 2")
    moved = ["moveToken", [[4, 5], [3, 6], [2, 6]], "fighter"]
    assert gm.evaluate("heard") == [moved]
    assert player.evaluate("heard") == [["preMoveToken", "fighter"], moved]


def test_a_shut_door_stops_a_move_and_the_prepared_position_lags(sit: Sit) -> None:
    gm = sit()
    run(gm, "await practice.move('monk', [[11, 8], [11, 3]])")
    assert gm.evaluate("practice.token('monk')._source.y") == 500
    gm.click("[data-wall-id=door]")
    expect(gm.locator("[data-wall-id=door]")).to_have_attribute("title", "Close the door")
    assert gm.evaluate("""async () => {
        await practice.move('monk', [[11, 2]]);
        const monk = practice.token('monk');
        return monk._source.y === 200 && monk.y > 200;
    }""")


def test_totals_follow_buffs_and_conditions_and_return_exactly(sit: Sit) -> None:
    gm = sit()
    before = gm.evaluate("wolf().system")
    run(gm, "await wolf().createEmbeddedDocuments('Item', [slowed], {keepId: true})")
    run(gm, "await wolf().update({'system.attributes.conditions.grappled': true})")
    now = gm.evaluate("wolf().system.attributes")
    assert now["ac"]["touch"]["total"] == 10
    assert now["savingThrows"]["ref"]["total"] == 5 - 2 - 2
    with pytest.raises(Error, match="already exists"):
        run(gm, "await wolf().createEmbeddedDocuments('Item', [slowed], {keepId: true})")
    run(gm, "await wolf().items.get(slowed._id).delete()")
    run(gm, "await wolf().update({'system.attributes.conditions.grappled': false})")
    assert gm.evaluate("wolf().system") == before


def test_a_zeroed_ability_drops_out_of_saves_and_grapple_but_not_of_ac(sit: Sit) -> None:
    gm = sit()
    run(gm, "await wolf().update({'system.attributes.conditions.paralyzed': true})")
    now = gm.evaluate("wolf().system.attributes")
    assert now["savingThrows"]["ref"]["total"] == 5 - 2
    assert now["cmb"]["total"] == 2 - 1
    assert now["ac"]["touch"]["total"] == 10 - 5


def test_a_planted_fault_keeps_buffs_from_the_totals(sit: Sit) -> None:
    gm = sit("gm", "&fault=buffs-ignored")
    run(gm, "await wolf().createEmbeddedDocuments('Item', [slowed])")
    assert gm.evaluate("wolf().system.attributes.ac.touch.total") == 12


def test_removing_a_status_switches_off_the_buff_it_came_from(sit: Sit) -> None:
    gm = sit()
    run(
        gm,
        """const [buff] = await wolf().createEmbeddedDocuments('Item', [slowed], {keepId: true});
        const status = {name: 'Slowed', statuses: ['slowed'], origin: buff.uuid};
        const [effect] = await wolf().createEmbeddedDocuments('ActiveEffect', [status]);
        await effect.delete();""",
    )
    gm.wait_for_function("wolf().system.attributes.ac.touch.total === 12")


def test_any_update_clears_dead_and_healing_clears_nothing(sit: Sit) -> None:
    gm = sit()
    for hit_points, statuses in [
        (-10, ["dead"]),
        (None, []),
        (-1, ["dying", "helpless", "unconscious"]),
        (5, ["dying", "helpless", "unconscious"]),
    ]:
        changes = {} if hit_points is None else {"system.attributes.hp.value": hit_points}
        run(gm, f"await wolf().update({json.dumps(changes)})")
        assert gm.evaluate("[...wolf().statuses].sort()") == statuses


def test_a_change_of_size_resizes_the_token(sit: Sit) -> None:
    gm = sit()
    run(gm, "await wolf().update({'system.traits.size': 'lg'})")
    assert gm.evaluate("practice.token('wolf1')._source.width") == 2


def test_a_new_round_resets_the_systems_counters(sit: Sit) -> None:
    gm = sit()
    run(gm, "await practice.beginCombat([['wolf1', 5], ['fighter', 20]])")
    run(gm, "await practice.nextTurn(); await practice.nextTurn()")
    turns = [[None, "fighter"], ["fighter", "wolf1"], ["wolf1", "fighter"]]
    assert gm.evaluate("heard") == [["turn", *turn] for turn in turns]
    gm.wait_for_function("game.combat.combatant.getFlag('D35E', 'aaoCount') === 3")


def test_a_whisper_is_hidden_from_players_yet_sent_to_them(sit: Sit) -> None:
    gm, player = sit(), sit("monk")
    run(gm, """await ChatMessage.create({content: '<b onclick="x()">Hush</b>', whisper: ['gm']})""")
    assert gm.inner_html(".message-content") == "<b>Hush</b>"
    player.wait_for_function("JSON.stringify(practice.received).includes('Hush')")
    expect(player.locator(".chat-message")).to_have_count(0)


def test_a_loaded_encounter_reaches_every_tab_with_names_as_text(sit: Sit) -> None:
    gm, player = sit(), sit("monk")
    encounter = {
        "actors": [{"id": "hero", "name": "<i>Hero</i>", "type": "character", "owner": "monk"}],
        "tokens": [
            {"id": "hero", "at": [2, 3]},
            {"id": "twin", "actor": "hero", "at": [3, 3], "hidden": True},
        ],
    }
    gm.evaluate("(encounter) => practice.load(encounter)", encounter)
    expect(player.locator(".token .nameplate")).to_have_text(["<i>Hero</i>"])
    expect(gm.locator(".token")).to_have_count(2)


def test_the_fragment_pairs_a_gm_and_leaves_the_address(sit: Sit) -> None:
    gm = sit("gm", "#code=swordfish")
    assert gm.evaluate("game.settings.get('overbear', 'code')") == "swordfish"
    assert "swordfish" not in gm.url
    assert sit("monk").evaluate("game.settings.get('overbear', 'code')") == ""


def test_reset_makes_a_new_world(sit: Sit) -> None:
    gm = sit()
    before = gm.evaluate("game.world.id")
    gm.get_by_role("button", name="Reset").click()
    with gm.expect_navigation():
        gm.get_by_role("button", name="Yes").click()
    gm.evaluate("practice.ready")
    assert gm.evaluate("game.world.id") != before
