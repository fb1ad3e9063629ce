"""A card's headline: the act's own result, its AoOs, its damage, who went down, and the misses.

It is made of the sentences that the rules gave, so any verb has a true one. Under `headline`, the
wording may give a sentence a shorter form, which is a clause that more can be added to:

- `blow.<key>` takes "for 14", and `deed.<key>` takes "and deals 14".
- `after_a_hit.<key>` is a deed that stands for a hit and for the sentence that follows it.
- `by.<verb>.<key>` is a deed that holds for one verb only, as a fall is a trip.
- `whole.<key>` is a whole sentence, to which nothing is added.
- `as.<key>` folds a sentence into the AoO that met it: "as it stands up". `during.<verb>` is what
  is said there if the act has no sentence of its own.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

from overbear_rules.api import Reaction, Result, Wounding
from overbear_rules.model.changes import SetCondition, net
from overbear_rules.model.conditions import Condition
from overbear_rules.model.situation import Act
from overbear_rules.model.words import Named, Words, words

from ..protocol.views import Phrase
from .audience import Audience
from .clauses import Clause, Doer, amount_of, clause_for, clauses_for, id_in, names, sentences_in


def headline_of(act: Act, title: Words, result: Result, audience: Audience) -> Phrase | None:
    """None if nothing has come of the act yet."""
    told = list(_Headline(act, title, result, audience).sentences())
    if not told:
        return None
    return audience.hears(reduce(lambda a, b: words("and", first=a, second=b), told))


@dataclass(slots=True)
class _Headline:
    act: Act
    title: Words
    result: Result
    audience: Audience

    def sentences(self) -> Iterator[Words]:
        untold, own = list(self.result.wounds), self._own_sentences()
        reactions = [each for each in self.result.reactions if each.outcome]
        when = f"headline.during.{self.act.verb}" if not own else ""
        if len(own) == 1 and self._can_fold(own[0], reactions):
            when, own = f"headline.as.{own[0].key}", []

        what = self.title.values.get("what", self.title)
        doer = Doer(self.act.actor, self.act.verb, what, self.act.target)
        clauses = self._clauses(own, doer, None, untold)
        missed = [r for r in reactions if _is_a_miss(r) and r.victim == self.act.actor]
        answers = list(self._answers([r for r in reactions if r not in missed], bool(own), untold))
        misses = [Clause(_misses_in_words(missed, bool(own or answers)))] if missed else []
        if self._can_carry(reactions, when):
            (answers or misses)[0].when = when

        yield from (clause.sentence() for clause in (*clauses, *answers))
        yield from self._falls([*own, *(s for r in reactions for s in _sentences_of(r))])
        yield from self._other_wounds(untold)
        yield from self._who_went_down()
        yield from (clause.sentence() for clause in misses)

    def _own_sentences(self) -> list[Words]:
        """An outcome may repeat that of an AoO, which is told with its striker."""
        if self.result.outcome is None:
            return []
        theirs = [s for reaction in self.result.reactions for s in _sentences_of(reaction)]
        said = sentences_in(self.result.outcome.words) or self._results_of_parts()
        return [sentence for sentence in said if not _is_among(sentence, theirs)]

    def _results_of_parts(self) -> list[Words]:
        texts = (entry.text for entry in self.result.entries if entry.text.key == "text")
        return [sentence for text in texts for sentence in sentences_in(text.values["text"])]

    def _can_fold(self, sentence: Words, reactions: list[Reaction]) -> bool:
        """A failure is told outright, unless an AoO has succeeded and so explains it."""
        outcomes = (self.result.outcome, *(reaction.outcome for reaction in reactions))
        is_explained = any(outcome and outcome.success for outcome in outcomes)
        return is_explained and self._can_carry(reactions, f"headline.as.{sentence.key}")

    def _can_carry(self, reactions: list[Reaction], when: str) -> bool:
        """Whether the first AoO to be told is a clause about the actor, and so can say when."""
        if not (reactions and self.audience.has_words_for(when)):
            return False
        first = min(reactions, key=lambda r: _is_a_miss(r) and r.victim == self.act.actor)
        said = _sentences_of(first)
        clause = clause_for(said[0], _doer_of(first), self.audience) if said else None
        return bool(clause and clause.target == self.act.actor)

    def _answers(
        self, reactions: list[Reaction], are_asides: bool, untold: list[Wounding]
    ) -> Iterator[Clause]:
        """Beside the act's own result, each is called an AoO, and a plain blow is brief."""
        for reaction in reactions:
            said = _sentences_of(reaction)
            clauses = self._clauses(said, _doer_of(reaction), reaction, untold)
            is_a_hit = said and said[0].key == "attack.hits"
            if are_asides and is_a_hit and clauses[0].target == self.act.actor:
                clauses[0].text = words("headline.aside.hits", who=Named(reaction.who))
            elif are_asides and clauses:
                clauses[0].text = words("headline.aside.other", deed=clauses[0].text)
            yield from clauses

    def _clauses(
        self, said: list[Words], doer: Doer, within: Reaction | None, untold: list[Wounding]
    ) -> list[Clause]:
        """Damage is put with a clause only where no other could have dealt it."""
        clauses = clauses_for(said, doer, self.audience)
        if clauses and doer.aimed_at and not any(_says_whose(c.text, doer) for c in clauses):
            first, who = clauses[0].sentence(), Named(doer.id)
            clauses[0] = Clause(
                words("headline.credited", what=doer.what, who=who, result=first), is_whole=True
            )
        for clause in clauses:
            if not clause.target or sum(c.target == clause.target for c in clauses) > 1:
                continue
            parties = within, clause.who, clause.target
            wounds = [w for w in untold if (w.within, w.source, w.victim) == parties]
            if len(wounds) == 1:
                clause.deals(amount_of(wounds, self.audience))
                untold.remove(wounds[0])
        return clauses

    def _falls(self, told: list[Words]) -> Iterator[Words]:
        """Those that the outcome passes over, such as a thrown rider's, or has yet to tell."""
        falls = [s for s in self._results_of_parts() if s.key.startswith("fall.")]
        yield from (fall for fall in falls if not _is_among(fall, told))
        if self.result.outcome:
            return
        for change in net(self.result.changes):
            if change == SetCondition(change.who, Condition.PRONE, True):
                known = (*told, *falls, *self._who_went_down())
                if not any(_is_about_a_fall(sentence, change.who) for sentence in known):
                    yield words("fall.prone", who=Named(change.who))

    def _other_wounds(self, untold: list[Wounding]) -> Iterator[Words]:
        for victim in dict.fromkeys(wound.victim for wound in untold):
            wounds = [wound for wound in untold if wound.victim == victim]
            is_more = len(wounds) < sum(wound.victim == victim for wound in self.result.wounds)
            amount, source, who = amount_of(wounds, self.audience), wounds[0].source, Named(victim)
            if not self.result.outcome and source and len(wounds) == 1:  # No sentence names it yet.
                amount = words("headline.amount.some") if amount is None else amount
                yield words("headline.deals", who=Named(source), amount=amount, target=who)
            elif amount is None:
                yield words("headline.dealt_to", who=who)
            elif not is_more:
                yield words("headline.takes", who=who, amount=amount)
            elif any(any(wound.harm) for wound in wounds):
                yield words("headline.takes_more", who=who, amount=amount)

    def _who_went_down(self) -> Iterator[Words]:
        """Of each creature, only the last news."""
        texts = [entry.text for entry in self.result.entries]
        numbed = (text for text in texts if text.key == "paralysis.sets_in")
        news = [Words(f"headline.whole.{text.key}", text.values) for text in numbed]
        news += [text for text in texts if text.key == "wounds.now"]
        yield from {id_in(text, "who"): text for text in news}.values()


def _says_whose(sentence: Words, doer: Doer) -> bool:
    """A spell or a trap goes by its own `name`."""
    return names(sentence, doer.id) or "name" in sentence.values


def _is_about_a_fall(sentence: Words, id: str) -> bool:
    return sentence.key.startswith(("fall.", "wounds.")) and names(sentence, id)


def _is_among(sentence: Words, others: list[Words]) -> bool:
    """By identity, since two blows may be told in the same words. It may be quoted in another."""
    quoted = (v for other in others for v in other.values.values() if isinstance(v, Words))
    return any(sentence is other for other in (*others, *quoted))


def _doer_of(reaction: Reaction) -> Doer:
    return Doer(reaction.who, reaction.verb, reaction.title, reaction.victim)


def _sentences_of(reaction: Reaction) -> list[Words]:
    return sentences_in(reaction.outcome.words) if reaction.outcome else []


def _is_a_miss(reaction: Reaction) -> bool:
    return [sentence.key for sentence in _sentences_of(reaction)] == ["attack.misses"]


def _misses_in_words(misses: list[Reaction], are_asides: bool) -> Words:
    first, *others = (Named(reaction.who) for reaction in misses)
    if are_asides:
        key = "headline.aside.all_miss" if others else "headline.aside.misses"
        return words(key, **({"count": len(misses)} if others else {"who": first}))
    target = Named(misses[0].victim)
    if not others:
        return words("headline.deed.attack.misses", who=first, target=target)
    if len(others) == 1:
        who = words("headline.two", first=first, second=others[0])
    else:
        who = words("headline.several", count=len(misses))
    return words("headline.all_miss", who=who, target=target)
