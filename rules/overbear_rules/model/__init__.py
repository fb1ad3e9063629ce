"""The nouns of the game, as frozen values."""
