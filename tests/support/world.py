"""A Foundry world in miniature, as the module would present it to the daemon.

It holds documents and makes the daemon's writes; how messages travel is up to the test. The real
module, with D35E's side effects and traps, is tested in the browser.
"""

from itertools import pairwise

from tests.support.copying import copied

SCENE = "arena"
SQUARE = 100
USERS = {"gm": True, "alice": False, "bob": False}
"""By id: whether it is a GM."""


class World:
    """Tokens go by plain names, which serve as their UUIDs."""

    def __init__(self):
        self.tokens = {}
        self.actors = {}
        """By id, the sheet and the statuses that an actor's linked tokens share, and leave."""
        self.walls = []
        self.grid = {}
        self.online = set(USERS)
        self.combat = None
        self.time = 0
        self.cards = {}
        self.statuses = {}
        """By token and status id, each status as it was last written."""
        self.written = set()

    def add(self, name, sheet, at, owner=None, **fields):
        span = {"lg": 2, "huge": 3}.get(sheet["system"]["traits"]["size"], 1)
        self.tokens[name] = {
            "uuid": name, "scene": SCENE, "actor": sheet["name"], "name": name.title(),
            "x": at[0] * SQUARE, "y": at[1] * SQUARE, "width": span, "height": span, "elevation": 0,
            "display_name": 30, "owners": [owner] if owner else [], "statuses": [],
            "sheet": copied(sheet), **fields,
        }  # fmt: skip
        if (token := self.tokens[name]).get("linked"):
            own = {part: token[part] for part in ("sheet", "statuses")}
            token |= self.actors.setdefault(token["actor"], own)

    def wall(self, start, end):
        self.walls.append([n * SQUARE for n in (*start, *end)])

    # What there is to see

    def attributes(self, name):
        return self.tokens[name]["sheet"]["system"]["attributes"]

    def hp(self, name):
        return self.attributes(name)["hp"]["value"]

    def conditions(self, name):
        return {key for key, on in self.attributes(name)["conditions"].items() if on}

    def at(self, name):
        return tuple(round(self.tokens[name][axis] / SQUARE) for axis in "xy")

    def item(self, name, item_name):
        items = self.tokens[name]["sheet"]["items"]
        return next(i for i in items if i["name"] == item_name and i["type"] != "attack")

    def state(self):
        """All that the daemon can write, in a form that can be compared."""
        return {
            name: {
                "place": (token["x"], token["y"], token["elevation"]),
                "hp": dict(self.attributes(name)["hp"]),
                "conditions": sorted(self.conditions(name)),
                "statuses": sorted(token["statuses"]),
                "mount": token.get("mount"),
                "items": [
                    (i["system"].get("equipped"), i.get("flags")) for i in token["sheet"]["items"]
                ],
            }
            for name, token in self.tokens.items()
        }

    # Messages for the daemon

    def users(self):
        return [{"id": id, "gm": gm, "active": id in self.online} for id, gm in USERS.items()]

    def scene(self):
        return {"id": SCENE, "walls": self.walls, "roster": [*self.tokens], **self.grid}

    def combats(self):
        return [copied(self.combat)] if self.combat else []

    def sync(self, *names, **parts):
        return {"type": "sync", "tokens": [copied(self.tokens[n]) for n in names], **parts}

    def snapshot(self):
        names = list(self.tokens)
        yield self.sync(users=self.users(), scenes=[self.scene()])
        for start in range(0, len(names), 20):
            yield self.sync(*names[start : start + 20])
        cards = {id: card["revision"] for id, card in list(self.cards.items())[-500:]}
        yield self.sync(combats=self.combats(), world_time=self.time, cards=cards, ready=True)

    def drag(self, name, *stops, action=None, **fields):
        """Move a token through each square on the way to each stop. Returns the `moved` ask."""
        token, squares = self.tokens[name], [self.at(name)]
        for (x, y), (to_x, to_y) in pairwise([squares[0], *stops]):
            while (x, y) != (to_x, to_y):
                x, y = x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)
                squares.append((x, y))
        height = {"elevation": token["elevation"], "level": token.get("level")}
        path = [{"x": x * SQUARE, "y": y * SQUARE, **height, "action": action} for x, y in squares]
        token["x"], token["y"] = path[-1]["x"], path[-1]["y"]
        return {"kind": "moved", "token": name, "path": path, **fields}

    def begin_combat(self, *order):
        combatants = [{"token": name, "initiative": 20 - n} for n, name in enumerate(order)]
        self.combat = {"id": "fight", "round": 1, "turn": order[0], "combatants": combatants}

    def turn_by(self, steps):
        order = [combatant["token"] for combatant in self.combat["combatants"]]
        rounds, index = divmod(order.index(self.combat["turn"]) + steps, len(order))
        self.combat |= {"round": self.combat["round"] + rounds, "turn": order[index]}

    def combatant(self, name):
        listed = self.combat["combatants"] if self.combat else []
        return next((combatant for combatant in listed if combatant["token"] == name), {})

    # The daemon's writes

    def apply(self, batch):
        """Returns the confirmation. As with the module, a repeat only finishes what is missing."""
        for write in batch["writes"]:
            self.write(write)
        for card in batch["cards"]:
            if card["revision"] > self.cards.get(card["message"], {"revision": 0})["revision"]:
                self.cards[card["message"]] = card
        touched = dict.fromkeys(w["token"] for w in batch["writes"] if w["token"] in self.tokens)
        return {
            "type": "confirm",
            "batch": batch["id"],
            "written": [{"id": w["id"], "conditions": w["conditions"]} for w in batch["writes"]],
            "tokens": self.sync(*touched)["tokens"],
        }

    def write(self, write):
        name = write["token"]
        token = self.tokens.get(name) or self.actors.get(write.get("actor"))
        if write["id"] in self.written or not token:
            return
        self.written.add(write["id"])
        attributes = token["sheet"]["system"]["attributes"]
        hp = attributes["hp"]
        hp["value"] = min(hp["value"] + write["hp"], max(hp["max"], hp["value"]))
        hp["temp"] = max(0, hp["temp"] + write["temporary"])
        hp["nonlethal"] = max(0, hp["nonlethal"] + write["nonlethal"])
        attributes["conditions"].update(write["conditions"])
        for status in write["statuses"]:
            others = [id for id in token["statuses"] if id not in (status["id"], "swallowed")]
            icons = [status["id"], *["swallowed"] * status["swallowed"]]
            token["statuses"][:] = others + icons * status["on"]
            token.pop("remnants", None)
            self.statuses[name, status["id"]] = status
        for changed in write["items"]:
            item = next(item for item in token["sheet"]["items"] if item["_id"] == changed["id"])
            item["system"]["equipped"] = changed["equipped"]
            item.pop("flags", None)
            if changed["damage"] or changed["broken"]:
                wear = {"damage": changed["damage"], "broken": changed["broken"]}
                item["flags"] = {"overbear": {"wear": wear}}
        if name in self.tokens:
            self._write_token(name, write)

    def _write_token(self, name, write):
        token, place = self.tokens[name], write["place"] or {}
        token.update({field: value for field, value in place.items() if value is not None})
        for field in ("movement_action", "mount"):
            if write[field] is not None:
                token[field] = write[field] or None
        if write["sort"] is not None:
            token["sort"] = write["sort"]
        if write["aoo_counter"]:
            self.combatant(name).update(
                zip(("aoo_max", "aoo_used"), write["aoo_counter"], strict=True)
            )
