"""How the GM and the players answer their prompts, by clicking on their own pages."""

from tests.browser.pages import press

_BOARD = """
const { board } = await import("../scripts/link/board.js");
const { say } = await import("../scripts/words.js");
const button = ({ label, request }) => ({ label: say(label), answer: request.answer });
return board.value.prompts.map(({ id, users, questions, for_all = [] }) => ({
  id,
  users,
  forAll: for_all.map(({ label }) => say(label)),
  questions: questions.map(({ id, text, groups, always = [], has_kin }) =>
    ({ id, always, has_kin, text: say(text), buttons: groups[0]?.buttons.map(button) ?? [] })),
}));
"""


def open_prompts(gm):
    """Those that ask something. A note that the table is waiting is not one."""
    return [prompt for prompt in gm.run(_BOARD) if prompt["questions"]]


def choice_for(question):
    """The Fighter trips whom he can and keeps his chain. All else is the first answer offered."""
    by_answer = {button["answer"]: button for button in question["buttons"]}
    if question["text"].startswith("Fighter may strike") and "trip" in by_answer:
        return by_answer["trip"]
    return by_answer["no"] if "drop_weapon" in question["id"] else question["buttons"][0]


def is_routine(question):
    """Each time, the Fighter weighs a trip against a blow. No other answer here ever varies."""
    return not question["text"].startswith("Fighter may strike")


def answer(seat, prompt, *, with_shortcuts):
    """Answer a prompt's first question, or with "All attack" the whole of it."""
    question = prompt["questions"][0]
    choice, shown = choice_for(question), seat.prompt(question["text"])
    if with_shortcuts and is_routine(question) and choice["answer"] in question["always"]:
        shown.get_by_label(
            "for all of its kind" if question["has_kin"] else "Always do this"
        ).check()
    if with_shortcuts and "All attack" in prompt["forAll"]:
        press(shown, "All attack")
    else:
        press(shown.locator(".overbear-question", has_text=question["text"]), choice["label"])
