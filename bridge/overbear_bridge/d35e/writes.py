"""How a change to a creature is written to its D35E sheet."""

from overbear_rules.api import Rulebook, effect_of_holds
from overbear_rules.model.conditions import Condition
from overbear_rules.model.creature import Creature, Item, Place
from overbear_rules.model.rulings import Rulings

from ..protocol.writes import ItemWrite, Status
from .conditions import KEYS, TICKED_BELOW_0
from .items import EQUIPPED
from .sheets.reader import Reading

STATUS_IDS = frozenset({"grasped", "grappled"})
SWALLOWED = "swallowed"


def status_of(rulebook: Rulebook, creature: Creature, rulings: Rulings) -> Status | None:
    """The status that makes the sheet's own rolls right for the creature's holds."""
    effect = effect_of_holds(rulebook, creature, rulings)
    if effect.status is None:
        return None
    return Status(
        id="grasped" if effect.status == "grasped" else "grappled",
        on=True,
        penalties=dict.fromkeys(("attack", "reflex", "skills", "ac"), effect.penalty)
        if effect.penalty
        else {},
        denies_dexterity=effect.denied_dexterity,
        swallowed=effect.swallowed,
    )


def sheet_changes(before: Creature, after: Creature, reading: Reading | None) -> dict[str, object]:
    """The fields of a write that take a sheet from one state of its creature to another.

    No box is ticked for a condition that a buff gives, since it would outlast the buff.
    """
    from_buffs = after.conditions & reading.buff_conditions if reading else frozenset()
    changed = (before.conditions ^ after.conditions) | _kept_unticked(before, after, reading)
    fields = {
        "hp": after.health.hp - before.health.hp,
        "temporary": after.health.temporary - before.health.temporary,
        "nonlethal": after.health.nonlethal - before.health.nonlethal,
        "conditions": {
            KEYS[condition]: condition in after.conditions
            for condition in sorted(changed)
            if condition in KEYS and condition not in from_buffs
        },
        "items": before.items != after.items and _item_writes(before, after),
    }
    return {name: value for name, value in fields.items() if value}


def _kept_unticked(
    before: Creature, after: Creature, reading: Reading | None
) -> frozenset[Condition]:
    """The boxes that D35E ticks, or has ticked, for a creature below 0 that is not dying."""
    if before.health.hp == after.health.hp or Condition.DYING in after.conditions:
        return frozenset()
    ticked = reading is not None and Condition.DYING in reading.conditions
    return TICKED_BELOW_0 - after.conditions if ticked or -10 < after.health.hp < 0 else frozenset()


def was_taken_off(status: Status | None, shown_before: list[str], shown: list[str]) -> bool:
    """Whether either icon of a status has gone from a token. An older module shows only one."""
    if status is None:
        return False
    return status.id not in shown or (status.swallowed and SWALLOWED in {*shown_before} - {*shown})


def status_changes(old: Status | None, new: Status | None) -> list[Status]:
    off = [Status(id=old.id, on=False)] if old and (new is None or new.id != old.id) else []
    return off + ([new] if new and new != old else [])


def _item_writes(before: Creature, after: Creature) -> list[ItemWrite]:
    had = [_item_write(item) for item in before.items]
    own = (_item_write(item) for item in after.items if not item.owner)
    return [write for write in own if write not in had]


def _item_write(item: Item) -> ItemWrite:
    broken = item.place is Place.BROKEN
    return ItemWrite(id=item.id, equipped=item.place in EQUIPPED, damage=item.damage, broken=broken)
