"""A Twilight special move: the loser is dazed for a round, and the winner may follow through."""

from overbear_rules.house_rules import (
    Condition,
    Question,
    SpecialMove,
    Wording,
    deal_damage,
    inflict,
    note,
    words,
)

FOLLOW_THROUGH = Question("butt_hard")


def headbutt(attempt):
    who, target = attempt.actor, attempt.target
    yield from inflict(target, Condition.DAZED, who)
    if (yield from FOLLOW_THROUGH.ask(who, words("headbutt.ask", who=who))):
        yield from note("headbutt.crack")
        yield from deal_damage(target, "1d6", who)
        yield from deal_damage(who, "1", who, nonlethal=True)
    return words("headbutt.dazes", target=target)


ENTRIES = (
    SpecialMove("headbutt", headbutt),
    FOLLOW_THROUGH,
    Wording(
        {
            "maneuver.headbutt": "Headbutt",
            "topic.butt_hard": "Butt <b>hard</b>",
            "answer.butt_hard.yes": "With a will",
            "headbutt.ask": "Does {who} put <i>everything</i> into it?",
            "headbutt.crack": "<img src=x onerror=crack()> Skulls meet.",
            "headbutt.dazes": "{target} is dazed.",
        }
    ),
)
