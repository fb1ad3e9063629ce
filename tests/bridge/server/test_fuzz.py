"""Whatever a paired tab sends, the daemon logs no exception and the table stays playable.

Each example sends a few messages that were valid until parts of them were swapped or dropped.
"""

import asyncio
import json
from copy import deepcopy
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from structlog.processors import format_exc_info
from structlog.testing import capture_logs

from overbear_bridge.protocol.requests import Ask
from tests.bridge.server.hosting import TRIP, UNARMED_TRIP, Host, duel
from tests.support import sheets
from tests.support.rulebook import RULEBOOK
from tests.support.tab import Tab, act, hello, request

NAMES = ["fighter", "orc", "wolf", "horse", "harpy"]
VERBS = sorted(RULEBOOK.verbs)
ODD_VALUES = [
    None, True, False, 0, 1, -1, 3, 100, 0.001, 1e6, -1e7, 10**30, "", "0", "+4", "-1", "\0", "²",
    "é" * 300, "nobody", "arena", "fly", "grasped", "yes", [], [[]], [None], {}, {"": {}}, *NAMES,
]  # fmt: skip
DROP = object()


def crowd():
    world = duel()
    world.add("wolf", sheets.wolf(), (2, 3))
    world.add("horse", sheets.horse(), (0, 1), owner="bob")
    world.add("harpy", sheets.harpy(), (3, 3), elevation=5)
    world.wall((5, 0), (5, 5))
    world.begin_combat(*NAMES)
    world.turn_by(len(NAMES))
    return world


def valid_asks(gm, rng):
    someone, other = rng.choice(NAMES), rng.choice(NAMES)
    exchange = rng.choice([*gm.world.cards, "none"])
    question = rng.choice([*gm.questions, {"id": "none", "groups": []}])
    buttons = [button["request"] for group in question["groups"] for button in group["buttons"]]
    steps = [s["key"] for r in gm.replies.values() if r.get("review") for s in r["review"]["steps"]]
    said = [{"faces": [20]}, {"total": 30}, {"force": True}, {"answer": "trip"}, {"rerolls": 1}]
    inputs = {rng.choice(steps or ["trip"]): rng.choice(said)}
    verb = rng.choice(VERBS)
    options = {
        name: rng.choice(ODD_VALUES[1:6] + NAMES)
        for name in RULEBOOK.verbs[verb].options
        if rng.random() < 0.3
    }
    about = ("card", "undo", "land", "scenario", "extend", "stop-clock", "why")
    item = {"item": "x", "name": "Dagger", "level": 1, "targets": [other]}
    return [
        *[act(someone, verb, rng.choice([other, None]), **options) | {"anyway": rng.random() < 0.6}]
        * 8,
        *[rng.choice(buttons or [{"kind": "answer", "question": "none", "answer": "yes"}])] * 3,
        *[deepcopy(gm.world).drag(someone, (rng.randrange(7), rng.randrange(7)))] * 2,
        *[
            {"kind": kind, "token": someone, "targets": [other], "options": {"charging": True}}
            for kind in ("hud", "odds")
        ],
        {"kind": "applied", "token": someone, "target": "orc", "hit": rng.random() < 0.5},
        {"kind": "used", "token": someone, "use": rng.choice(["cast", "ranged", "melee"]), **item},
        {"kind": "redeclare", "exchange": exchange, "options": {"mode": "withdraw"}},
        *[
            {"kind": kind, "exchange": exchange, "inputs": inputs, "with_later": True}
            for kind in ("review", "override")
        ],
        *[{"kind": rng.choice(about), "exchange": exchange, "with_later": True}] * 3,
        {"kind": rng.choice(["why-last", "pause", "resume", "forget", "drop-odds"])},
        {
            "kind": "preview",
            "token": someone,
            "path": [{"x": x, "y": 300} for x in (200, 500, 900)],
            "sees": list(gm.world.tokens),
        },
        {"kind": "reach", "tokens": [someone]},
        {"kind": "form", "form": rng.choice(["rulings", "creature"]), "token": someone},
        {
            "kind": "save",
            "form": "creature",
            "token": someone,
            "values": {"legs": "4", "footing": "climbing"},
        },
        {"kind": "save", "form": "rulings", "values": {"hold": "all", "grapple_rules": "srd"}},
    ]


def valid_message(gm, rng):
    world, someone = gm.world, rng.choice(NAMES)
    if rng.random() < 0.7:
        return request(
            rng.choice(valid_asks(gm, rng)), rng.choice([None, None, None, "alice", "bob", "gm"])
        )
    world.turn_by(rng.randrange(3))
    batch = {"id": "none", "writes": [], "cards": []}
    return rng.choice(
        [
            *world.snapshot(),
            world.sync(someone),
            world.sync(removed=[someone]),
            world.sync(combats=[], world_time=600),
            deepcopy(world).apply(rng.choice([*gm.batches, batch])),
            {"type": "presence", "in_foundry": True},
            hello("again"),
        ]
    )


def mutated(value, rng):
    if not isinstance(value, dict | list) or not value or rng.random() < 0.05:
        return rng.choice([*ODD_VALUES, DROP])
    changed = deepcopy(value)
    places = list(value) if isinstance(value, dict) else list(range(len(value)))
    weights = [
        6 if isinstance(value[place], dict | list) and value[place] else 1 for place in places
    ]
    (place,) = rng.choices(places, weights)
    changed[place] = mutated(value[place], rng)
    if changed[place] is DROP:
        del changed[place]
    return changed


async def play(folder, rng, sent):
    async with Host(folder) as host:
        gm = await host.tab(crowd())
        for opening in (
            act("wolf", "attack", "fighter"),
            rng.choice([UNARMED_TRIP, act("orc", "grapple", "wolf")]),
        ):
            exchange = (await gm.ask(opening))["exchange"]
            await gm.ask({"kind": "review", "exchange": exchange or "none"})
        for _ in range(30):
            gm.confirms = rng.random() < 0.9
            message = valid_message(gm, rng)
            message = mutated(message, rng) if rng.random() < 0.5 else message
            sent.append(json.dumps(None if message is DROP else message))
            await gm.tell(sent[-1])
        await gm.socket.close()

        gm.world.add("knight", sheets.fighter(), (40, 40))
        gm.world.add("raider", sheets.orc(), (41, 40))
        gm.world.combat = None
        back = await host.tab(gm.world)
        assert (await back.ask(TRIP | {"actor": "knight", "target": "raider"}))["exchange"]


@settings(
    max_examples=40,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(rng=st.randoms(use_true_random=True))
def test_no_run_of_messages_breaks_the_table(dice, rng):
    sent = []
    dice.clear()
    dice[f"^{rng.random()}$"] = 1  # It matches no step, so it only seeds fair dice.
    with TemporaryDirectory() as folder, capture_logs([format_exc_info]) as logs:
        asyncio.run(play(Path(folder), rng, sent))
    errors = [entry.get("exception", entry) for entry in logs if entry["log_level"] == "error"]
    assert not errors, "\n".join([*(text[:400] for text in sent), str(errors[0])])


def test_every_kind_of_request_is_tried():
    gm = Tab(crowd())
    gm.board = {"prompts": []}
    tried = {ask["kind"] for seed in range(50) for ask in valid_asks(gm, Random(seed))}
    models = get_args(get_args(Ask)[0])
    assert tried == {kind for m in models for kind in get_args(m.model_fields["kind"].annotation)}
