"""What both sets of grapple rules have in common, beyond the holds themselves."""

from collections.abc import Callable
from dataclasses import replace

from ..engine.contests import Side
from ..engine.fight import Fighter
from ..engine.steps import Outcome, Procedure, chooses
from ..model.conditions import DOWN, Condition
from ..model.creature import Mark
from ..model.dice import Dice, scaled
from ..model.modifiers import Modifiers, modifiers
from ..model.size import SIZES
from ..model.stats import Attack, Feat, Trait
from ..model.weapons import WEAPONS
from ..model.words import Words, words
from .attack import deal_damage
from .book import STANDING_ANSWERS, Bars, Setting, when_due
from .checks import special_size
from .holds import JUST_SEIZED, PIN, hold_between
from .weapons import fists

STANDING_ANSWERS["release"] = ("resist", "accept")
ESCAPE_ARTIST = Setting("escape_artist")


def under(rules: str) -> Callable[[Fighter, Fighter | None], bool]:
    return lambda actor, _: actor.fight.rulings.grapple_rules == rules


def cannot_be_seized(seizer: Fighter, target: Fighter) -> Bars:
    for fighter in (seizer, target):
        if fighter.has(Trait.INCORPOREAL):
            yield words("refused.incorporeal", who=fighter)
        if fighter.has(Trait.SWARM):
            yield words("refused.swarm", who=fighter)
    if hold_between(seizer, target):
        yield words("refused.already_grappling", who=seizer, target=target)
    if target.is_any(DOWN):
        yield words("grapple.refused.down", target=target)


@when_due(PIN)
def _pin_ends(victim: Fighter, mark: Mark) -> Procedure[Outcome]:
    if not victim.marks(PIN):
        yield victim.is_no_longer(Condition.PINNED)
    return Outcome(words("grapple.pin_ends", target=victim))


def grapple_check(fighter: Fighter, more: Modifiers = ()) -> Side:
    """The SRD's formula is closed: flanking, fear and the like do not enter."""
    one_limb = any(hold.one_limb and hold.holder == fighter.id for hold in fighter.now.holds)
    parts = modifiers(base_attack=fighter.stats.base_attack, strength=fighter.strength)
    parts += special_size(fighter) + modifiers(
        improved_grapple=4 * fighter.has(Feat.IMPROVED_GRAPPLE),
        other=fighter.stats.grapple_checks,
        one_limb=-20 * one_limb,
    )
    return Side(fighter, parts + more)


def slippery(side: Side, fighter: Fighter) -> Side:
    """The same check, made to resist or to escape a hold."""
    grease = modifiers(greased=10 * fighter.has(Trait.GREASED))
    return Side(
        fighter, side.parts + grease, fighter.has(Trait.FREEDOM_OF_MOVEMENT) or side.certain
    )


def holds_on(fighter: Fighter, question: Words) -> Procedure[bool]:
    """Whether it resists being parted from its opponent. That is no action."""
    answer = yield from chooses(
        fighter, "release", question, lambda: ["resist", "accept"], "resist"
    )
    return answer == "resist"


def lethal_penalty(fighter: Fighter, lethal: bool) -> Modifiers:
    return modifiers(lethal=-4 * (lethal and not fighter.has(Trait.MONK)))


def _constriction(grappler: Fighter) -> Attack | None:
    attacks = (grappler.stats.unarmed, *grappler.stats.attacks)
    attack = next((attack for attack in attacks if attack.constrict), None)
    return attack and Attack(
        "constrict", "", WEAPONS["slam"], (), attack.constrict, counts_as=attack.counts_as
    )


def _grabbing_attack(grappler: Fighter, victim: Fighter) -> Attack | None:
    """The one that took the hold, in later turns. A grasp changes hands, so there any will do."""
    hold = hold_between(grappler, victim)
    if hold is None or (grappler.has_the_turn and grappler.marks(JUST_SEIZED, victim)):
        return None
    grabs = [attack for attack in grappler.stats.attacks if attack.grabs]
    used = [attack for attack in grabs if hold.holder == grappler.id and attack.id == hold.grab]
    fitting = used if grappler.fight.rulings.grapple_rules == "srd" else used + grabs
    return fitting[0] if fitting else None


def crush(grappler: Fighter, victim: Fighter) -> Procedure[bool]:
    """The damage of a grabbing attack and of constriction, on a won check. Whether it has any."""
    if grab := _grabbing_attack(grappler, victim):
        yield from deal_damage(grappler, victim, grab)
    return (yield from constrict(grappler, victim)) or grab is not None


def constrict(grappler: Fighter, victim: Fighter) -> Procedure[bool]:
    if (coils := _constriction(grappler)) and not victim.is_(Condition.DEAD):
        text = words("grapple.constrict", target=victim)
        yield from deal_damage(grappler, victim, coils, key="constrict", text=text)
    return coils is not None


def squeeze(grappler: Fighter, victim: Fighter, lethal: bool = False) -> Procedure[None]:
    """Grapple damage: a monster's own, or else that of an unarmed strike."""
    if not (yield from crush(grappler, victim)):
        yield from deal_damage(grappler, victim, fists(grappler), nonlethal=not lethal)
    if grappler.has(Trait.ARMOR_SPIKES):
        dice = Dice.parse(scaled("1d6", SIZES[grappler.size].steps))
        spikes = replace(grappler.stats.unarmed, weapon=WEAPONS["armor spikes"], damage=dice)
        text = words("grapple.spikes", target=victim)
        yield from deal_damage(grappler, victim, spikes, key="spikes", text=text)
