"""The one door to the rules. With `model`, it is all that other packages may import.

No function here takes or gives anything but values, and none needs its caller to know a verb.
"""

from .causes import conditions_caused_by, outlasts_holds, sort_the_uncaused, with_no_loose_pin
from .combat.placing import seated
from .combat.weapons import longest_reach
from .engine.budget import Budget
from .engine.highlights import Reaction, Wounding
from .engine.inputs import (
    ASK,
    NOTHING,
    DiceError,
    DiceSource,
    Inputs,
    ScriptedDice,
    SeededDice,
    StepInput,
)
from .engine.play import Result
from .engine.rolling import Entry, Roll, Waiting
from .engine.steps import HouseRuleFault, NoOdds, Option, Question, Refused, Site
from .entries.maneuver import ActOption
from .entries.ruling import Ruling
from .entries.topic import AOO
from .events import reports
from .events.observed import upshot_of
from .events.time import as_time_has_left
from .foreseeing import Threat, foresee, reach_of, threat_to
from .grid.space import Space, grid_of, overlap, space_of, squares_within, steps_between
from .house_rules.adopting import adopt
from .house_rules.source import Source, SourceFile, cause_of
from .lasting import areas_filled, things_dropped, what_lasts
from .offers import Menu, Offer, Way, menu
from .queries import (
    aoos_of,
    can_stand,
    conditions_shown,
    effect_of_holds,
    follows_from_use,
    has_acted,
    has_room,
    is_a_correction,
    is_an_aoo_too_many,
    is_pinned_by,
    kind_of_answer,
    mark_in_words,
    number_in,
    second_thoughts,
    title_of,
)
from .resolving import aoo_reports, resolve, strikers_of
from .rulebook import HouseRule, Rulebook, Verb
from .standard import standard_rulebook
from .weighing import Chances, Forecast, NotFound, Oddsmaker, Patience

__all__ = [  # noqa: RUF022 - They are grouped by what they are for.
    # What is in force at a table
    "standard_rulebook", "Rulebook", "Verb", "ActOption", "Ruling", "AOO",
    "adopt", "Source", "SourceFile", "HouseRule", "HouseRuleFault", "cause_of",
    # Playing an act: what goes in, what comes out, and what that asks of the table
    "resolve", "Inputs", "StepInput", "NOTHING", "ASK", "DiceSource", "SeededDice", "ScriptedDice",
    "Result", "Entry", "Roll", "Waiting", "Question", "Option", "Site", "Refused", "DiceError",
    "Reaction", "Wounding",
    "upshot_of", "as_time_has_left", "aoo_reports", "strikers_of", "title_of",
    "second_thoughts", "mark_in_words", "number_in", "kind_of_answer", "can_stand",
    # The acts that stand for what was seen to happen
    "reports", "follows_from_use", "is_a_correction",
    # Buttons and odds
    "menu", "Menu", "Offer", "Way", "Oddsmaker", "Patience", "Chances", "NotFound",
    "Forecast", "Budget", "NoOdds",
    # What the map shows ahead of a move
    "foresee", "threat_to", "reach_of", "Threat",
    # How a creature stands
    "aoos_of", "is_an_aoo_too_many", "conditions_shown", "effect_of_holds", "is_pinned_by",
    "longest_reach", "has_room",
    "has_acted", "seated", "space_of", "overlap", "what_lasts", "things_dropped", "areas_filled",
    # What its timers account for
    "conditions_caused_by", "outlasts_holds", "with_no_loose_pin", "sort_the_uncaused",
    # The grid
    "Space", "grid_of", "squares_within", "steps_between",
]  # fmt: skip
