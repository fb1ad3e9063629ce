"""A fight with kills and dropped links goes, step for step, as it does without them.

OVERBEAR_FAULTS sets how many faults to suffer at least; with `-s` it prints what they were:

    OVERBEAR_FAULTS=200 pytest -s tests/bridge/server/faults
"""

import json
import os
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count, cycle
from random import Random

from tests.bridge.server.faults.fight import Fight
from tests.bridge.server.faults.rig import FAULTS, Rig

WANTED = int(os.environ.get("OVERBEAR_FAULTS", "15"))
FIRST_SEED = int(os.environ.get("OVERBEAR_FAULT_SEED", "0"))
STEPS = 80
CHANCE = 0.15
"""Of a fault being armed, at each step."""


@asynccontextmanager
async def rigged(folder):
    rig = Rig(folder)
    await rig.start_daemon()
    try:
        yield rig
        await rig.leave()
    finally:
        rig.daemon.kill()
    entries = map(json.loads, rig.daemon.log.splitlines())
    assert [entry for entry in entries if entry["level"] != "info"] == []
    assert rig.faults == []


def arm(rig, fault):
    if fault[1] == "mid-snapshot":
        rig.arm(("drop", "between inputs"))  # Nothing else calls for a snapshot.
    rig.arm(fault)


async def test_faults_change_nothing(tmp_path):
    rng, deeds = Random(FIRST_SEED), Counter()
    faults = cycle(rng.sample(FAULTS, len(FAULTS)))
    async with rigged(tmp_path / "calm") as calm, rigged(tmp_path / "stormy") as stormy:
        for seed in count(FIRST_SEED):
            undisturbed, disturbed = fights = Fight(calm, seed), Fight(stormy, seed)
            for fight in fights:
                await fight.begin(f"fight {seed}")
            for step in range(STEPS):
                if rng.random() < CHANCE and not stormy.is_armed:
                    arm(stormy, next(faults))
                before = stormy.suffered.copy()
                what = await undisturbed.step(step)
                await disturbed.step(step)
                where = f"fight {seed}, step {step}: {what} with {[*stormy.suffered - before]}"
                assert disturbed.view() == undisturbed.view(), where
            assert await disturbed.last_look() == await undisturbed.last_look(), f"fight {seed}"
            deeds += undisturbed.done
            has_had_all = len(stormy.suffered) == len(FAULTS) and stormy.lost_replies >= 2
            if has_had_all and stormy.suffered.total() >= WANTED:
                break

    print(f"\n{seed + 1 - FIRST_SEED} fights: {dict(deeds.most_common())}")
    print(f"{stormy.suffered.total()} faults, {stormy.inside_prompts} of them inside a prompt")
    print(f"{stormy.lost_replies} lost the reply to a request that had been acted on")
    for (how, point), times in sorted(stormy.suffered.items()):
        print(f"{times:5} {how} {point}")
    assert stormy.inside_prompts
    assert deeds.keys() >= {"trip", "grapple", "move", "answer", "turn", "undo", "override"}
