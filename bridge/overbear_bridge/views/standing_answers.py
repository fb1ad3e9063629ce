"""The list of standing answers, each with the button that takes it back."""

from collections.abc import Iterator
from itertools import islice

from overbear_rules.api import ASK
from overbear_rules.model.words import Named, words

from ..protocol.mirror import TokenData
from ..protocol.phrases import phrase
from ..protocol.requests import SaveForm
from ..protocol.views import Button, Line, StandingAnswer
from ..wording.audience import Audience
from ..world.corrections import usual_scope
from ..world.world import World
from .creature_form import SCOPE

MOST_LISTED = 60
"""The rest can still be changed in each creature's dialog."""


def standing_answers_of(world: World, hear: Audience, for_gm: bool) -> list[StandingAnswer]:
    """The players' come first. A linked actor is listed once, however many tokens it has."""
    mirror = world.mirror
    in_play = filter(mirror.is_in_play, mirror.tokens) if world.corrections.by_scope else ()
    tokens = (mirror.tokens[id].data for id in in_play)
    creatures = {t.actor if t.linked else t.uuid: t for t in tokens if for_gm or t.owners}
    in_order = sorted(creatures.values(), key=lambda token: not token.owners)
    return list(
        islice((a for t in in_order for a in _answers(world, t, hear, for_gm)), MOST_LISTED)
    )


def _answers(
    world: World, token: TokenData, hear: Audience, for_gm: bool
) -> Iterator[StandingAnswer]:
    for topic, said in world.corrections.of(token).items():
        users = [] if topic in world.rulebook.topics_for_gm else token.owners
        label = world.rulebook.standing_answers.get(topic, {}).get(said)
        if label and (users or for_gm):
            what = words(f"topic.{topic}")
            text = words("prompt.standing", who=Named(token.uuid), what=what, answer=label)
            values = {topic: ASK if topic in world.usual_answers else "", SCOPE: usual_scope(token)}
            ask_again = Button(
                label=phrase("button.ask_again"),
                request=SaveForm(kind="save", form="creature", token=token.uuid, values=values),
            )
            line = Line(text=hear.hears(text), buttons=[ask_again])
            yield StandingAnswer(users=users, token=token.uuid, line=line)
