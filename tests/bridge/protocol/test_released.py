"""A client of the released protocol keeps working. released.json is its schema, and stays so."""

import json
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from overbear_bridge.protocol import messages
from scripts.protocol_types import protocol

RELEASED = json.loads((Path(__file__).parent / "released.json").read_bytes())
UPPER_BOUNDS = ("maximum", "maxItems", "maxLength", "maxProperties")
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minItems", "minLength")


class Comparison:
    """Whether all that a sender's schema allows is allowed by a receiver's."""

    def __init__(self, sender, receiver, ignores_new_fields):
        self.sender, self.receiver, self.lenient = sender, receiver, ignores_new_fields
        self.open = set()

    def fits(self, sent, taken):
        sent, taken = _followed(self.sender, sent), _followed(self.receiver, taken)
        if (pair := (id(sent), id(taken))) in self.open:
            return True  # A phrase may hold phrases.
        self.open.add(pair)
        fits = self._any_way_fits(sent, taken)
        self.open.remove(pair)
        return fits

    def _any_way_fits(self, sent, taken):
        if ways := sent.get("anyOf") or sent.get("oneOf"):
            return all(self.fits(way, taken) for way in ways)
        if ways := taken.get("anyOf") or taken.get("oneOf"):
            return any(self.fits(sent, way) for way in ways)
        return self._same_kind(sent, taken) and self._parts_fit(sent, taken)

    def _same_kind(self, sent, taken):
        def values(schema):
            return {*schema.get("enum", ()), *([schema["const"]] if "const" in schema else [])}

        if sent.get("type") != taken.get("type"):
            return False
        if values(taken) and not (values(sent) and values(sent) <= values(taken)):
            return False
        return self.lenient or (
            all(sent.get(b, float("inf")) <= taken[b] for b in UPPER_BOUNDS if b in taken)
            and all(sent.get(b, -float("inf")) >= taken[b] for b in LOWER_BOUNDS if b in taken)
        )

    def _parts_fit(self, sent, taken):
        given, wanted = sent.get("properties", {}), taken.get("properties", {})
        needed = wanted if self.lenient else taken.get("required", ())
        there = given if self.lenient else sent.get("required", ())
        if not set(needed) <= set(there) or not (self.lenient or given.keys() <= wanted.keys()):
            return False
        pairs = [(given[name], wanted[name]) for name in given if name in wanted]
        pairs += zip(sent.get("prefixItems", ()), taken.get("prefixItems", ()), strict=True)
        for key in ("items", "additionalProperties"):
            if isinstance(taken.get(key), dict):
                pairs.append((sent[key], taken[key]))
        return all(self.fits(*pair) for pair in pairs)


def _followed(root, schema):
    return root["$defs"][schema["$ref"].split("/")[-1]] if "$ref" in schema else schema


def fits(sender, receiver, ignores_new_fields=False):
    return Comparison(sender, receiver, ignores_new_fields).fits(sender, receiver)


@pytest.mark.parametrize("name", ["Hello", "Upward"])
def test_all_that_it_may_send_is_still_taken(name):
    assert fits(RELEASED[name], TypeAdapter(getattr(messages, name)).json_schema())


def test_all_that_it_reads_is_still_sent_in_the_form_that_it_knows():
    whole = protocol()
    today = whole["properties"]["downward"] | {"$defs": whole["$defs"]}
    assert fits(today, RELEASED["Downward"], ignores_new_fields=True)


def test_the_comparison_sees_a_field_that_has_become_required():
    stricter = TypeAdapter(messages.Upward).json_schema()
    stricter["$defs"]["Confirm"]["required"].append("tokens")
    assert not fits(RELEASED["Upward"], stricter)
