"""Attacks of opportunity that are rolled from a sheet, and applied by the game system.

Alice's fighter stands at (5, 5) with a spiked chain, which threatens two squares out. An orc with
20 hit points runs from (6, 5) to (10, 5), and so leaves two threatened squares.
"""

from tests.support import sheets

CHAIN, SWORD, BITE = "weapon:Spiked Chain", "weapon:Longsword", "attack:Bite"
OPEN = "Roll from my sheet"
WHAT_CAME_OF_IT = ["It missed", "It hit, and did no damage"]
NOT_YOURS = "That creature is not yours."


def run(t, *others):
    t.connect().fight("orc", "fighter", *others)
    return t.move("orc", (10, 5))


def with_a_friend(t):
    """Bob's swordsman at (9, 6) threatens the orc only once it is past the fighter."""
    t.add("friend", sheets.fighter("Longsword"), (9, 6), owner="bob")
    return run(t, "friend")


def buttons(t, by="alice"):
    return t.questions(by)[0]["groups"][0]["buttons"]


def labels(t, by="alice"):
    return [button["label"] for button in buttons(t, by)]


def roll(t, who="fighter", item=CHAIN, at=("orc",), by="alice", **more):
    ask = {"kind": "used", "token": who, "use": "melee", "item": item, "targets": at}
    return t.ask(ask | more, by)


def report(t, who="fighter", target="orc", by="gm", **result):
    return t.ask({"kind": "applied", "token": who, "target": target, **result}, by)


def wound(t, victim, damage):
    """As D35E does it, with the conditions that it sets below 0 hit points."""
    attributes = t.attributes(victim)
    attributes["hp"]["value"] -= damage
    if attributes["hp"]["value"] < 0:
        attributes["conditions"].update(dying=True, unconscious=True, helpless=True)
    t.edited(victim)


def hit(t, damage, who="fighter", target="orc"):
    assert report(t, who, target, hit=True, hurts=damage > 0)["refusal"] is None
    if damage:
        wound(t, target, damage)


def count_on_the_tracker(t, who="fighter"):
    t.combatant(who)["aoo_used"] = aoos_used(t, who) + 1
    t.send(t.sync(combats=t.combats()))


def aoos_used(t, who="fighter"):
    return t.combatant(who).get("aoo_used") or 0


def story(t, exchange):
    card = t.gm_card(exchange)
    return " ".join([*(entry["text"] for entry in card["entries"]), card["outcome"] or ""])


def told(t, who):
    return " ".join(line["text"] for line in t.notices[f"let-down:{who}"]["panel"]["lines"])


def override(t, exchange, answer):
    steps = t.about(exchange, "review")["review"]["steps"]
    key = next(step["key"] for step in steps if step["choices"])
    assert t.about(exchange, "override", inputs={key: {"answer": answer}})["refusal"] is None
