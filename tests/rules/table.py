"""Small fights for tests, written as scenarios and played with scripted dice."""

from dataclasses import dataclass

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.results import results

ROUND = {"do": "round"}
SRD = {"grapple_rules": "srd"}


def fighter(x=0, y=0, weapon="longsword", **fields):
    """Str +2, Dex +1, base attack +4, 30 hp, AC 15 (touch 11, flat-footed 14), Fort +4, Ref +1.

    Any weapon is at +6 for 1d8+2. Unarmed it is at +6 too, for 1d3+2.
    """
    numbers = {"size": "medium", "hit_dice": 4, "hp": 30, "strength": 14, "dexterity": 12}
    numbers |= {"base_attack": 4, "ac": 15, "touch_ac": 11, "flat_footed_ac": 14}
    numbers |= {"fortitude": 4, "reflex": 1, "at": [x, y]}
    return numbers | ({"attack": armed(weapon)} if weapon else {}) | fields


def brawler(x=0, y=0, **fields):
    """A fighter with no weapon, who therefore makes no AoOs."""
    return fighter(x, y, None, **fields)


def armed(weapon, **fields):
    return {"weapon": weapon, "bonus": 6, "damage": "1d8+2"} | fields


def do(what, **options):
    """A step, from "actor verb" or "actor verb target"."""
    return dict(zip(("actor", "do", "target"), what.split(), strict=False)) | options


def go(actor, *squares, **options):
    return do(f"{actor} move", path=[list(square) for square in squares], **options)


def file_of(creatures, *steps, **fields):
    return {"creatures": creatures, "steps": list(steps)} | fields


@dataclass
class End:
    """How one creature ends up."""

    hp: int
    nonlethal: int
    conditions: list[str]
    at: list[int]
    elevation: int
    holding: str | None
    items: dict
    off_grid: list[float] | None = None


def play(creatures, *steps, dice=(), refused=None, **fields):
    """Fails unless every die is used, and just the steps in `refused` are, with those reasons."""
    result = running.play(scenario_from(file_of(creatures, *steps, dice=list(dice), **fields)))
    refusals = {
        told.timed.index: told.result.refused.reason.key
        for told in result.exchanges
        if told.result.refused
    }
    assert refusals == (refused or {})
    assert result.dice_used == len(dice)
    return {name: End(**end) for name, end in results(result)["creatures"].items()}


def odds(creatures, *steps, **fields):
    return running.odds(scenario_from(file_of(creatures, *steps, **fields)))


def situation_of(creatures, **fields):
    return scenario_from(file_of(creatures, **fields)).situation
