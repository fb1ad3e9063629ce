"""An exchange's title and entries."""

from overbear_rules.combat.book import maneuver_for
from overbear_rules.combat.clock import TIME
from overbear_rules.engine import rolling
from overbear_rules.engine.fight import Fight
from overbear_rules.engine.play import Played
from overbear_rules.model.situation import Act, Situation
from overbear_rules.model.words import Named, Words, words

from ..protocol.views import Entry, Tone
from .audience import Audience

_OPPOSITE: dict[Tone, Tone] = {"good": "bad", "bad": "good", "plain": "plain"}


def title_of(situation: Situation, act: Act) -> Words:
    if act.verb == TIME:
        return words("maneuver.time")
    fight = Fight(situation)
    maneuver = maneuver_for(act.verb, fight[act.actor], fight.fighters.get(act.target or ""))
    what = maneuver.title if maneuver else words("text", text=act.verb)
    if act.target:
        return words("card.against", what=what, who=Named(act.actor), target=Named(act.target))
    return words("card.by", what=what, who=Named(act.actor))


def tone_of(played: Played) -> Tone:
    success = played.outcome.success if played.outcome else None
    return "plain" if success is None else "good" if success else "bad"


def _tone_for(actor: str, entry: rolling.Entry) -> Tone:
    """A card has one point of view, so another's success is the actor's setback."""
    anothers = actor and entry.rolls and entry.rolls[0].owner not in (actor, None)
    return _OPPOSITE[entry.tone] if anothers else entry.tone


def entries_of(played: Played, audience: Audience, actor: str = "") -> list[Entry]:
    """What came of an answer tells that it was given, so only a refusal or a number is told."""
    return [
        Entry(
            text=audience.hears(entry.text),
            depth=entry.depth,
            rolls=[audience.sees(roll) for roll in entry.rolls],
            verdict=audience.hears(entry.verdict) if entry.verdict else None,
            tone=_tone_for(actor, entry),
        )
        for entry in played.entries
        if not entry.question or entry.question.number or entry.answer in ("no", "pass", "accept")
    ]
