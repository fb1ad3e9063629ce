"""How the GM has set a world up."""

from dataclasses import dataclass, field
from typing import Literal

from overbear_rules.model.rulings import Rulings


@dataclass(frozen=True, slots=True)
class Settings:
    rulings: Rulings = field(default_factory=Rulings)
    needs_approval: Literal["never", "players", "all"] = "never"
    """Whose results wait for the GM before they are applied."""
    secrets: Literal["closed", "names", "open"] = "closed"
    free_attacks: Literal["taken", "asked"] = "taken"
    """Whether creatures are asked about the attacks and the counters that cost them nothing."""
    countdown: int = 30
    """The seconds in which to answer an AoO prompt, or 0 for no limit."""
    paused: bool = False
    introduced: bool = False
    told_of_grid: tuple[str, ...] = ()
    """The scenes without squares of which the GM has been told."""
    told_of_units: tuple[str, ...] = ()
    """The scenes with unknown units of which the GM has been told."""
    told_of_house_rules: tuple[str, ...] = ()
    """The names of those that were loaded when the world was last opened."""
