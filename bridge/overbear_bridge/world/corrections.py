"""What the GM has corrected about a creature, for its token or for every token of its actor.

A correction is stored as the text of its field in the creature dialog. The empty text means
"as it was read".
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast, get_args

from overbear_rules.api import ASK, Rulebook
from overbear_rules.model.size import Size
from overbear_rules.model.stats import Flight, Maneuverability, Stats

from ..protocol.mirror import TokenData
from .ability_corrections import correctable_abilities, with_ability_corrections
from .blow_corrections import RANGES, with_blow_corrections
from .reach_corrections import ATTACK_REACH, with_reaches
from .unit_of_work import UnitOfWork

NUMBERS = {
    "legs": (0, 1000),
    "reach": (0, 500),
    "height": (0, 100_000),
    "climb_dc": (0, 100),
} | RANGES
"""The fields that take a number, each with the least and the most that it may be."""
OWN_DICE = "own_dice"
YES_OR_NO = ("yes", "no")


class Corrections:
    def __init__(self, work: UnitOfWork, stored: Mapping[str, Mapping[str, str]]) -> None:
        self._by_scope = work.store("corrections", stored)
        self.by_scope: Mapping[str, Mapping[str, str]] = self._by_scope

    @property
    def have_changed(self) -> bool:
        return bool(self._by_scope.changes())

    def of(self, token: TokenData) -> dict[str, str]:
        if not self._by_scope:
            return {}
        of_actor, own = (self._by_scope.get(key, {}) for key in _scopes(token))
        return {name: text for name, text in {**of_actor, **own}.items() if text}

    def shared_by(self, token: TokenData) -> set[str]:
        """The names of those that it has from its actor."""
        of_actor, own = (self._by_scope.get(key, {}) for key in _scopes(token))
        return of_actor.keys() - own.keys()

    def save(self, token: TokenData, scope: str, values: Mapping[str, str]) -> None:
        """Afterwards the token has these values, whichever scope holds them."""
        actor_key, token_key = _scopes(token)
        of_actor, own = (self._by_scope.get(key, {}) for key in (actor_key, token_key))
        if scope == "actor":
            of_actor = {name: text for name, text in {**of_actor, **values}.items() if text}
        own = {
            name: text for name, text in {**own, **values}.items() if text != of_actor.get(name, "")
        }
        self._by_scope.put(actor_key, of_actor or None)
        self._by_scope.put(token_key, own or None)

    def withdraw(self, token: TokenData, name: str) -> None:
        """Play has overtaken one correction of a token."""
        if name in self.of(token):
            self.save(token, "token", {name: ""})

    def forget(self, token: TokenData) -> None:
        self._by_scope.put(_scopes(token)[1], None)


def usual_scope(token: TokenData) -> str:
    return "actor" if token.linked else "token"


def _scopes(token: TokenData) -> tuple[str, str]:
    return f"actor:{token.actor}", f"token:{token.uuid}"


def preferences(rulebook: Rulebook) -> dict[str, tuple[str, ...]]:
    """The fields that a player may set for their own creature, each with its choices."""
    answers = _answers(rulebook).items()
    return {OWN_DICE: ("yes",), **{t: own for t, own in answers if t not in rulebook.topics_for_gm}}


def _answers(rulebook: Rulebook) -> dict[str, tuple[str, ...]]:
    return {
        topic: (*labels, ASK) if topic in rulebook.free_answers else tuple(labels)
        for topic, labels in rulebook.standing_answers.items()
    }


def choices(rulebook: Rulebook) -> dict[str, tuple[str, ...]]:
    """All the fields that take one of a list, each with its choices."""
    return {
        "flight": ("wings", "wingless", "none"),
        "maneuverability": get_args(Maneuverability),
        "grabs": ("none", *Size),
        "footing": ("ground", "flying", "swimming", "climbing", "riding"),
        "slope": YES_OR_NO,
        "free_trip_attack": YES_OR_NO,
        "side": ("party", "foes", "neutral"),
        **dict.fromkeys(correctable_abilities(rulebook), YES_OR_NO),
        **_answers(rulebook),
        **preferences(rulebook),
    }


def standing_answers(rulebook: Rulebook, said: Mapping[str, str]) -> dict[str, str]:
    """An answer that the rulebook no longer has is left out, so its question is asked again."""
    known = rulebook.standing_answers
    return {
        topic: text
        for topic, text in said.items()
        if text in known.get(topic, ())
        or topic == "height"
        or (text == ASK and topic in rulebook.free_answers)
    }


def corrected(rulebook: Rulebook, stats: Stats, said: Mapping[str, str]) -> Stats:
    if not said:
        return stats
    stats, flight = with_blow_corrections(stats, said), stats.flight
    if "flight" in said:
        winged = replace(flight or Flight(), wings=said["flight"] == "wings")
        flight = None if said["flight"] == "none" else winged
    if flight and "maneuverability" in said:
        flight = replace(flight, maneuverability=cast(Maneuverability, said["maneuverability"]))
    attacks = stats.attacks
    if "grabs" in said:
        grabbing = [attack for attack in attacks if attack.grabs] or attacks[:1]
        largest = None if said["grabs"] == "none" else Size(said["grabs"])
        attacks = tuple(replace(a, grabs=largest) if a in grabbing else a for a in attacks)
    if ATTACK_REACH in said:
        attacks = with_reaches(attacks, said[ATTACK_REACH])
    stats = replace(
        stats,
        legs=int(said.get("legs", stats.legs)),
        reach=int(said.get("reach", stats.reach)),
        flight=flight,
        attacks=attacks,
    )
    return with_ability_corrections(rulebook, stats, said)
