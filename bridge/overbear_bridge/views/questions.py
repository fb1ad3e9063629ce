"""One creature's question in a prompt, with its buttons or its box for a number."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import groupby

from overbear_rules.api import Option, Question, Waiting, can_stand
from overbear_rules.model.words import Words, words

from ..exchanges.exchange import Exchange
from ..exchanges.sheet_rolls import AooQuestion
from ..protocol import views
from ..protocol.phrases import listed, phrase
from ..protocol.requests import Answer
from ..protocol.views import AnswerGroup, Button, NumberField, Phrase, SheetAttack
from ..wording.audience import Audience
from ..world.world import World
from .prompt_map import Marking
from .standing_answers import has_kin

ROLL_FOR_ME = "auto"
INSISTING = "!"
"""It ends an answer of "die=total" whose total is to be taken, however doubtful."""
FROM_THE_SHEET = "sheet="
"""Before an answer, it says that its attack will be rolled from the creature's sheet."""
RESULTS_ON_A_SHEET = {"missed": False, "hit": True}
"""What an owner may say of an attack rolled there if no damage tells, and whether it is a hit."""


def question_view(
    world: World, exchange: Exchange, key: str, waiting: Waiting, hear: Audience, marking: Marking
) -> views.Question:
    view, question = _asking(world, exchange, key, waiting, hear, marking), waiting.questions[key]
    view.token = question.who.id if marking.may_mark(question.who.id) else None
    if question.who.id in world.mirror.tokens and key not in exchange.sheet_rolls:
        view.always = answers_that_can_stand(world, waiting, question)
        view.has_kin = bool(view.always) and has_kin(
            world, world.mirror.tokens[question.who.id].data
        )
    view.caution = hear.hears(question.caution) if question.caution else None
    return view


def answers_that_can_stand(world: World, waiting: Waiting, question: Question) -> list[str]:
    """To have Overbear always roll is to stop rolling one's own dice."""
    if waiting.dice:
        return [ROLL_FOR_ME]
    return [o.id for o in question.options if can_stand(world.rulebook, question, o)]


def _asking(
    world: World, exchange: Exchange, key: str, waiting: Waiting, hear: Audience, marking: Marking
) -> views.Question:
    id, question = f"{exchange.id}:{key}", waiting.questions[key]
    if (roll := AooQuestion(exchange, key, question).roll) and roll.is_rolled:
        return _what_came_of_it(id, question, hear)
    if question.number:
        return _asking_for_a_number(id, waiting, question, hear)

    reading = world.mirror.readings.get(question.who.id)
    buttons = partial(_buttons, id, question, reading.attack_items if reading else {}, hear)
    anywhere = buttons([o for o in question.options if not o.group])
    in_places = groupby((o for o in question.options if o.group), key=lambda option: option.group)
    targets = {option.site.who for option in question.options if option.site}

    def group(label: Words, options: list[Option]) -> AnswerGroup:
        site = options[0].site
        return AnswerGroup(
            label=hear.hears(label),
            buttons=buttons(options) + anywhere,
            square=marking.letter_of(site),
            target=hear.calls(site.who) if site and len(targets) > 1 else None,
        )

    groups = [group(label, list(own)) for label, own in in_places if label]
    view = _view(id, question, groups or [AnswerGroup(buttons=anywhere)], hear)
    view.squares = {} if groups else _answers_by_square(question, marking)
    return view


def _answers_by_square(question: Question, marking: Marking) -> dict[str, str]:
    """A square at which there are several things to do gives no answer by itself."""
    letters = [marking.letter_of(option.site) for option in question.options]
    pairs = zip(letters, question.options, strict=True)
    return {letter: option.id for letter, option in pairs if letter and letters.count(letter) == 1}


def _view(id: str, question: Question, groups: list[AnswerGroup], hear: Audience) -> views.Question:
    detail = hear.hears(question.detail) if question.detail else None
    return views.Question(id=id, text=hear.hears(question.text), detail=detail, groups=groups)


def _button(id: str, label: Phrase, answer: str) -> Button:
    return Button(label=label, request=Answer(kind="answer", question=id, answer=answer))


def _buttons(
    id: str, question: Question, items: Mapping[str, str], hear: Audience, options: list[Option]
) -> list[Button]:
    """The way to the sheet comes last, but for the answer that declines."""
    buttons = [_button(id, hear.hears(option.label), option.id) for option in options]
    place = sum(option.id != question.on_timeout for option in options)
    return [*buttons[:place], *_to_the_sheet(id, question, items, hear, options), *buttons[place:]]


def _to_the_sheet(
    id: str, question: Question, items: Mapping[str, str], hear: Audience, options: Iterable[Option]
) -> list[Button]:
    """A weapon is rolled by another item, which `items` names. Any other attack is its own."""
    for option in options:
        if option.on_a_sheet:
            button = _button(id, phrase("button.from_the_sheet"), FROM_THE_SHEET + option.id)
            attack, target, stances = option.on_a_sheet
            if stances:
                button.hint = phrase(
                    "prompt.choose_there", what=listed([*map(hear.hears, stances)])
                )
            item = items.get(attack, attack)
            button.opens = SheetAttack(token=question.who.id, item=item, target=target)
            return [button]
    return []


def _what_came_of_it(id: str, question: Question, hear: Audience) -> views.Question:
    buttons = [_button(id, phrase(f"button.sheet_{said}"), said) for said in RESULTS_ON_A_SHEET]
    return views.Question(
        id=id,
        text=hear.hears(words("prompt.rolled_on_the_sheet", who=question.who)),
        detail=phrase("prompt.apply_on_the_sheet"),
        groups=[AnswerGroup(buttons=buttons)],
    )


def _asking_for_a_number(
    id: str, waiting: Waiting, question: Question, hear: Audience
) -> views.Question:
    buttons = [_button(id, phrase("button.roll_for_me"), ROLL_FOR_ME)] if waiting.dice else []
    if waiting.own_roll and (entered := waiting.own_roll.entered):
        rolled, total = entered
        keep = phrase("button.keep_total", total=total)
        buttons.insert(0, _button(id, keep, f"{rolled}={total}{INSISTING}"))
    view = _view(id, question, [AnswerGroup(buttons=buttons)] if buttons else [], hear)
    (least, most), typed = question.number or (0, 0), Answer(kind="answer", question=id, answer="")
    view.number = NumberField(minimum=least, maximum=most, request=typed, total=bool(waiting.dice))
    return view
