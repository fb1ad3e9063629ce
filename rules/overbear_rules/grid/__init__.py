"""Squares, distances and lines."""
