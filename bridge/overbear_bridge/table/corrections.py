"""What the GM has corrected about a creature, for its token or for every token of its actor.

A correction is stored as the text of its field in the creature dialog. The empty text means
"as it was read".
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast, get_args

from overbear_rules.combat.book import STANDING_ANSWERS
from overbear_rules.model.size import Size
from overbear_rules.model.stats import Flight, Maneuverability, Stats, Trait

from ..protocol.mirror import TokenData
from .table import Table

YES_OR_NO = ("yes", "no")
TRAITS = (
    Trait.STABLE, Trait.INCORPOREAL, Trait.SWARM, Trait.UNTRIPPABLE, Trait.BREATHLESS,
    Trait.IMMUNE_TO_CRITICALS, Trait.FREEDOM_OF_MOVEMENT, Trait.GREASED, Trait.MILITARY_SADDLE,
    Trait.LOCKED_GAUNTLET,
)  # fmt: skip

NUMBERS = {"legs": 1000, "reach": 500, "height": 100_000, "climb_dc": 100}
"""Each with the most that it may be."""
CHOICES: dict[str, tuple[str, ...]] = {
    "flight": ("wings", "wingless", "none"),
    "maneuverability": get_args(Maneuverability),
    "grabs": tuple(Size),
    "footing": ("ground", "flying", "swimming", "climbing", "riding"),
    "slope": YES_OR_NO,
    "side": ("party", "foes", "neutral"),
    **{str(trait): YES_OR_NO for trait in TRAITS},
    "own_dice": ("yes",),
    **STANDING_ANSWERS,
}
PREFERENCES = ("own_dice", *STANDING_ANSWERS)
"""These a player may set for their own creature."""


def scope_key(token: TokenData, scope: str) -> str:
    return f"actor:{token.actor}" if scope == "actor" else f"token:{token.uuid}"


def corrections_of(table: Table, token: TokenData) -> dict[str, str]:
    if not table.corrections:
        return {}
    of_actor, own = (table.corrections.get(scope_key(token, s), {}) for s in ("actor", "token"))
    return {name: text for name, text in (of_actor | own).items() if text}


def store(table: Table, token: TokenData, scope: str, values: Mapping[str, str]) -> None:
    """Afterwards the token has these values, whichever scope holds them."""
    actor_key, token_key = scope_key(token, "actor"), scope_key(token, "token")
    of_actor, own = (dict(table.corrections.get(key, {})) for key in (actor_key, token_key))
    if scope == "actor":
        of_actor = {name: text for name, text in (of_actor | dict(values)).items() if text}
    own = {
        name: text for name, text in (own | dict(values)).items() if text != of_actor.get(name, "")
    }
    for key, kept in ((actor_key, of_actor), (token_key, own)):
        table.keep("corrections", key, kept or None)
        table.corrections.pop(key, None)
        if kept:
            table.corrections[key] = kept


def corrected(stats: Stats, said: Mapping[str, str]) -> Stats:
    if not said:
        return stats
    flight = stats.flight
    if "flight" in said:
        winged = replace(flight or Flight(), wings=said["flight"] == "wings")
        flight = None if said["flight"] == "none" else winged
    if flight and "maneuverability" in said:
        flight = replace(flight, maneuverability=cast(Maneuverability, said["maneuverability"]))
    attacks = stats.attacks
    if "grabs" in said:
        grabbing = [attack for attack in attacks if attack.grabs] or attacks[:1]
        attacks = tuple(
            replace(a, grabs=Size(said["grabs"])) if a in grabbing else a for a in attacks
        )
    traits = stats.traits - {trait for trait in TRAITS if trait in said}
    return replace(
        stats,
        legs=int(said.get("legs", stats.legs)),
        reach=int(said.get("reach", stats.reach)),
        flight=flight,
        attacks=attacks,
        traits=traits | {trait for trait in TRAITS if said.get(trait) == "yes"},
    )


def standing_answers(said: Mapping[str, str]) -> dict[str, str]:
    return {
        topic: text
        for topic, text in said.items()
        if topic in STANDING_ANSWERS or topic == "height"
    }
