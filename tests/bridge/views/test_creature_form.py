"""Which fields of the creature dialog are in view when it opens."""

from tests.support import sheets


def sections(t, name, by="gm"):
    return t.ask({"kind": "form", "form": "creature", "token": name}, by)["form"]["sections"]


def in_view(t, name, by="gm"):
    shown = (section for section in sections(t, name, by) if not section["folded"])
    return {field["name"]: field["source"] for section in shown for field in section["fields"]}


def test_it_leads_with_the_guesses_and_the_commonest_answers(t):
    guesses = {"legs": "guessed", "reach": "guessed"}
    assert in_view(t, "wolf") == {"scope": None, "own_dice": None, "aoo": None} | guesses
    assert list(in_view(t, "fighter", by="alice")) == ["scope", "own_dice", "aoo"]


def test_whatever_is_changed_comes_into_view_until_it_is_taken_back(t):
    before = in_view(t, "wolf")
    t.correct("wolf", miss_chance="20", counter_disarm="no")
    assert in_view(t, "wolf") == before | {"miss_chance": "corrected", "counter_disarm": None}
    t.correct("wolf", miss_chance="", counter_disarm="")
    assert in_view(t, "wolf") == before


def test_every_field_is_there_once(t):
    t.correct("wolf", miss_chance="20")
    names = [field["name"] for section in sections(t, "wolf") for field in section["fields"]]
    assert len(names) == len(set(names))
    assert {"miss_chance", "legs", "side", "untrippable", "counter_disarm"} <= set(names)


def test_an_abilitys_guessed_numbers_are_counted_and_are_in_view_if_in_doubt(t):
    def swallowing(name):
        return next(part for part in sections(t, name) if part["title"].lower() == "swallow whole")

    t.add("stranger", sheets.wolf() | {"name": "Zorblat"}, (9, 9))
    t.connect()
    for name in ("wolf", "stranger"):
        t.correct(name, **{"swallow whole": "yes"})
    known = swallowing("wolf")
    assert (known["folded"], known["tag"]) == (True, f"{len(known['fields'])} guessed")
    assert not swallowing("stranger")["folded"]

    t.correct("wolf", **{known["fields"][0]["name"]: "tiny"})
    assert not swallowing("wolf")["folded"]
