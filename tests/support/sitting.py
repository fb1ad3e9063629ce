"""A table with no sockets: the miniature world and the daemon's handlers, joined directly.

All that the daemon says is put into words on the way, so a missing wording fails any test.
"""

import json
from uuid import uuid4

import msgspec

from overbear_bridge.handlers import inputs
from overbear_bridge.protocol.base import as_json
from overbear_bridge.protocol.messages import Confirm, Frame, Request, Sync
from overbear_bridge.protocol.views import Phrase
from overbear_bridge.table.table import Table
from overbear_bridge.wording.language import spoken
from tests.support.rulebook import RULEBOOK
from tests.support.world import World


def in_words(view):
    """A view as JSON data, with each phrase as its text."""
    if view is None or isinstance(view, str | int):
        return view
    if isinstance(view, Phrase):
        return spoken(view)
    if isinstance(view, msgspec.Struct):
        return {name: in_words(value) for name, value in msgspec.structs.asdict(view).items()}
    if hasattr(view, "model_dump"):
        return {name: in_words(value) for name, value in view}
    if isinstance(view, dict):
        return {name: in_words(value) for name, value in view.items()}
    return [in_words(item) for item in view] if isinstance(view, list | tuple) else view


def as_declared(sent):
    """The daemon does not check what it makes, so the tests see that each field has its type."""
    msgspec.json.decode(
        as_json(sent), type=type(sent), dec_hook=lambda kind, _: object.__new__(kind)
    )
    return sent


class Sitting(World):
    def __init__(self, journal, rulebook=RULEBOOK):
        super().__init__()
        self.journal = journal
        self.rulebook = rulebook
        self.table = None
        self.dice = {}
        self.seconds = 1000.0
        self.confirming = True
        self.free_attacks = "asked"
        """Tests answer these by hand, to stop an exchange part way. None keeps the table's own."""
        self.notices = {}
        """By topic, those that are showing."""
        self.for_players = []
        """Everything that a player's browser could have got."""

    def connect(self):
        """Also after a restart: the table is loaded from the journal."""
        self.table = Table("world", self.journal, self.rulebook, lambda: self.seconds)
        if self.free_attacks:
            self.table.world.change_settings(free_attacks=self.free_attacks)
        inputs.begin_snapshot(self.table)
        *parts, last = self.snapshot()
        card = self.table.world.held_back.landmarks.card
        for message in (*parts, last | {"card_is_gone": card not in (None, *self.cards)}):
            self.send(message)
        self.confirm()
        return self

    def send(self, message):
        message = json.loads(json.dumps(message))
        if message["type"] == "confirm":
            inputs.take_confirmation(self.table, Confirm.model_validate(message))
        else:
            inputs.take_sync(self.table, Sync.model_validate(message))
        self._deliver()

    def _deliver(self):
        outbox = self.table.commit()
        boards = {"board": outbox.board, "public_board": outbox.public_board}
        as_declared(Frame(batches=outbox.batches, notices=outbox.notices, **boards))
        for notice in in_words(outbox.notices):
            self.notices.pop(notice["topic"], None)
            if notice["panel"]:
                self.notices[notice["topic"]] = notice
            if notice["users"]:
                self.for_players.append(notice)
        in_words(outbox.board or self.table.board(for_gm=True))
        self.for_players.append(in_words(outbox.public_board or self.table.board(for_gm=False)))
        if outbox.batches:
            self.for_players += in_words(outbox.batches)
            if self.confirming and self.table.world.mirror.ready:  # Or it is not sent yet.
                self.confirm()

    def confirm(self):
        while self.table.world.outbox.pending:
            self.send(
                self.apply(in_words(next(iter(self.table.world.outbox.pending.values())).batch))
            )

    def ask(self, ask, by="gm", id=None):
        relayed_for = None if by == "gm" else by
        id = id or uuid4().hex
        request = Request.model_validate(
            {"type": "request", "id": id, "ask": ask, "relayed_for": relayed_for}
        )
        reply = in_words(as_declared(inputs.take_request(self.table, request)))
        if relayed_for:
            self.for_players.append(reply)
        self._deliver()
        return reply

    # Things that people do

    def act(self, actor, verb, target=None, by="gm", anyway=False, **options):
        ask = {"kind": "act", "actor": actor, "verb": verb, "target": target}
        return self.ask(ask | {"options": options, "anyway": anyway}, by)

    def does(self, *args, **options):
        """An act that must be taken. Returns its exchange."""
        reply = self.act(*args, **options)
        assert reply["refusal"] is None
        return reply["exchange"]

    def about(self, exchange, kind, by="gm", **more):
        return self.ask({"kind": kind, "exchange": exchange, **more}, by)

    def move(self, name, *stops, **fields):
        exchange = self.ask(self.drag(name, *stops, **fields))["exchange"]
        self.edited(name)
        return exchange

    def edited(self, *names):
        self.send(self.sync(*names))

    def set_condition(self, name, condition, on=True):
        self.attributes(name)["conditions"][condition] = on
        self.edited(name)

    def set_hp(self, name, value):
        self.attributes(name)["hp"]["value"] = value
        self.edited(name)

    def delete(self, name):
        del self.tokens[name]
        self.send(self.sync(scenes=[self.scene()], removed=[name]))

    def fight(self, *order, past_the_first_round=True):
        self.begin_combat(*order)
        self.send(self.sync(combats=self.combats()))
        if past_the_first_round:
            self.next_turn(len(order))

    def next_turn(self, steps=1):
        for _ in range(abs(steps)):
            self.turn_by(1 if steps > 0 else -1)
            self.send(self.sync(combats=self.combats()))

    def end_combat(self):
        self.combat = None
        self.send(self.sync(combats=[]))

    def pass_time(self, seconds):
        self.time += seconds
        self.send(self.sync(world_time=self.time))

    def wait(self, seconds):
        self.seconds += seconds
        inputs.take_timeout(self.table, self.seconds)
        self._deliver()

    def rule(self, **values):
        assert self.ask({"kind": "save", "form": "rulings", "values": values})["refusal"] is None

    def correct(self, name, by="gm", **values):
        return self.ask({"kind": "save", "form": "creature", "token": name, "values": values}, by)

    # What they see

    def creature(self, name):
        return self.table.world.mirror.creature(name)

    def board(self, user="gm"):
        return in_words(self.table.board(for_gm=user == "gm"))

    def prompts(self, user="gm"):
        prompts = in_words(self.table.board(for_gm=user == "gm"))["prompts"]
        return [prompt for prompt in prompts if user == "gm" or user in prompt["users"]]

    def questions(self, user="gm"):
        return [question for prompt in self.prompts(user) for question in prompt["questions"]]

    def panels(self, user="gm"):
        """By topic, the standing panels that a user is shown."""
        panels = in_words(self.table.board(for_gm=user == "gm"))["panels"]
        return {p["topic"]: p["panel"] for p in panels if user == "gm" or user in p["users"]}

    def told(self, user="gm"):
        """The news that a user has had, each as one text."""
        own = (n for n in self.notices.values() if n["brief"] and user in (n["users"] or ["gm"]))
        return [
            " ".join([n["panel"]["title"], *(line["text"] for line in n["panel"]["lines"])])
            for n in own
        ]

    def badges(self, user="gm"):
        return {b["token"]: b["text"] for b in in_words(self.table.board(user == "gm"))["badges"]}

    def answer(self, label, by="gm", question=0, group=0):
        buttons = self.questions(by)[question]["groups"][group]["buttons"]
        return self.press(buttons, label, by)

    def press(self, buttons, label, by="gm"):
        matching = [button for button in buttons if button["label"].startswith(label)]
        assert matching, f"no {label!r} among {[button['label'] for button in buttons]}"
        return self.ask(matching[0]["request"], by)

    def hud(self, name, *targets, by="gm", kind="hud", **options):
        ask = {"kind": kind, "token": name, "targets": targets, "options": options}
        return self.ask(ask, by)[kind]

    def offers(self, *args, **options):
        return {offer["id"]: offer for offer in self.hud(*args, **options)["offers"]}

    def gm_card(self, exchange):
        return self.about(exchange, "card")["card"]
