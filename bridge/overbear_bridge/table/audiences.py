"""What the GM may know, and what the players may."""

from ..protocol.views import Phrase
from ..telling.audience import Audience
from ..telling.wording import phrase
from .reading import SECRET
from .table import Table

_NAME_SHOWN_TO_ALL = (30, 50)
"""Foundry's display modes "hovered by anyone" and "always for everyone"."""


def gm_audience(table: Table) -> Audience:
    def name_of(id: str) -> str | Phrase:
        return table.pieces[id].token.name if id in table.pieces else phrase("name.gone")

    return Audience(name_of, lambda _: True)


def players_audience(table: Table) -> Audience:
    """Whatever one player is sent may reach them all, so they are one audience."""
    secrets = table.settings.secrets

    def name_of(id: str) -> str | Phrase:
        if id not in table.pieces:
            return phrase("name.gone")
        token = table.pieces[id].token
        if token.hidden and not token.owners:
            return phrase("name.unseen")
        shown = token.display_name in _NAME_SHOWN_TO_ALL and token.disposition != SECRET
        return token.name if token.owners or shown or secrets != "closed" else phrase("name.masked")

    def knows(id: str) -> bool:
        token = table.pieces[id].token if id in table.pieces else None
        return token is not None and (
            bool(token.owners) or (secrets == "open" and not token.hidden)
        )

    return Audience(name_of, knows)
