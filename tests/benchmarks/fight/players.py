"""How the GM and the players answer their prompts, by clicking on their own pages."""

from tests.browser.pages import press

_BOARD = """
const { board } = await import("../scripts/link/board.js");
const { say } = await import("../scripts/words.js");
const button = ({ label, request }) => ({ label: say(label), answer: request.answer });
return board.value.prompts.map(({ id, users, questions }) => ({
  id,
  users,
  questions: questions.map(({ id, text, groups }) =>
    ({ id, text: say(text), buttons: groups[0]?.buttons.map(button) ?? [] })),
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


def answer(seat, prompt):
    """Answer a prompt's first question."""
    question = prompt["questions"][0]
    shown = seat.page.locator(".overbear-question", has_text=question["text"])
    press(shown, choice_for(question)["label"])
