"""Improved Grab: a hit with the named attack takes hold, with no AoO and no touch attack."""

from collections.abc import Iterator
from dataclasses import replace

from ...combat.attack import melee_attack
from ...combat.damage import deal_damage
from ...combat.friends import if_not_a_foe
from ...combat.grappling import (
    cannot_be_seized,
    grapple_check,
    out_of_grip,
    resisting_a_hold,
)
from ...combat.hits import HITS, count_a_hit, hits_before
from ...combat.holds import is_holding, take_hold
from ...combat.hooks import is_exempt, stature
from ...combat.placing import enter_space, leave_the_saddle
from ...combat.threat import can_strike_back, out_of_reach
from ...combat.weapons import name_of, reach_of, reaches
from ...engine.fight import Combatant
from ...engine.opposed import Opposed
from ...engine.steps import Outcome, Procedure, chooses, note
from ...entries.ability import Ability, Deed, RollKind, Rule
from ...entries.maneuver import (
    WEAPON,
    ActOption,
    Attempt,
    Cost,
    Firmly,
    Maneuver,
    Refusals,
    Shown,
    Variant,
)
from ...entries.topic import Topic
from ...grid.space import overlap
from ...maneuvers.grapple.either import is_srd
from ...maneuvers.grapple.twilight.size_limit import size_limit_stops_ability
from ...model.modifiers import Modifiers, modifiers
from ...model.particulars import ATTACKS, NUMBER, YES_OR_NO, Particular
from ...model.size import steps_larger
from ...model.stats import Attack, Stats
from ...model.words import Words, words
from .snatch import SNATCH, as_it_snatches

IMPROVED_GRAB = "improved grab"
GRABBING_HIT = "grabbing hit"
ONE_LIMB = ActOption("one_limb")
MOST_HITS = 4

_NEED_THE_BODY = ("pin", "sleeper", "disarm", "turn-weapon")


def _grabbing(stats: Stats) -> tuple[Attack, ...]:
    attacks = (as_it_snatches(stats, attack) for attack in stats.attacks)
    return tuple([attack for attack in attacks if attack.grabs])


def _has_long_tentacles(stats: Stats) -> bool:
    tentacles = (a for a in _grabbing(stats) if a.weapon.name in ("tentacle", "arm", "vine"))
    return any((attack.reach or 0) > stats.reach for attack in tentacles)


HITS_NEEDED = Particular(IMPROVED_GRAB, "hits", NUMBER, "1")
BONUS_PER_HIT = Particular(IMPROVED_GRAB, "bonus_per_hit", NUMBER, "0")
LIMB_PENALTY = Particular(IMPROVED_GRAB, "limb_penalty", NUMBER, "20")
NIMBLE = Particular(IMPROVED_GRAB, "nimble", YES_OR_NO, "no")
"""Its grapple checks use Dexterity if that is better than its Strength."""
AT_A_DISTANCE = Particular(IMPROVED_GRAB, "at_a_distance", YES_OR_NO, _has_long_tentacles)
"""It holds its victim where that stands, and does not pull it in."""
DEALS = Particular(IMPROVED_GRAB, "deals", ATTACKS)
"""On taking hold it deals the damage of these, with no attack roll, as a squid's bite."""
DEALS_AFTER = Particular(IMPROVED_GRAB, "deals_after", ATTACKS, _grabbing)
"""The grabs that this follows."""
STRIKES = Particular(IMPROVED_GRAB, "strikes", ATTACKS)
"""On taking hold it makes these as primary attacks, as a wyvern's sting."""


def _one_limb_penalty(monster: Combatant) -> Modifiers:
    return modifiers(one_limb=-abs(LIMB_PENALTY.of(monster.stats)))


def _holds_with_one_limb(monster: Combatant) -> bool:
    return any(hold.one_limb and hold.holder == monster.id for hold in monster.holds)


def _on_grapple_checks(monster: Combatant, _: Combatant | None) -> Modifiers:
    parts = _one_limb_penalty(monster) if _holds_with_one_limb(monster) else ()
    if monster.stats.particulars and NIMBLE.of(monster.stats):
        parts += modifiers(by_dexterity=max(0, monster.dexterity - monster.strength))
    return parts


def _cannot_grab(monster: Combatant, target: Combatant, attack: Attack) -> Refusals:
    yield from cannot_be_seized(monster, target)
    if attack.grabs is None or steps_larger(stature(target), attack.grabs) > 0:
        yield words("refused.too_large", who=monster, target=target)
    if monster.fight.rulings.size_limit_stops_grasp:
        yield from size_limit_stops_ability(monster, target)


def _grab(attempt: Attempt, attack: Attack) -> Procedure[Outcome]:
    """The SRD calls for a grapple check. Under the Twilight rules the hit is enough."""
    monster, target, stats = attempt.actor, attempt.target, attempt.actor.stats
    one_limb = attempt.flag(ONE_LIMB) and is_srd(monster)
    if is_srd(monster):
        hits = min(MOST_HITS, hits_before(attempt, GRABBING_HIT))
        more = modifiers(grabbing_hits=BONUS_PER_HIT.of(stats) * hits)
        if one_limb and not _holds_with_one_limb(monster):
            more += _one_limb_penalty(monster)
        own = grapple_check(monster, more)
        resisting = resisting_a_hold(grapple_check(target), target)
        if not (yield from Opposed("hold", words("grapple.check"), own, (resisting,))):
            return Outcome(words("grapple.no_hold", who=monster, target=target), False)
    elif is_exempt(target, Rule.CAN_BE_HELD):
        return Outcome(words("grapple.slips_free", target=target), False)

    stays_put = AT_A_DISTANCE.of(stats) and not overlap(monster.space, target.space)
    feet = reach_of(monster, attack)[1] if stays_put else 0
    yield from take_hold(monster, target, attack.id, one_limb, feet)
    if target.footing.kind == "riding":
        yield from leave_the_saddle(target)
    if not feet:
        yield from enter_space(target, monster)
    if any(size_limit_stops_ability(monster, target)):
        ruling = words("setting.monsters_ignore_size_limit.name")
        yield note("grapple.only_holds", who=monster, target=target, ruling=ruling)
    else:
        yield from _follow_up(attempt, attack)
    key = "grapple.grabs_at_a_distance" if feet else "grapple.grabs"
    return Outcome(words(key, who=monster, target=target), True)


def _follow_up(attempt: Attempt, grab: Attack) -> Procedure[None]:
    """What its entry says that it does at once, for as long as it has a hold."""
    monster, victim, stats = attempt.actor, attempt.target, attempt.actor.stats

    def can_use(attack: Attack) -> bool:
        return is_holding(monster, victim) and reaches(monster, attack, victim)

    for ability in monster.abilities:
        if ability.after_grab and is_holding(monster, victim):
            yield from ability.after_grab(monster, victim)
    follows = any(attack.id == grab.id for attack in DEALS_AFTER.of(stats))
    for attack in filter(can_use, DEALS.of(stats) if follows else ()):
        monster.names_as_uncounted(attack.effects)
        text = words("grapple.deals", weapon=name_of(attack, monster), target=victim)
        yield from deal_damage(monster, victim, attack, key=f"deals:{attack.id}", text=text)
    for attack in filter(can_use, STRIKES.of(stats)):
        bonus = tuple(part for part in attack.bonus if part.label != "secondary_attack")
        with monster.fight.part(f"strikes:{attack.id}"):
            blow = yield from melee_attack(attempt, replace(attack, bonus=bonus))
            yield note("text", text=blow.words or "")


def _offer_grab(monster: Combatant, target: Combatant, attack: Attack) -> Procedure[Outcome | None]:
    def options() -> list[str]:
        if not can_strike_back(monster) or any(_cannot_grab(monster, target, attack)):
            return []
        return ["yes", "one-limb", "no"] if is_srd(monster) else ["yes", "no"]

    attack = as_it_snatches(monster.stats, attack)
    if attack.grabs is None:
        return None
    needed = HITS_NEEDED.of(monster.stats)
    if needed > 1 or BONUS_PER_HIT.of(monster.stats):
        hits = yield from count_a_hit(monster, target, GRABBING_HIT)
        if hits < needed:
            return None
    question = words("grapple.ask.grab", who=monster, target=target)
    labels = {answer: words(f"answer.free_grab.{answer}") for answer in ("yes", "no")}
    labels["one-limb"] = _with_one_limb(monster)
    answer = yield from chooses(
        monster,
        "free_grab",
        question,
        options,
        "yes",
        labels=labels,
        caution=if_not_a_foe(monster, target),
    )
    if answer in (None, "no"):
        return None
    attempt = Attempt(FREE_GRAB, monster, target, {ONE_LIMB.name: answer == "one-limb"})
    with monster.fight.part("free-grab"):
        return (yield from _grab(attempt, attack))


def _with_one_limb(monster: Combatant) -> Words:
    return words("grapple.with_one_limb", penalty=-abs(LIMB_PENALTY.of(monster.stats)))


def _grabbing_attack(attempt: Attempt) -> Attack | None:
    """The one that the act names, or else the first that reaches."""
    monster, named = attempt.actor, attempt.text(WEAPON)
    attacks = [a for a in _grabbing(monster.stats) if named in ("", a.id, a.name, a.weapon.name)]
    reaching = [attack for attack in attacks if reaches(monster, attack, attempt.target)]
    return next(iter(reaching or attacks), None)


def free_grab(attempt: Attempt) -> Procedure[Outcome]:
    attack = _grabbing_attack(attempt)
    assert attack
    return _grab(attempt, attack)


def _refusals(attempt: Attempt) -> Refusals:
    monster = attempt.actor
    if attack := _grabbing_attack(attempt):
        yield from _cannot_grab(monster, attempt.target, attack)
        yield from out_of_reach(monster, attack, attempt.target)
        if hits_before(attempt, GRABBING_HIT) < (needed := HITS_NEEDED.of(monster.stats)):
            weapon = name_of(attack, monster)
            yield words("grapple.refused.too_few_hits", who=monster, weapon=weapon, hits=needed)
    else:
        yield Firmly(words("refused.no_such_ability", who=monster))


def _after_what(monster: Combatant) -> Iterator[Variant]:
    """Each attack and number of hits that it could grab after, if that makes any difference."""
    attacks, needed = _grabbing(monster.stats), max(1, HITS_NEEDED.of(monster.stats))
    each_counts = BONUS_PER_HIT.of(monster.stats) and is_srd(monster)
    counts = range(needed, max(needed, MOST_HITS if each_counts else 1) + 1)
    for attack in attacks if len(attacks) > 1 or counts[-1] > 1 else ():
        for hits in counts:
            key = "hits.several" if hits > 1 else "hits.one"
            label = words(key, weapon=name_of(attack, monster), hits=hits)
            yield Variant(label, {WEAPON.name: attack.id, HITS.name: hits})


def _ways(attempt: Attempt) -> Iterator[Variant]:
    monster, one_limb = attempt.actor, {ONE_LIMB.name: True}
    ways = list(_after_what(monster))
    yield from ways
    if is_srd(monster) and not ways:
        yield Variant(words("answer.free_grab.yes"), {})
        yield Variant(_with_one_limb(monster), one_limb)
    for label, options in ways if is_srd(monster) else ():
        both = words("hits.and", first=label, second=_with_one_limb(monster))
        yield Variant(both, {**options, **one_limb})


def _held_too_far_off(owner: Combatant, deed: Deed) -> Refusals:
    if owner.holds and deed.target and deed.verb in _NEED_THE_BODY and owner is deed.actor:
        yield from out_of_grip(owner, deed.target)


FREE_GRAB = Maneuver(
    "free-grab",
    free_grab,
    _refusals,
    Cost.FREE,
    options=(ONE_LIMB, WEAPON, HITS),
    shown=lambda combatant: Shown.LEAD if _grabbing(combatant.stats) else Shown.NEVER,
    order=6,
    variants=_ways,
    follows_hit_with=lambda attack: attack.grabs is not None,
)
_BY_SNATCH = replace(
    FREE_GRAB,
    name="snatch",
    needs=SNATCH,
    applies=lambda monster, _: monster.has(SNATCH),
    follows_hit_with=lambda attack: any(map(attack.goes_by, ("bite", "claw", "talon"))),
)

ENTRIES = (
    Ability(
        IMPROVED_GRAB,
        "attack",
        particulars=(
            HITS_NEEDED, BONUS_PER_HIT, LIMB_PENALTY, NIMBLE, AT_A_DISTANCE, DEALS, DEALS_AFTER,
            STRIKES,
        ),
        had_by=lambda stats: bool(_grabbing(stats)),
        bonuses={RollKind.GRAPPLE: _on_grapple_checks},
        refuses=_held_too_far_off,
        after_hit=_offer_grab,
    ),
    Topic("free_grab", ("yes", "no", "one-limb")),
    FREE_GRAB,
    _BY_SNATCH,
)  # fmt: skip
