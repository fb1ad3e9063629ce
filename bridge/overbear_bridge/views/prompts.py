"""The prompts of an open exchange, for the GM and for the players."""

from collections import defaultdict
from collections.abc import Iterator

from overbear_rules.api import Question, reports
from overbear_rules.model.words import Named, words

from ..exchanges.exchange import Exchange
from ..exchanges.history import History
from ..protocol import views
from ..protocol.phrases import listed, phrase
from ..protocol.views import Prompt
from ..wording.audience import Audience
from ..world.world import World
from .cards import about, land_button, review_button, title_of_exchange
from .packs import answers_for_all
from .prompt_map import Marking
from .questions import question_view
from .second_thoughts import can_be_taken_back, second_thought_buttons


def _players_asked(world: World, question: Question) -> tuple[str, ...]:
    return () if question.for_gm else tuple(world.mirror.players_of(question.who.id))


def _asking(
    world: World, history: History, exchange: Exchange, now: float, hear: Audience, for_gm: bool
) -> Iterator[Prompt]:
    """One prompt for each set of owners. The GM has those of absent players."""
    for waiting in history.waits_of(exchange):
        by_players = defaultdict(list)
        for key, question in waiting.questions.items():
            by_players[_players_asked(world, question)].append(key)
        for players, keys in by_players.items():
            timed = any(
                waiting.questions[k].on_timeout for k in keys if k not in exchange.sheet_rolls
            )
            marking = Marking(world, exchange, (waiting.questions[key] for key in keys), for_gm)
            unanswered = {
                f"{exchange.id}:{key}": waiting.questions[key]
                for key in keys
                if key not in exchange.sheet_rolls
            }
            yield Prompt(
                id=":".join([exchange.id, ",".join(players), *filter(None, [waiting.poll])]),
                users=list(players),
                title=hear.hears(waiting.title),
                questions=[
                    question_view(world, exchange, key, waiting, hear, marking) for key in keys
                ],
                map=marking.view(),
                for_all=list(answers_for_all(unanswered, hear)),
                seconds_left=max(0.0, exchange.deadline - now)
                if exchange.deadline and timed
                else None,
            )


def _in_line(
    world: World, history: History, exchange: Exchange, hear: Audience
) -> Iterator[Prompt]:
    """Whoever has chosen to strike is shown whom that waits for, in one line for all of theirs."""
    result = history.result_of(exchange)
    if not (result and result.waiting and exchange.state == "waiting"):
        return
    first = next(iter(result.waiting.questions.values()))
    ahead = Named(result.waiting.held_up_by or first.who.id)
    key = "prompt.in_line_for_gm" if first.for_gm else "prompt.in_line"
    lines = defaultdict(list)
    for foe, victim in result.in_line.items():
        lines[tuple(world.mirror.players_of(foe)), victim].append(foe)
    for (users, victim), foes in lines.items():
        title = hear.hears(words(key, who=Named(foes[0]), target=Named(victim), ahead=ahead))
        if len(foes) > 1:
            title.values["who"] = listed([*map(hear.calls, foes)])
        id = f"{exchange.id}:in-line:{foes[0]}"
        yield Prompt(id=id, users=list(users), title=title, questions=[])


def gm_prompts(
    world: World, history: History, exchange: Exchange, now: float, hear: Audience
) -> Iterator[Prompt]:
    cancel = about(exchange, "undo", phrase("button.cancel"))
    is_the_gms = not world.mirror.players_of(exchange.act.actor)
    second_thoughts = second_thought_buttons(world, history, exchange, hear) if is_the_gms else []
    asked = [q for waiting in history.waits_of(exchange) for q in waiting.questions.values()]
    for prompt in _asking(world, history, exchange, now, hear, for_gm=True):
        if prompt.seconds_left is not None:
            prompt.buttons += [about(exchange, "extend", phrase("button.extend"))]
            prompt.buttons += [about(exchange, "stop-clock", phrase("button.stop_clock"))]
        prompt.buttons += second_thoughts
        if not any(map(reports.only_settles_a_fact, asked)):
            prompt.buttons.append(cancel)
        yield prompt
    yield from (prompt for prompt in _in_line(world, history, exchange, hear) if not prompt.users)
    if exchange.state == "unapproved":
        outcome = exchange.card.outcome if exchange.card else None
        title, result = hear.hears(title_of_exchange(world, exchange)), history.result_of(exchange)
        if result and result.waiting:
            asks = next(iter(result.waiting.questions.values())).text
            outcome = hear.hears(words("review.asks", question=asks))
        yield Prompt(
            id=exchange.id,
            users=[],
            title=phrase("prompt.held", what=title),
            questions=[views.Question(id=exchange.id, text=outcome or title, groups=[])],
            buttons=[land_button(exchange), review_button(exchange), cancel],
        )
    if exchange.state == "queued":
        title = hear.hears(title_of_exchange(world, exchange))
        yield Prompt(
            id=exchange.id,
            users=[],
            title=phrase("prompt.queued", what=title),
            questions=[],
            buttons=[*second_thoughts, cancel],
        )


def players_prompts(
    world: World, history: History, exchange: Exchange, now: float, hear: Audience
) -> Iterator[Prompt]:
    """Whoever acted is told that the table is waiting, though not for whom."""
    actors, own = world.mirror.players_of(exchange.act.actor), []
    if actors and can_be_taken_back(world, history, exchange):
        own.append(about(exchange, "undo", phrase("button.cancel")))
    asked = [p for p in _asking(world, history, exchange, now, hear, for_gm=False) if p.users]
    for prompt in asked:
        prompt.buttons += own if prompt.users == actors else []
    yield from asked
    yield from (prompt for prompt in _in_line(world, history, exchange, hear) if prompt.users)
    busy = {user for prompt in asked for user in prompt.users}
    if idle := [user for user in actors if user not in busy]:
        what = hear.hears(title_of_exchange(world, exchange))
        title = phrase(
            "prompt.held" if exchange.is_withheld else f"prompt.{exchange.state}",
            what=what,
        )
        buttons = second_thought_buttons(world, history, exchange, hear) + own
        yield Prompt(id=exchange.id, users=idle, title=title, questions=[], buttons=buttons)
