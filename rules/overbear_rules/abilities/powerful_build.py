"""Powerful build: a half-giant counts as one size larger where that helps it, but for its reach."""

from ..entries.ability import Ability

ENTRIES = (Ability("powerful build", "trait", correctable=True, counts_as_larger=1),)
