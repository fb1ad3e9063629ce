"""Full attacks, against what the real D35E rolls and what the SRD prints.

Each character has Strength 16. Every die that D35E rolls here shows 15.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from overbear_bridge.d35e.sheets import read_sheet
from tests.bridge.d35e.sheets.full_attack_lines import (
    EXPLAINED,
    bonuses_of,
    lines_missed,
    routines_read,
)
from tests.browser.sheet_rolling import dialog_button, roll_in_the_dialog
from tests.real_d35e.serving import pack_entries
from tests.real_d35e.test_sheets import reading

TWO_WEAPON_FEATS = ["Two-Weapon Fighting", "Improved Two-Weapon Fighting"]


def rolled(gm, weapon, button="multi", mode=None, tick=None):
    """The bonus of each attack that D35E rolls with the choices made in its dialog."""
    find = "token('hero').actor.items.find((i) => i.type === 'attack' && i.name.includes(given))"
    gm.run(f"void {find}.use({{}})", weapon)
    expect(dialog_button(gm, "normal")).to_be_visible()
    if mode:
        choose = "(list, mode) => (list.value = mode)"  # The dialog's own scripts do not run here.
        gm.page.locator("[name=twf-attack-mode]").evaluate(choose, mode)
    if tick:
        gm.page.locator(f"[name={tick}]").evaluate("(box) => (box.checked = true)")
    return [total - 15 for total in roll_in_the_dialog(gm, 0.7, button)]


def as_read(gm, kind):
    return bonuses_of(next(r for r in routines_read(reading(gm, "hero")) if r.kind == kind))


def attacks_left(table, gm):
    table.settle()
    gm.open_hud("hero")
    return gm.page.locator(".overbear-hud-lines")


def test_a_hasted_fighter(table, gm):
    table.character("hero", 4, 5, levels=6, weapons=["Longsword"])
    table.cast("hero", "Haste")
    table.begin_combat("hero")
    assert rolled(gm, "Longsword") == as_read(gm, "iterative") == [10, 10, 5]
    expect(attacks_left(table, gm)).to_contain_text("Attacks left: none")


@pytest.mark.parametrize(
    ("feats", "main", "off"), [([], [5, 0], [1]), (TWO_WEAPON_FEATS, [7, 2], [7, 2])]
)
def test_two_weapons(table, gm, feats, main, off):
    table.character("hero", 4, 5, levels=6, weapons=["Longsword", "Sickle"], feats=feats)
    table.begin_combat("hero")
    assert as_read(gm, "two-weapons") == sorted(main + off, reverse=True)
    assert rolled(gm, "Sickle", "normal", mode="offhand-light") == off
    expect(attacks_left(table, gm)).to_contain_text(f"left: Longsword {main[0]:+}/{main[1]:+}")
    gm.close_hud()
    assert rolled(gm, "Longsword", mode="main-offhand-light") == main


@pytest.mark.parametrize(
    ("levels", "bonuses"), [(4, [4, 4]), (8, [8, 8, 3]), (11, [11, 11, 11, 6])]
)
def test_a_flurry(table, gm, levels, bonuses):
    table.character("hero", 4, 5, klass="Monk", levels=levels, weapons=["Quarterstaff"])
    table.give("hero", "class-abilities", "Flurry of Blows")
    table.begin_combat("hero")
    by_d35e = rolled(
        gm, "Quarterstaff", "multi" if levels >= 8 else "normal", tick="flurry-of-blows"
    )
    assert sorted(by_d35e, reverse=True) == as_read(gm, "flurry") == bonuses
    expect(attacks_left(table, gm)).to_contain_text("Attacks left: none")


def test_a_monsters_full_attack_item_reaches_the_daemon_and_its_rolls_are_counted(table, gm):
    table.monster("hero", "Girallon", 4, 5)
    table.begin_combat("hero")
    item = "token('hero').actor.items.find(({ type }) => type === 'full-attack')"
    gm.run(f"await {item}.update({{ 'system.attacks.attack1.count': 3 }})")
    assert as_read(gm, "listed") == [12, 12, 12, 7]
    rolled(gm, "Claw", "normal")
    expect(attacks_left(table, gm)).to_contain_text("Attacks left: Claw +12/+12, Bite +7")


def test_the_bestiarys_own_items_give_the_full_attacks_that_the_srd_prints():
    entries = pack_entries(Path(os.environ["OVERBEAR_D35E"]).resolve(), "bestiary")
    count, missed = lines_missed({a["name"]: read_sheet(a) for a in entries if a["type"] == "npc"})
    assert count > 500
    assert missed <= EXPLAINED
