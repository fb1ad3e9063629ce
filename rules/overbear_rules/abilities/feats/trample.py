"""Trample: a rider's overrun cannot be avoided, and the mount gets a hoof attack on the fallen."""

from ...combat.attack import melee_attack
from ...combat.friends import if_not_a_foe
from ...combat.threat import can_strike_back, out_of_reach
from ...engine.steps import Procedure, agrees
from ...entries.ability import Ability
from ...entries.maneuver import Attempt
from ...entries.topic import Topic
from ...model.conditions import Condition
from ...model.words import words


def _hoof_attack(attempt: Attempt) -> Procedure[None]:
    rider, mount, fallen = attempt.actor, attempt.actor.mount, attempt.target
    if attempt.maneuver.verb != "overrun" or not mount:
        return
    hoof = next((attack for attack in mount.stats.attacks if attack.weapon.name == "hoof"), None)

    def possible() -> bool:
        is_underfoot = fallen.is_(Condition.PRONE) and not fallen.is_(Condition.DEAD)
        reaches = hoof is not None and not any(out_of_reach(mount, hoof, fallen))
        return is_underfoot and reaches and can_strike_back(mount)

    question = words("overrun.ask.hoof", who=mount, target=fallen)
    caution = if_not_a_foe(rider, fallen)
    if hoof and (yield from agrees(rider, "hoof", question, while_=possible, caution=caution)):
        with attempt.fight.part("trample"):
            yield from melee_attack(Attempt(attempt.maneuver, mount, fallen), hoof)


ENTRIES = (
    Ability(
        "trample",
        "feat",
        denies=lambda attempt, topic: topic == "step_aside" and attempt.actor.mount is not None,
        after_knockdown=_hoof_attack,
        good_at=("overrun",),
    ),
    Topic("hoof", needs="trample", is_free=True),
)
