"""Whose names the players may know."""

from ..protocol.mirror import TokenData

SECRET = -2
"""The disposition of a token that Foundry tells the players nothing about."""
_NAME_SHOWN_TO_ALL = (30, 50)
"""Foundry's display modes "hovered by anyone" and "always for everyone"."""


def is_named_to_players(token: TokenData, secrets: str) -> bool:
    shown = token.display_name in _NAME_SHOWN_TO_ALL and token.disposition != SECRET
    return bool(token.owners) or shown or secrets != "closed"
