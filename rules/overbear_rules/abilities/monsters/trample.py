"""Trample: a monster runs over smaller foes, who each choose an AoO at -4 or a save for half."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...combat.checks import dc, reflex_save
from ...combat.damage import Blow, deal
from ...combat.defenses import left_by_a_reflex_save
from ...combat.hooks import refused_by_abilities, stature
from ...combat.movement import PASSED, Journey, state_of, travel
from ...combat.openings import Opening, question_about
from ...combat.opportunity import PASS, explain
from ...combat.passengers import is_inside
from ...combat.placing import carry, company_of, with_mount
from ...combat.running_over import Underfoot, find_room, path_over, underfoot
from ...combat.striking import strike
from ...combat.turns import MOVED, STEPPED, TRAVELLED, spend, why_too_late
from ...engine.fight import Combatant
from ...engine.steps import (
    Collect,
    Option,
    Outcome,
    Poll,
    Procedure,
    Question,
    Withdraw,
    agrees,
    note,
    story_of,
)
from ...entries.ability import Ability
from ...entries.maneuver import SEEN, Attempt, Cost, Firmly, Maneuver, Refusals, Shown
from ...entries.topic import Topic
from ...grid.space import feet_along, overlap
from ...maneuvers.move.refusals import obstacles, rooted
from ...model.arms import strength_to_damage
from ...model.conditions import Condition
from ...model.creature import Position
from ...model.dice import Dice
from ...model.modifiers import modifiers
from ...model.particulars import DICE, NUMBER, SIZE, YES_OR_NO, Particular
from ...model.size import steps_larger
from ...model.stats import Attack, Stats
from ...model.weapons import WEAPONS, Grip
from ...model.words import Words, words

TRAMPLE = "trample attack"
"""The rider's feat has the plain name."""
SAVE = "save"

TRAMPLING = "trampling"
"""Its movement in this turn is a trample."""
TRAMPLED = "trampled"
"""It has trampled the `other` in this round."""
FACED = "faced its trample"
"""The `other` has had its choice in this round: 1 if it struck, and so gave up its save."""


def _natural_attack(stats: Stats) -> Attack:
    """Its slam, or else the nearest thing to one."""
    natural = [attack for attack in stats.attacks if attack.weapon.grip is Grip.NATURAL]
    return next((a for a in natural if a.goes_by("slam")), natural[0] if natural else stats.unarmed)


def _slam_and_strength(stats: Stats) -> Dice:
    slam = _natural_attack(stats).damage or Dice()
    return Dice(slam.dice, strength_to_damage(stats.strength, 1.5))


DAMAGE = Particular(TRAMPLE, "damage", DICE, _slam_and_strength)
DC = Particular(TRAMPLE, "dc", NUMBER, "10+hd/2+str")
LARGEST = Particular(TRAMPLE, "largest", SIZE, "-1")
STANDARD_ACTION = Particular(TRAMPLE, "standard_action", YES_OR_NO, "no")


def _cannot_trample(beast: Combatant, other: Combatant) -> Refusals:
    body = other.mount or other
    yield from refused_by_abilities("trample", beast, other)
    if steps_larger(stature(body), LARGEST.of(beast.stats)) > 0:
        yield words("refused.too_large", who=beast, target=body)
    if other.is_ally_of(beast) or other in company_of(beast):
        yield words("trample.refused.ally", who=beast, target=other)
    if other.is_(Condition.DEAD):
        yield words("refused.dead", target=other)
    if body.footing.kind in ("flying", "climbing") or other.hidden or is_inside(other):
        yield words("trample.refused.aloft", target=other)


def _victims(beast: Combatant, route: Sequence[Position]) -> dict[Combatant, Underfoot]:
    found = ((other, underfoot(beast, route, other)) for other in beast.fight if other is not beast)
    return {
        other: where
        for other, where in found
        if where and not beast.marks(TRAMPLED, other) and not any(_cannot_trample(beast, other))
    }


class _Stampede:
    """One run over some victims. All are asked at once, and each answer waits for its square."""

    def __init__(self, attempt: Attempt, path: Sequence[Position]) -> None:
        self.beast = beast = attempt.actor.mount or attempt.actor
        self.route = [beast.position, *path]
        self.victims = _victims(beast, self.route)
        how = words("trample.how", who=beast)
        self.poll = Poll(TRAMPLED, how, self._questions, self._question_for)
        self.answers: dict[str, Option] = {}
        self.told: list[Outcome] = []
        self.journey = Journey(
            attempt.actor,
            self.route,
            how,
            granted=attempt.granted,
            spared_from={victim: where.reached - 1 for victim, where in self.victims.items()},
            on_entering=self._enter,
        )
        self.got_to = 0
        self.flattened: set[str] = set()
        """Those who have taken its full damage."""

    def _questions(self) -> list[Question]:
        return list(filter(None, (self._question_for(victim.id) for victim in self.victims)))

    def _question_for(self, id: str) -> Question | None:
        """One that is only partly run over takes no damage, so for it this is a plain AoO."""
        beast, victim = self.beast, self.beast.fight[id]
        reached, covered = self.victims[victim]
        if beast.marks(FACED, victim) or not beast.can_attack:
            return None
        asked = question_about(victim, [Opening(victim, beast, reached, self.route[reached])])
        explain(beast, victim, asked if isinstance(asked, Words) else words("no_aoo.trampled"))
        if isinstance(asked, Words):
            return None
        *strikes, passing = map(_with_its_penalty, asked.options)
        if covered is None:
            text = words("trample.ask.brushed", who=victim, target=beast)
            return replace(asked, text=text, options=(*strikes, passing))
        text = words("trample.ask.victim", who=victim, target=beast)
        options = (*strikes, Option(SAVE, words("answer.trampled.save"), meaning=passing.meaning))
        return Question(victim, TRAMPLED, text, options, SAVE, asked.detail, on_timeout=SAVE)

    def run(self) -> Procedure[bool]:
        """Whether nothing stopped it."""
        self.answers = yield from self.poll
        arrived = yield from travel(self.journey)
        yield Withdraw(self.poll)
        return arrived

    def _enter(self, step: int) -> Procedure[None]:
        """The AoOs come first, and one that stops it spares all who are not yet trampled."""
        beast, self.got_to = self.beast, step
        before = state_of(with_mount(beast))

        def goes_on() -> bool:
            return beast.can_attack and state_of(with_mount(beast)) == before

        for victim, (reached, _) in self.victims.items():
            if reached == step and goes_on():
                yield from carry(beast, self.route[step])
                yield from self._face(victim)
        for victim, (_, covered) in self.victims.items():
            if covered == step and goes_on():
                yield from carry(beast, self.route[step])
                yield from self._tread_on(victim)

    def _face(self, victim: Combatant) -> Procedure[None]:
        beast, answer, struck = self.beast, self.answers.get(victim.id), None
        answer = answer and (yield from Collect(self.poll, victim.id, answer))
        if answer and answer.id not in (SAVE, PASS):
            plan = answer.meaning._replace(rolled=answer.rolled)
            struck = yield from strike(beast.fight, plan, modifiers(trampled=-4))
            self.journey.outcomes += [struck] if struck else []
        if not beast.marks(FACED, victim):
            yield beast.is_marked(FACED, other=victim, numbers=(int(bool(struck)),))
            yield from (member.is_marked(PASSED, other=victim) for member in with_mount(beast))

    def _tread_on(self, victim: Combatant) -> Procedure[None]:
        beast, stats = self.beast, self.beast.stats
        if victim.is_(Condition.DEAD) or not overlap(beast.space, victim.space):
            return
        yield beast.is_marked(TRAMPLED, other=victim)
        yield note("trample.runs_over", who=beast, target=victim)
        with beast.fight.part(TRAMPLED, victim):
            has_struck = any(mark.numbers == (1,) for mark in beast.marks(FACED, victim))
            saved = not has_struck and (yield from reflex_save(victim, dc(DC.of(stats), beast)))
            share = None if has_struck else left_by_a_reflex_save(victim, saved)
            if share and not share.taken:
                self.told.append(Outcome(words("trample.evades", target=victim)))
                return
            counts_as = _natural_attack(stats).counts_as
            feet = Attack(TRAMPLE, "", WEAPONS["slam"], (), DAMAGE.of(stats), counts_as=counts_as)
            yield from deal(Blow(beast, victim, feet, share=share))
        key = "trample.half" if share else "trample.full"
        self.told.append(Outcome(words(key, who=beast, target=victim)))
        self.flattened.update([] if share else [victim.id])


def _with_its_penalty(option: Option) -> Option:
    """Whoever rolls the attack from a sheet must put the -4 in there."""
    if not (sheet := option.on_a_sheet):
        return option
    stances = (*sheet.stances, words("trample.sheet_penalty"))
    return option._replace(on_a_sheet=sheet._replace(stances=stances))


def _path_of(attempt: Attempt) -> Sequence[Position]:
    if attempt.path or not attempt.aimed_at:
        return attempt.path
    return path_over(attempt.actor, attempt.aimed_at)


def trample(attempt: Attempt) -> Procedure[Outcome]:
    """Aimed at a target, it is a success if that takes full damage; else if it gets to the end."""
    mover, stampede = attempt.actor, _Stampede(attempt, _path_of(attempt))
    if not mover.marks(TRAMPLING):
        quick = STANDARD_ACTION.of(stampede.beast.stats)
        yield from spend(mover, Cost.STANDARD if quick else Cost.FULL_ROUND)
        yield from mover.forgets(STEPPED)
        yield from (mover.is_marked(k) for k in (TRAMPLING, TRAVELLED) if not mover.marks(k))

    marks_before = stampede.beast.all_marks
    arrived = yield from stampede.run()
    # A token that only steps on over those it has trampled is let be, like any other.
    is_news = stampede.beast.all_marks != marks_before or not attempt.flag(SEEN)
    moved_off = is_news and (yield from find_room(mover, stampede.route[: stampede.got_to + 1]))

    told = [*stampede.told] or stampede.journey.outcomes[-1:]
    if not arrived:
        told.append(Outcome(words("move.stopped", who=mover)))
    elif moved_off:
        told.append(Outcome(words("trample.no_room", who=mover)))
    story = story_of(told)
    if story is None and is_news:
        story = words("trample.nobody", who=mover)
    if attempt.aimed_at and not attempt.path:
        return Outcome(story, attempt.target.id in stampede.flattened)
    return Outcome(story, arrived and not moved_off)


def _cost(attempt: Attempt) -> Cost:
    """A token that has been dragged up to its foe has begun the trample's own move."""
    mover = attempt.actor
    is_under_way = mover.marks(MOVED) and not mover.marks(Cost.MOVE.value)
    return Cost.STANDARD if is_under_way or STANDARD_ACTION.of(mover.stats) else Cost.FULL_ROUND


def _too_far(beast: Combatant, path: Sequence[Position]) -> Iterator[Words]:
    most = beast.stats.speed * (1 if STANDARD_ACTION.of(beast.stats) else 2)
    if (feet := feet_along([beast.position, *path])) > most:
        yield words("trample.refused.too_far", who=beast, feet=feet)


def refusals(attempt: Attempt) -> Refusals:
    beast, path = attempt.actor, _path_of(attempt)
    if not path:
        yield Firmly(words("refused.same_space", who=beast, target=attempt.target))
    if attempt.aimed_at:
        yield from _cannot_trample(beast, attempt.target)
    if (
        attempt.aimed_at
        and not attempt.path
        and attempt.target not in _victims(beast, [beast.position, *path])
    ):
        yield words("trample.refused.aloft", target=attempt.target)
    yield from rooted(beast)
    if beast.is_(Condition.PRONE):
        yield words("move.refused.prone", who=beast)
    if beast.marks(STEPPED):
        yield words("move.refused.stepped", who=beast)
    yield from _too_far(beast, path)

    def lets_it_by(other: Combatant, _: bool) -> bool:
        return other.is_ally_of(beast) or not any(_cannot_trample(beast, other))

    yield from obstacles(beast, path, lets_it_by)


def _when_dragged(attempt: Attempt) -> Procedure[Outcome | None]:
    """Its owner is asked whether a drag over a smaller foe is a trample. If that would break a
    rule, the question says so, and no standing answer settles it."""
    mover, beast = attempt.actor, attempt.actor.mount or attempt.actor
    if mover.marks(TRAMPLING):
        return (yield from trample(attempt))

    def runs_over_a_foe() -> bool:
        victims = _victims(beast, [beast.position, *attempt.path])
        return beast.can_attack and any(victim.is_enemy_of(beast) for victim in victims)

    if not runs_over_a_foe():
        return None
    topic, question = "trample", words("trample.ask.drag", who=beast)
    too_late = why_too_late(mover, _cost(attempt))
    if objection := too_late or next(_too_far(beast, attempt.path), None):
        topic, question = "trample_anyway", words("trample.ask.anyway", reason=objection)
    if (yield from agrees(mover, topic, question, while_=runs_over_a_foe, default=not objection)):
        return (yield from trample(attempt))
    return None


ENTRIES = (
    Ability(
        TRAMPLE,
        "trait",
        particulars=(DAMAGE, DC, LARGEST, STANDARD_ACTION),
        explains_a_move=_when_dragged,
    ),
    Topic("trample", needs=TRAMPLE),
    Topic(TRAMPLED, (SAVE, "attack")),
    Maneuver(
        "trample",
        trample,
        refusals,
        _cost,
        needs=TRAMPLE,
        shown=Shown.LEAD,
        order=7,
        path_for_target=True,
        pays_late=True,
    ),
)
