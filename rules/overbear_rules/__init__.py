"""The combat maneuvers of D&D 3.5, as pure functions.

The layers, each of which imports only from those after it:

- `exchange`, `offers`, `why`: what the daemon and the command line ask of the rules
- `maneuvers`: one file or small package for each
- `combat`: the rules that maneuvers share
- `engine`: how a procedure is played and weighed
- `grid`, `model`: geometry, and the nouns of the game
"""

from . import maneuvers as maneuvers  # Importing them fills the book.
