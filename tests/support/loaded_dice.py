"""Dice that a test can load, for a daemon that is otherwise the real one.

A load maps patterns of step keys to faces, such as `{"touch$": 15, "check:.*wolf": 2}`; the first
pattern found in a key wins, and a list gives the step's dice in turn. A face is cut down to fit
its die. Other dice fall as the seed has them. The load is kept in each exchange's seed, so that
replays, overrides and restarts see the same faces, and a reroll gets a new one.

Run as a program, this is the `overbear` command with its dice read from the file that
OVERBEAR_TEST_DICE names, afresh for each exchange. It also leaves out the walk of the whole heap
that follows the last tab's leaving, which would cost each browser test as much as its play does.
"""

import json
import os
import re
from hashlib import blake2b
from pathlib import Path

from overbear_bridge.cli import main
from overbear_bridge.exchanges import replay
from overbear_bridge.server import daemon
from overbear_rules.engine.inputs import SeededDice


class LoadedDice:
    def __init__(self, seed):
        self.load = json.loads(seed)
        self.fair = SeededDice(blake2b(seed, digest_size=16).digest())

    def __call__(self, key, index, faces, rerolls):
        loaded = (face for pattern, face in self.load.items() if re.search(pattern, key))
        face = next(loaded, None)
        if index >= 100:  # Or a tie between two loaded dice would be rerolled for ever.
            face = None
        if isinstance(face, list):
            face = face[index] if index < len(face) else None
        return (
            self.fair(key, index, faces, rerolls) if face is None or rerolls else min(face, faces)
        )


def install(present_load, setattr=setattr):
    setattr(replay, "SeededDice", LoadedDice)
    setattr(replay, "new_seed", lambda: json.dumps(present_load()).encode().hex())


if __name__ == "__main__":
    install(lambda: json.loads(Path(os.environ["OVERBEAR_TEST_DICE"]).read_text()))
    daemon.thaw = lambda: None
    main()
