"""Monsters that swallow, engulf, cling, snatch and crush, for tests. `fighter` is their prey."""

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.wording.audience import Audience
from overbear_bridge.wording.language import spoken
from tests.rules.table import armed, fighter, file_of

FREED = {"monsters_ignore_size_limit": True}


def _monster(x, y, ability, own, fields, **numbers):
    particulars = {ability: own | fields.pop("own", {})}
    return fighter(x, y, None, particulars=particulars, **{"side": "monsters"} | numbers | fields)


def worm(x=0, y=0, **fields):
    """Huge, with Strength +8 and grapple +25. It bites for 1d4+2.

    Its gizzard has AC 15 and 10 hit points, and deals 1d6+8 and 3 acid.
    """
    own = {"damage": "1d6+str", "energy_damage": "3", "hit_points": 10}
    bite = armed("bite", bonus=15, damage="1d4+2", grabs="large")
    numbers = {"size": "huge", "strength": 26, "base_attack": 9, "natural_armor": 11, "hp": 90}
    return _monster(x, y, "swallow whole", own, fields, attack=bite, **numbers)


def stirge(x=0, y=0, **fields):
    """Tiny, with Strength -4, grapple +1, and AC 16 (12 without Dexterity). It touches at +7."""
    particulars = {"attach": {"smallest": "small"}, "blood drain": {"sated_at": 4}}
    numbers = {"size": "tiny", "strength": 3, "dexterity": 19, "base_attack": 1, "hp": 5}
    numbers |= {"ac": 16, "touch_ac": 16, "flat_footed_ac": 12, "grapple_checks": 12}
    touch = armed("touch", bonus=7, damage="0", touch=True)
    return fighter(x, y, None, attack=touch, particulars=particulars, **numbers) | fields


def vampire(x=0, y=0, **fields):
    """An undead fighter, with grapple +6."""
    return _monster(x, y, "blood drain", {}, fields, type="undead")


def dragon(x=0, y=0, **fields):
    """Gargantuan, with Strength +10 and grapple +42. It bites for 1d4+2.

    Its crush deals 4d6+15, with a DC of 10 + 10 for Hit Dice + 3 for Constitution.
    """
    numbers = {"size": "gargantuan", "strength": 30, "constitution": 16, "hit_dice": 20, "hp": 200}
    numbers |= {"base_attack": 20, "type": "dragon", "feats": ["snatch"], "flight": {"wings": True}}
    bite = armed("bite", bonus=20, damage="1d4+2")
    return _monster(x, y, "crush", {}, fields, attack=bite, **numbers)


def cube(x=0, y=0, **fields):
    """Large, with AC 4 and speed 15. Its DCs are 13 and 20, and its acid deals 1d6."""
    own = {"largest": "large", "dc": 13, "acid": "1d6", "paralysis_dc": 20}
    numbers = {"size": "large", "type": "ooze", "speed": 15, "reach": 5, "hp": 54}
    numbers |= {"ac": 4, "touch_ac": 4, "flat_footed_ac": 4}
    return _monster(x, y, "engulf", own, fields, attack=armed("slam"), **numbers)


def cloaker(x=0, y=0, **fields):
    """A Large fighter with grapple +10, whose touch is at +5. It bites at +3 for 1d4+2."""
    bite = armed("bite", bonus=3, damage="1d4+2")
    return _monster(x, y, "engulf", {"by": "wrapping"}, fields, size="large", attack=bite)


def mouther(x=0, y=0, **fields):
    """A fighter with three attacks and grapple +13, whose bite deals 1. Its DC is 14."""
    particulars = {
        "blood drain": {"needs": "mouth", "constitution": "1"},
        "engulf": {"by": "mouths", "largest": "medium", "dc": 14},
    }
    bite = armed("bite", damage="1", grabs="medium")
    return fighter(x, y, None, attack=bite, base_attack=11, particulars=particulars) | fields


def holding(holder, held, kind="", **more):
    """The state of a fight in which a hold is under way."""
    return {"holds": [{"holder": holder, "held": held, "kind": kind} | more]}


def told(creatures, *steps, dice=(), **fields):
    """The outcomes of a fight's exchanges, as the GM reads them."""
    run = running.play(scenario_from(file_of(creatures, *steps, dice=list(dice), **fields)))
    outcomes = (one.result.outcome for one in run.exchanges)
    return [spoken(Audience.all_knowing().hears(o.words)) for o in outcomes if o and o.words]
