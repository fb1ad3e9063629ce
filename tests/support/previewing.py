"""Asking a sitting for the preview of a drag that is then not made."""

from tests.support.world import SQUARE


def preview(t, name, *stops, by="alice", **fields):
    """By default its user sees every token, so that only the daemon hides any."""
    before = dict(t.tokens[name])
    ask = {"sees": list(t.tokens)} | t.drag(name, *stops, **fields) | {"kind": "preview"}
    t.tokens[name].update(before)
    reply = t.ask(ask, by)
    assert reply["refusal"] is None
    return reply["preview"]


def squares_of(polygons):
    return {(min(points[::2]) // SQUARE, min(points[1::2]) // SQUARE) for points in polygons}
