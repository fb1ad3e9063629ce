"""Maneuvers by an effect: a spell, a trap, or whatever else a GM has in mind."""
