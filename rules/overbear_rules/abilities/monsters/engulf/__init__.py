"""Engulf: four monsters' entries go by this name, and each has a file here."""
