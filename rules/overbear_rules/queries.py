"""What the rules say of a creature or an act as things stand, with no dice."""

from collections.abc import Collection
from dataclasses import replace

from .combat.acts import attempt_at
from .combat.holds import PIN, HoldEffect, hold_effect
from .combat.legality import why_not
from .combat.opportunity import aoos_in_a_round
from .combat.placing import company_of, is_free
from .combat.turns import USED_ITS_SHEET, actions_spent
from .engine.fight import Combatant, Fight
from .engine.steps import Option, Question
from .entries.maneuver import Maneuver, Variant
from .entries.topic import AOO
from .events.observed import amended, is_observed, is_repositioning
from .events.sheet_use import Sequel, SheetUse, sequel_of
from .events.time import TIME
from .model.changes import Change, SetMark
from .model.creature import Creature, Position
from .model.rulings import Rulings
from .model.situation import Act, Situation
from .model.words import Figure, Named, Words, words
from .rulebook import Rulebook

_USUAL_RULINGS = Rulings()


def _alone(rulebook: Rulebook, creature: Creature, rulings: Rulings) -> Combatant:
    return Fight(rulebook, Situation((creature,), rulings))[creature.id]


def aoos_of(rulebook: Rulebook, creature: Creature) -> tuple[int, int]:
    """How many AoOs it has in a round, and how many it has used."""
    allowance = aoos_in_a_round(creature.stats, rulebook.abilities_of(creature.stats))
    return allowance, [mark.kind for mark in creature.marks].count(AOO)


def is_an_aoo_too_many(rulebook: Rulebook, creature: Creature, change: Change) -> bool:
    """Whether a change that the creature has taken spent an AoO that it no longer had."""
    if not (isinstance(change, SetMark) and change.on and change.mark.kind == AOO):
        return False
    allowance, used = aoos_of(rulebook, creature)
    return used > allowance


def effect_of_holds(rulebook: Rulebook, creature: Creature, rulings: Rulings) -> HoldEffect:
    is_held = creature.holds or creature.grips
    return hold_effect(_alone(rulebook, creature, rulings)) if is_held else HoldEffect()


def conditions_shown(rulebook: Rulebook, creature: Creature, rulings: Rulings) -> list[str]:
    """Its conditions by name, with "grasped", "grappling" or "swallowed" for its holds."""
    effect = effect_of_holds(rulebook, creature, rulings)
    from_holds = filter(None, [effect.status, "swallowed" * effect.swallowed])
    return sorted([*map(str, creature.conditions), *from_holds])


def is_pinned_by(creature: Creature, other: str) -> bool:
    return any(mark.kind == PIN and mark.other == other for mark in creature.marks)


def has_acted(rulebook: Rulebook, creature: Creature) -> bool:
    """Whether it has spent an action since its turn began."""
    combatant = _alone(rulebook, creature, _USUAL_RULINGS)
    return bool(actions_spent(combatant) or combatant.marks(USED_ITS_SHEET))


def has_room(
    rulebook: Rulebook, situation: Situation, id: str, at: Position, ignoring: Collection[str]
) -> bool:
    """Whether it could stop in a place. Its grapple and the mounts in it are never in its way."""
    fight = Fight(rulebook, replace(situation, walls=()))
    passed_over = [c for c in fight if c.id in ignoring] + company_of(fight[id])
    with fight[id].imagined_at(at):
        return is_free(fight[id], at, passed_over)


def title_of(rulebook: Rulebook, situation: Situation, act: Act) -> Words:
    if act.verb == TIME:
        return words("maneuver.time")
    maneuver = _maneuver_of(rulebook, situation, act)
    what = maneuver.title if maneuver else words("text", text=act.verb)
    if act.target:
        return words("card.against", what=what, who=Named(act.actor), target=Named(act.target))
    return words("card.by", what=what, who=Named(act.actor))


def is_a_correction(rulebook: Rulebook, act: Act) -> bool:
    """Whether an act says how things were all along, rather than what happens next."""
    return act.verb in rulebook.verbs and rulebook.verbs[act.verb].corrects


def second_thoughts(rulebook: Rulebook, situation: Situation, act: Act) -> list[Variant]:
    """What the actor may still say that an observed act really was, such as a withdrawal."""
    if not is_observed(act) or is_repositioning(act):
        return []
    maneuver = _maneuver_of(rulebook, situation, act)
    fight = Fight(rulebook, situation)
    return [
        variant
        for variant in (maneuver.second_thoughts if maneuver else ())
        if not variant.options.items() <= act.options.items()
        if why_not(attempt_at(fight, amended(act, variant.options))) is None
    ]


def _maneuver_of(rulebook: Rulebook, situation: Situation, act: Act) -> Maneuver | None:
    combatants = Fight(rulebook, situation).combatants
    if act.actor not in combatants:
        return None
    return rulebook.maneuver_for(act.verb, combatants[act.actor], combatants.get(act.target or ""))


def follows_from_use(rulebook: Rulebook, situation: Situation, use: SheetUse) -> Sequel:
    return sequel_of(Fight(rulebook, situation), use)


def mark_in_words(rulebook: Rulebook, change: SetMark) -> Words | None:
    """What setting or clearing a mark means to the table. Most marks mean nothing to it."""
    who, kind = Named(change.who), change.mark.kind
    if kind == AOO:
        return words("review.spends_aoo" if change.on else "review.regains_aoo", who=who)
    if kind in rulebook.timers or kind in rulebook.next_attack_bonuses:
        key = "review.timer_starts" if change.on else "review.timer_stops"
        return words(key, who=who, what=kind)
    return None


def kind_of_answer(option: Option) -> str:
    """What an option does, wherever it is done: "trip" for a trip at any square of a path."""
    return option.id.partition("@")[0]


def can_stand(rulebook: Rulebook, question: Question, option: Option) -> bool:
    """Whether its kind of answer can be the creature's standing answer to such questions.

    What is said about a friend tells nothing of what should be done to foes.
    """
    known = rulebook.standing_answers.get(question.topic, ())
    return not question.caution and kind_of_answer(option) in known


def number_in(figure: Figure) -> int:
    """This is for whoever shows the sentence. No procedure can import it."""
    return figure._number  # noqa: SLF001
