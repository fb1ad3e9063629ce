"""The rules that maneuvers share: turns, threat, attacks, wounds, holds and movement."""
