"""The maneuvers, abilities, rulings, timers and wording in force at one table, as a value."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar

from .engine.fight import Combatant
from .entries.ability import Abilities, Ability, Rule
from .entries.hold import HoldKind
from .entries.maneuver import GRANT, ActOption, Aim, Maneuver
from .entries.marks import NextAttackBonus, Timer
from .entries.ruling import Ruling
from .entries.topic import Topic
from .model.conditions import Condition
from .model.creature import Health
from .model.health import usual_conditions
from .model.particulars import Particular
from .model.stats import Stats
from .model.words import Words, words


class Wording(NamedTuple):
    """Sentences by key, for rules that the module's language file does not know."""

    sentences: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class HouseRule:
    """It says which of a rulebook's entries came from one file or package."""

    name: str
    entries: tuple[Maneuver | Ability | Topic | Ruling, ...]
    sentences: Mapping[str, str]
    """By the keys that its author gave them."""

    @property
    def maneuvers(self) -> list[Maneuver]:
        return [entry for entry in self.entries if isinstance(entry, Maneuver)]

    @property
    def abilities(self) -> list[Ability]:
        return [entry for entry in self.entries if isinstance(entry, Ability)]

    @property
    def rulings(self) -> list[Ruling]:
        return [entry for entry in self.entries if isinstance(entry, Ruling)]

    @property
    def ids(self) -> list[str]:
        named = (entry.name for entry in self.entries if isinstance(entry, Topic | Ruling))
        return [*(m.verb for m in self.maneuvers), *(a.id for a in self.abilities), *named]


RulebookEntry = (
    Maneuver | Ability | HoldKind | Timer | NextAttackBonus | Topic | Ruling | Wording | HouseRule
)
Kind = TypeVar("Kind")


class Verb(NamedTuple):
    """What all the maneuvers that go by one verb need of whoever asks for it."""

    name: str
    options: Mapping[str, ActOption]
    tolerates: frozenset[str]
    needs_target: bool
    needs_path: bool
    is_action: bool
    gm_only: bool
    corrects: bool
    spread: int
    form: tuple[ActOption, ...]


@dataclass(frozen=True)
class Rulebook:
    entries: tuple[RulebookEntry, ...]

    def __post_init__(self) -> None:
        """Raises ValueError for an entry that would be passed over in silence."""
        names = Counter(
            [
                *(f"the verb {m.verb!r}" for m in self.maneuvers if m.applies is None),
                *(f"the ability {ability.id!r}" for ability in self._all(Ability)),
                *(f"the particular {p.key!r}" for a in self._all(Ability) for p in a.particulars),
                *(f"the hold {kind.name!r}" for kind in self._all(HoldKind)),
                *(f"the topic {topic.name!r}" for topic in self._all(Topic)),
                *(f"the ruling {ruling.name!r}" for ruling in self._all(Ruling)),
                *(f"the mark {timer.kind!r}" for timer in self._all(Timer)),
                *(f"the mark {bonus.kind!r}" for bonus in self._all(NextAttackBonus)),
            ]
        )
        if repeated := [name for name, count in names.items() if count > 1]:
            raise ValueError(f"{repeated[0]} is in the rulebook twice")
        for id in self.abilities:
            if id != id.casefold():
                raise ValueError(f"the ability {id!r} needs an id in lower case")
        for ability in self.abilities.values():
            for particular in ability.particulars:
                if particular.ability != ability.id:
                    raise ValueError(f"{particular.key!r} is not a particular of {ability.id!r}")
                if isinstance(particular.usually, str):
                    try:
                        particular.checked(particular.usually)
                    except ValueError as error:
                        raise ValueError(
                            f"{particular.key!r} has no usual value: {error}"
                        ) from None
        for timer in self._all(Timer):
            if strange := set(timer.causes).difference(Condition):
                raise ValueError(f"the timer {timer.kind!r} causes {strange}: no such condition")

    def plus(self, *entries: RulebookEntry) -> "Rulebook":
        return Rulebook(self.entries + entries)

    def _all(self, kind: type[Kind]) -> list[Kind]:
        return [entry for entry in self.entries if isinstance(entry, kind)]

    @cached_property
    def maneuvers(self) -> tuple[Maneuver, ...]:
        """The maneuvers in the order of their buttons."""
        return tuple(sorted(self._all(Maneuver), key=lambda m: (m.order, m.key)))

    @cached_property
    def abilities(self) -> Mapping[str, Ability]:
        return {ability.id: ability for ability in sorted(self._all(Ability), key=lambda a: a.id)}

    @cached_property
    def particulars(self) -> Mapping[str, Particular[Any]]:
        return {one.key: one for ability in self.abilities.values() for one in ability.particulars}

    @cached_property
    def hold_kinds(self) -> Mapping[str, HoldKind]:
        return {kind.name: kind for kind in self._all(HoldKind)}

    @cached_property
    def spells(self) -> list[str]:
        return [id for id, ability in self.abilities.items() if ability.is_a_spell]

    @cached_property
    def timers(self) -> Mapping[str, Timer]:
        return {timer.kind: timer for timer in self._all(Timer)}

    @cached_property
    def next_attack_bonuses(self) -> Mapping[str, NextAttackBonus]:
        return {bonus.kind: bonus for bonus in self._all(NextAttackBonus)}

    @cached_property
    def rulings(self) -> Mapping[str, Ruling]:
        return {ruling.name: ruling for ruling in self._all(Ruling)}

    @cached_property
    def house_rules(self) -> Sequence[HouseRule]:
        return self._all(HouseRule)

    @cached_property
    def house_sentences(self) -> Mapping[str, str]:
        return {key: text for rule in self.house_rules for key, text in rule.sentences.items()}

    @cached_property
    def wording(self) -> Mapping[str, str]:
        return {key: text for w in self._all(Wording) for key, text in w.sentences.items()}

    @cached_property
    def _by_verb(self) -> Mapping[str, list[Maneuver]]:
        verbs = dict.fromkeys(maneuver.verb for maneuver in self.maneuvers)
        return {verb: [m for m in self.maneuvers if m.verb == verb] for verb in verbs}

    @cached_property
    def verbs(self) -> Mapping[str, Verb]:
        return {
            verb: Verb(
                verb,
                {option.name: option for m in alike for option in (*m.options, GRANT)},
                frozenset(name for m in alike for name in m.tolerates),
                needs_target=all(m.aim is Aim.OTHER and not m.path_for_target for m in alike),
                needs_path=all(m.needs_path for m in alike),
                is_action=any(m.is_action for m in alike),
                gm_only=any(m.gm_only for m in alike),
                corrects=all(m.corrects for m in alike),
                spread=max(m.spread for m in alike),
                form=alike[0].form,
            )
            for verb, alike in self._by_verb.items()
        }

    @cached_property
    def _answering(self) -> Mapping[str, list[Maneuver]]:
        topics = {topic for maneuver in self.maneuvers for topic in maneuver.answers}
        return {topic: [m for m in self.maneuvers if topic in m.answers] for topic in topics}

    def answering(self, topic: str) -> list[Maneuver]:
        """The maneuvers with which a question of this topic can be answered."""
        return self._answering.get(topic, [])

    @cached_property
    def standing_answers(self) -> Mapping[str, Mapping[str, Words]]:
        """By topic, each answer that a creature may have ready, with its label."""

        def labelled(topic: str, answers: tuple[str, ...]) -> dict[str, Words]:
            return {answer: words(f"answer.{topic}.{answer}") for answer in answers}

        return {
            topic.name: labelled(topic.name, topic.first)
            | {m.verb: words(f"maneuver.{m.verb}") for m in self.answering(topic.name)}
            | labelled(topic.name, topic.last)
            for topic in sorted(self._all(Topic), key=lambda topic: topic.name)
        }

    @cached_property
    def free_answers(self) -> Mapping[str, str]:
        """By topic, the answer that nobody declines."""
        return {topic.name: topic.first[0] for topic in self._all(Topic) if topic.is_free}

    @cached_property
    def topics_for_gm(self) -> frozenset[str]:
        return frozenset(topic.name for topic in self._all(Topic) if topic.for_gm)

    def standing_answers_for(self, stats: Stats) -> Mapping[str, Mapping[str, Words]]:
        """Those that its owner may set, without any that need an ability that it lacks."""
        lacked = {m.verb for m in self.maneuvers if m.needs and not stats.has(m.needs)}
        unasked = {t.name for t in self._all(Topic) if t.needs and not stats.has(t.needs)}
        return {
            topic: {answer: label for answer, label in answers.items() if answer not in lacked}
            for topic, answers in self.standing_answers.items()
            if topic not in unasked and topic not in self.topics_for_gm
        }

    def maneuver_for(
        self, verb: str, actor: Combatant, target: Combatant | None
    ) -> Maneuver | None:
        """Of the maneuvers that share a verb, the one that applies, or else the general one."""
        general = None
        for maneuver in self._by_verb.get(verb, ()):
            if maneuver.applies is None:
                general = maneuver
            elif maneuver.applies(actor, target):
                return maneuver
        return general

    def abilities_of(self, stats: Stats) -> Abilities:
        """An id that this rulebook does not know gives the creature nothing."""
        return self._abilities_among(stats.feats, stats.traits)

    @cached_property
    def _abilities_among(self) -> Callable[[frozenset[str], frozenset[str]], Abilities]:
        @lru_cache(maxsize=512)
        def among(feats: frozenset[str], traits: frozenset[str]) -> Abilities:
            own = feats | traits
            return Abilities(
                a for a in self.abilities.values() if a.id in own or a.kind == "attack"
            )

        return among

    def gives_finesse(self, feats: Iterable[str]) -> bool:
        """This is for working an attack out, before there is a creature to ask about."""
        known = (self.abilities[id] for id in feats if id in self.abilities)
        return any(Rule.ATTACKS_BY_STRENGTH in ability.exempt_from for ability in known)

    def conditions_from_wounds(self, health: Health, stats: Stats) -> frozenset[Condition]:
        conditions = usual_conditions(health, stats)
        for ability in self.abilities_of(stats) if conditions else ():
            if ability.when_wounded:
                conditions = ability.when_wounded(health, conditions)
        return conditions

    def ids_of(self, kind: str) -> list[str]:
        """The ids of the abilities of one kind, such as "feat"."""
        return [id for id, ability in self.abilities.items() if ability.kind == kind]
