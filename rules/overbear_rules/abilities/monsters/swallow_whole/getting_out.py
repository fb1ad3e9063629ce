"""The two ways out of a gizzard: cutting through it, and climbing back to the mouth."""

from collections.abc import Iterator
from dataclasses import replace

from ....combat.attack import attack_bonus
from ....combat.damage import Blow, roll_against_a_part
from ....combat.grappling import under
from ....combat.holds import form_hold, is_grappling, let_go
from ....combat.hooks import as_used_against, damage_bonus
from ....combat.passengers import carried_as, carrier_of
from ....combat.weapons import chosen_attack, every_attack, name_of
from ....engine.attack_roll import AttackRoll
from ....engine.contests import Difficulty
from ....engine.fight import Combatant
from ....engine.steps import Outcome, Procedure
from ....entries.maneuver import (
    NTH_ATTACK,
    ROUTINE,
    WEAPON,
    Attempt,
    Firmly,
    Maneuver,
    Refusals,
    Shown,
    Variant,
)
from ....entries.marks import Timer
from ....maneuvers.grapple.either import FIRST, both, is_srd
from ....maneuvers.grapple.srd.struggle import ESCAPE, wins_its_escape
from ....maneuvers.grapple.twilight.grasp import BREAK, wins_its_break
from ....model.creature import Hold, Mark, Until
from ....model.modifiers import modifiers
from ....model.stats import Attack
from ....model.words import Secret, words
from .gizzard import AC, HIT_POINTS, SWALLOWED, WAY_OUT

CUT = "cut"
"""The damage of one of its blows to the gizzard of the `other`."""
_HEALS_IN_SECONDS = 3600


def _is_swallowed(victim: Combatant, target: Combatant | None) -> bool:
    return carried_as(victim).name == SWALLOWED and target in (None, carrier_of(victim))


def _shown(victim: Combatant) -> Shown:
    return Shown.LEAD_IF_LEGAL if _is_swallowed(victim, None) else Shown.NEVER


def _cuts(attack: Attack, swallower: Combatant) -> bool:
    edges = {"slashing"} if WAY_OUT.of(swallower.stats) == "one slash" else {"slashing", "piercing"}
    return attack.weapon.light and not edges.isdisjoint(attack.weapon.deals)


def _blades(attempt: Attempt) -> list[Attack]:
    return [attack for attack in every_attack(attempt.actor) if _cuts(attack, attempt.target)]


def _blade(attempt: Attempt) -> Attack:
    """The weapon that the act names, or else the first that will do."""
    chosen = chosen_attack(attempt)
    is_settled = attempt.text(WEAPON) or _cuts(chosen, attempt.target)
    return chosen if is_settled else next(iter(_blades(attempt)), chosen)


def cut_out(attempt: Attempt) -> Procedure[Outcome]:
    """The gizzard takes no critical hits, and its wounds are not its owner's hit points."""
    victim, swallower = attempt.actor, attempt.target
    blade, stats = as_used_against(swallower, victim, _blade(attempt)), swallower.stats

    victim.leaves_uncounted("attacks", swallower)
    bonus = attack_bonus(attempt, blade) + modifiers(in_a_grapple=-4 * is_grappling(victim))
    ac = Difficulty(words("swallow.gizzard_ac"), modifiers(ac=AC.of(stats)), swallower)
    text = words("swallow.cuts_with", who=victim, weapon=name_of(blade, victim))
    if not (yield from AttackRoll("attack", text, victim, bonus, ac)).hit:
        return Outcome(words("swallow.misses", who=victim, target=swallower), False)

    left = HIT_POINTS.of(stats) - sum(cut.numbers[0] for cut in victim.marks(CUT, swallower))
    victim.names_as_uncounted(blade.effects)
    blow = Blow(victim, swallower, blade, damage_bonus(victim, blade))
    damage = yield from roll_against_a_part(blow, words("swallow.damage"), most=left)
    if damage >= left:
        yield from let_go(victim, swallower)
        return Outcome(words("swallow.cuts_out", who=victim, target=swallower), True)
    if not damage or WAY_OUT.of(stats) == "one slash":
        return Outcome(words("swallow.too_shallow", who=victim, target=swallower), False)
    yield victim.is_marked(
        CUT, Until.TIME, other=swallower, numbers=(damage,), seconds=_HEALS_IN_SECONDS
    )
    to_go = Secret(swallower.id, words("swallow.to_go", damage=left - damage), "")
    return Outcome(words("swallow.cuts", who=victim, target=swallower, to_go=to_go), True)


def _cut_refusals(attempt: Attempt) -> Refusals:
    victim, swallower = attempt.actor, attempt.target
    way_out = WAY_OUT.of(swallower.stats)
    if way_out == "swimming":
        yield Firmly(words("swallow.refused.no_cutting", target=swallower))
    if not _cuts(_blade(attempt), swallower):
        key = "no_slash" if way_out == "one slash" else "no_blade"
        yield words(f"swallow.refused.{key}", who=victim)


def _with_each_blade(attempt: Attempt) -> Iterator[Variant]:
    for blade in _blades(attempt):
        yield Variant(words("text", text=name_of(blade, attempt.actor)), {WEAPON.name: blade.id})


def _heals(victim: Combatant, cut: Mark) -> Procedure[Outcome]:
    yield from victim.forgets(CUT)
    return Outcome(words("swallow.heals", who=victim))


def climb_back(attempt: Attempt) -> Procedure[Outcome]:
    """It is then held in the mouth, where it may be bitten or swallowed again."""
    victim = attempt.actor
    hold = next(hold for hold in victim.holds if hold.kind == SWALLOWED)
    swallower = victim.fight[hold.holder]
    wins = wins_its_escape if is_srd(victim) else wins_its_break
    if not (yield from wins(attempt, [swallower])):
        return Outcome(words("grapple.stays_held", who=victim), False)
    yield from let_go(victim, swallower)
    if WAY_OUT.of(swallower.stats) == "swimming":
        return Outcome(words("swallow.swims_out", who=victim, target=swallower), True)
    yield from form_hold(victim.fight, Hold(swallower.id, victim.id, hold.grab))
    return Outcome(words("swallow.climbs", who=victim, target=swallower), True)


def _in_place_of(escape: Maneuver, rules: str) -> Maneuver:
    return replace(
        escape,
        name="climb-back",
        perform=climb_back,
        applies=both(under(rules), _is_swallowed),
        shown=_shown,
        order=FIRST + 1,
    )


ENTRIES = (
    Timer(CUT, _heals, ends_with_hold=True),
    Maneuver(
        "attack",
        cut_out,
        _cut_refusals,
        options=(ROUTINE, NTH_ATTACK, WEAPON),
        name="cut-out",
        applies=_is_swallowed,
        shown=_shown,
        order=FIRST,
        variants=_with_each_blade,
        while_grappling=True,
    ),
    _in_place_of(ESCAPE, "srd"),
    _in_place_of(BREAK, "twilight"),
)
