"""The field of the creature dialog that gives an attack a reach of its own."""

import re
from dataclasses import replace

from overbear_rules.model.particulars import NONE
from overbear_rules.model.stats import Attack, Stats

ATTACK_REACH = "attack_reach"
MOST_FEET = 500


def reach_text(stats: Stats) -> str:
    own = (f"{a.weapon.name} {a.reach}" for a in stats.attacks if a.reach is not None)
    return ", ".join(dict.fromkeys(own)) or NONE


def _reaches(text: str) -> dict[str, int]:
    """It reads "bite 15, tentacle 60", or "none". Raises ValueError with the cause."""
    found = {}
    for entry in [] if text.strip().casefold() == NONE else text.casefold().split(","):
        said = re.fullmatch(r"\s*(\S.*?)\s+([0-9]{1,3})(?: ?ft\.?)?\s*", entry)
        if said is None or int(said[2]) > MOST_FEET or int(said[2]) % 5:
            raise ValueError(f'give an attack and its feet, in fives up to {MOST_FEET}: "bite 15"')
        found[" ".join(said[1].split())] = int(said[2])
    return found


def reach_correction(text: str, stats: Stats) -> str:
    """The text to keep, which is empty if it changes nothing. Raises ValueError with the cause."""
    for name in _reaches(text):
        if not any(attack.goes_by(name) for attack in stats.attacks):
            raise ValueError(f"it has no attack called {name!r}")
    return "" if with_reaches(stats.attacks, text) == stats.attacks else text.strip()


def with_reaches(attacks: tuple[Attack, ...], text: str) -> tuple[Attack, ...]:
    """An attack that is not named has the reach of the body."""
    said = _reaches(text).items()
    return tuple(
        replace(attack, reach=next((feet for name, feet in said if attack.goes_by(name)), None))
        for attack in attacks
    )
