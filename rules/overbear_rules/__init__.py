"""The combat maneuvers of D&D 3.5, as pure functions."""
