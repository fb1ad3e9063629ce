"""What the GM may know, and what the players may."""

from functools import partial

from ..protocol.mirror import TokenData
from ..protocol.phrases import phrase
from ..protocol.views import Phrase
from ..wording.audience import Audience
from ..world.token_names import is_named_to_players
from ..world.world import World


def _numbered(world: World, token: TokenData, name: str) -> str | Phrase:
    """A name that already ends in a number, such as "Wolf (2)", is set off from ours."""
    if (number := world.numbering.of(token)) is None:
        return name
    has_its_own = name.rstrip(") ")[-1:].isdigit()
    return phrase("name.renumbered" if has_its_own else "name.numbered", name=name, number=number)


def gm_audience(world: World) -> Audience:
    tokens = world.mirror.tokens

    def name_of(id: str) -> str | Phrase:
        if id not in tokens:
            return phrase("name.gone")
        return _numbered(world, tokens[id].data, tokens[id].data.name)

    return Audience(name_of, lambda _: True, world.rulebook.wording, tokens.__contains__)


def players_audience(world: World) -> Audience:
    """Whatever one player is sent may reach them all, so they are one audience."""
    tokens, secrets = world.mirror.tokens, world.settings.secrets

    def name_of(id: str) -> str | Phrase:
        if id not in tokens:
            return phrase("name.gone")
        token = tokens[id].data
        if token.hidden and not token.owners:
            return phrase("name.unseen")
        if is_named_to_players(token, secrets):
            return _numbered(world, token, token.name)
        if (number := world.numbering.of(token)) is None:
            return phrase("name.masked")
        return phrase("name.masked_numbered", number=number)

    def knows(id: str) -> bool:
        token = tokens[id].data if id in tokens else None
        return token is not None and bool(token.owners or (secrets == "open" and not token.hidden))

    return Audience(
        name_of, knows, world.rulebook.wording, partial(may_be_marked, world, for_gm=False)
    )


def may_be_marked(world: World, id: str, for_gm: bool) -> bool:
    """Whether a view may point at a token. Each browser then asks whether its user sees it."""
    tokens = world.mirror.tokens
    return id in tokens and (for_gm or not tokens[id].data.hidden)


def audience_of(world: World, players: list[str] | None) -> Audience:
    """The audience of a notice. With no players, it goes to the GMs."""
    return players_audience(world) if players else gm_audience(world)
