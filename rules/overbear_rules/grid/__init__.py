"""Squares, hexes and open ground: spaces, distances and lines. `space` hides which it is."""
