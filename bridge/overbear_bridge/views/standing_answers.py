"""The list of standing answers, each with the button that takes it back."""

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
from .audiences import gm_audience, players_audience
from .creature_form import SCOPE

MOST_LISTED = 60
"""The rest can still be changed in each creature's dialog."""


def has_kin(world: World, token: TokenData) -> bool:
    """Whether it is one of several tokens copied from an actor, none of which is a player's."""
    if token.linked or token.owners:
        return False
    kind = [each.data for each in world.mirror.tokens.values() if each.data.actor == token.actor]
    return len(kind) > 1 and not any(each.owners for each in kind)


class StandingAnswers:
    """Keeps the two lists, since drawing one looks at every token and most boards repeat it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._kept: dict[bool, list[StandingAnswer]] = {}

    def refresh(self) -> None:
        """Call it once for each input that has changed anything, before the boards are drawn."""
        if self._world.describes_anyone_differently:
            self._kept.clear()

    def of(self, for_gm: bool) -> list[StandingAnswer]:
        if for_gm not in self._kept:
            hear = gm_audience(self._world) if for_gm else players_audience(self._world)
            self._kept[for_gm] = _listed(self._world, hear, for_gm)
        return self._kept[for_gm]


def _listed(world: World, hear: Audience, for_gm: bool) -> list[StandingAnswer]:
    """The players' come first. An actor's answer is listed once, however many tokens it has."""
    mirror = world.mirror
    in_play = filter(mirror.is_in_play, mirror.tokens) if world.corrections.by_scope else ()
    tokens = [t for id in in_play if (t := mirror.tokens[id].data).owners or for_gm]
    listed: dict[tuple[str, str], tuple[TokenData, str, str, str]] = {}
    for token in sorted(tokens, key=lambda token: not token.owners):
        shared = () if token.owners else world.corrections.shared_by(token)
        for topic, said in world.corrections.of(token).items():
            scope = "actor" if topic in shared else usual_scope(token)
            holder = token.actor if scope == "actor" else token.uuid
            listed.setdefault((holder, topic), (token, scope, topic, said))
    answers = (_answer(world, *each, hear, for_gm) for each in listed.values())
    return list(islice(filter(None, answers), MOST_LISTED))


def _answer(
    world: World, token: TokenData, scope: str, topic: str, said: str, hear: Audience, for_gm: bool
) -> StandingAnswer | None:
    users = [] if topic in world.rulebook.topics_for_gm else token.owners
    label = world.rulebook.standing_answers.get(topic, {}).get(said)
    if not (label and (users or for_gm)):
        return None
    key = "prompt.standing" if scope == usual_scope(token) else "prompt.standing_for_its_kind"
    text = words(key, who=Named(token.uuid), what=words(f"topic.{topic}"), answer=label)
    values = {topic: ASK if topic in world.usual_answers else "", SCOPE: scope}
    ask_again = Button(
        label=phrase("button.ask_again"),
        request=SaveForm(kind="save", form="creature", token=token.uuid, values=values),
    )
    line = Line(text=hear.hears(text), buttons=[ask_again], token=token.uuid)
    return StandingAnswer(users=users, line=line)
