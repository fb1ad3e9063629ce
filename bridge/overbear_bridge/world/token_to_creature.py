"""From a token and its sheet to a creature: what Foundry says, joined with what only we know."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, cast

from overbear_rules.api import overlap, space_of
from overbear_rules.model.conditions import Condition
from overbear_rules.model.creature import Creature, Footing, Position
from overbear_rules.model.size import SIZES
from overbear_rules.model.stats import Stats

from ..d35e.conditions import Earlier, conditions_now
from ..d35e.items import EQUIPPED, items_now
from ..d35e.sheets.reader import Reading
from ..d35e.sheets.shape import Speeds
from ..protocol.mirror import TokenData
from .corrections import corrected
from .mirror import Mirror, TrackedToken
from .world import World

Kind = Literal["ground", "flying", "swimming", "climbing", "riding"]
MOVEMENT_ACTIONS: dict[str | None, Kind] = {
    "fly": "flying",
    "swim": "swimming",
    "climb": "climbing",
}

FRIENDLY, NEUTRAL = 1, 0


def _is_riding(mirror: Mirror, token: TokenData, on_foot: Creature) -> bool:
    """A copy of a rider that is pasted elsewhere bears its flag, but has no mount under it."""
    old, mount = mirror.tokens.get(token.uuid), mirror.tokens.get(token.mount or "")
    if token.mount in (None, token.uuid):
        return False
    if mount is None or (old and old.creature.position.footing.mount == token.mount):
        return True
    return mount.data.scene == token.scene and overlap(space_of(on_foot), space_of(mount.creature))


def tracked(world: World, token: TokenData, reading: Reading) -> TrackedToken:
    mirror, said = world.mirror, world.corrections.of(token)
    old, stats = mirror.tokens.get(token.uuid), corrected(world.rulebook, reading.stats, said)
    if old and old.creature.stats == stats:  # So they are kept once, and compared at a glance.
        stats = old.creature.stats
    earlier = Earlier(old.creature, old.sheet_conditions) if old else None
    conditions, from_sheet = conditions_now(world.rulebook, reading, stats, earlier)

    span, lying = SIZES[stats.size].squares, Condition.PRONE in conditions
    spot = mirror.scenes[token.scene].position_of(token, span, token.x, token.y, token.elevation)
    footing = footing_at(spot, token.movement_action, stats, reading.speeds, said, lying)
    creature = Creature(
        token.uuid,
        stats,
        reading.health,
        replace(spot, footing=footing),
        _side(token, said),
        conditions,
        items_now(reading.items, old.creature.items, old.equipped) if old else reading.items,
        old.creature.holds if old else (),
        old.creature.marks if old else (),
        token.hidden or reading.elsewhere,
    )
    if token.mount and _is_riding(mirror, token, creature):
        seat = mirror.creature(token.mount).position if token.mount in mirror.tokens else spot
        creature = creature.but(
            position=replace(seat, footing=Footing("riding", mount=token.mount))
        )
    equipped = tuple(item.id for item in reading.items if item.place in EQUIPPED)
    bare = token.model_copy(update={"sheet": None})
    status, played = (old.status, old.played) if old else (None, False)
    return TrackedToken(bare, creature, reading.speeds, equipped, status, played, from_sheet)


def _side(token: TokenData, said: Mapping[str, str]) -> str:
    """Player characters are often left hostile, so ownership comes before disposition."""
    if "side" in said:
        return "" if said["side"] == "neutral" else said["side"]
    if token.owners or token.disposition == FRIENDLY:
        return "party"
    return "" if token.disposition == NEUTRAL else "foes"


def footing_at(
    spot: Position,
    action: str | None,
    stats: Stats,
    speeds: Speeds,
    said: Mapping[str, str],
    lying: bool = False,
) -> Footing:
    """The GM's word counts first, then the token's movement action, then its height and speeds."""
    kind: Kind = "ground"
    if "footing" in said:
        kind = cast(Kind, said["footing"])
    elif lying and spot.elevation == 0:
        pass
    elif action in MOVEMENT_ACTIONS:
        kind = MOVEMENT_ACTIONS[action]
    elif stats.flight and (spot.elevation > 0 or not (speeds.land or speeds.swim)):
        kind = "flying"
    elif speeds.swim and (spot.elevation < 0 or not speeds.land):
        kind = "swimming"
    elif speeds.climb and spot.elevation > 0:
        kind = "climbing"
    assumed = "footing" not in said and (kind != "ground" or spot.elevation > 0)
    if kind != "climbing":
        return Footing(kind, mount_flying=kind == "riding" and spot.elevation > 0, assumed=assumed)
    dc = int(said["climb_dc"]) if "climb_dc" in said else None
    return Footing(kind, dc, said.get("slope") == "yes", assumed=assumed)
