"""Phrases as plain text."""

from overbear_bridge.protocol.phrases import phrase
from overbear_bridge.wording.language import composed, spoken

MASKED, UNSEEN, GONE = (phrase(f"name.{kind}") for kind in ("masked", "unseen", "gone"))


def test_what_stands_for_a_name_has_a_capital_only_where_a_sentence_begins():
    first = phrase("attack.hits", who=MASKED, target=UNSEEN)
    second = composed("{who} trips over {target}.", {"who": GONE, "target": MASKED})
    assert spoken(phrase("and", first=first, second=second)) == (
        "A creature hits something unseen. A departed creature trips over a creature."
    )


def test_a_real_name_keeps_its_capital():
    assert spoken(phrase("attack.hits", who="Ann", target="A creature")) == "Ann hits A creature."
