"""Loaded dice for the fighter's attacks of opportunity."""

MISSES = {"attack$": 1}
TRIPS = {"touch$": 15, "check:fighter": 20, "check:": 1}
