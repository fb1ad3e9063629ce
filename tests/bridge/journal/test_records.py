"""What is stored comes back as it was."""

import json
from dataclasses import fields, is_dataclass, replace

import pytest

from overbear_bridge.exchanges.exchange import Exchange
from overbear_bridge.exchanges.summary import Summary, summary_of
from overbear_bridge.journal import exchange_records, records, world_records
from overbear_bridge.journal.codec import Codec
from overbear_bridge.table.storage import CODECS, Storage
from overbear_bridge.world.clock import Clock, Tracker
from overbear_bridge.world.mirror import TrackedToken
from overbear_bridge.world.numbering import Numbered
from overbear_bridge.world.settings import Settings
from overbear_rules.model.changes import SetMark, Wound
from overbear_rules.model.creature import Creature, Footing, Hold, Item, Mark, Position, Until
from overbear_rules.model.situation import Act, Situation
from overbear_rules.model.stats import Attack, Defenses, Stats, Uncounted
from overbear_rules.model.weapons import Weapon
from tests.rules.skirmish import skirmishes
from tests.rules.table import fighter, situation_of

RECORDS = {
    **{kind: getattr(records, kind.__name__) for kind in (Creature, Footing, Hold, Item, Mark)},
    **{kind: getattr(records, kind.__name__) for kind in (Position, Attack, Stats, Weapon)},
    Defenses: records.Defenses,
    **{kind: getattr(exchange_records, kind.__name__) for kind in (Exchange, Act, Situation)},
    **{kind: getattr(world_records, kind.__name__) for kind in (Clock, Tracker, Settings)},
    Summary: exchange_records.Summary,
    Numbered: world_records.Numbered,
    TrackedToken: world_records.Token,
}
ONLY_READ = {Exchange: {"area"}}
STORED_APART = {Exchange: {"surroundings"}}


@pytest.mark.parametrize("kind", RECORDS, ids=lambda kind: kind.__name__)
def test_a_record_has_a_field_for_each_of_its_values(kind):
    """Without this, a new field with a default would be lost at each restart, in silence."""
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    recorded = set(RECORDS[kind].__struct_fields__) - ONLY_READ.get(kind, set())
    assert set(names) == recorded | STORED_APART.get(kind, set())


def test_the_exchanges_of_random_fights_come_back_whole(t):
    storage = Storage("world", t.journal)
    summaries = Codec(exchange_records.Summary, Summary)
    for fight in skirmishes(range(2)):
        for one in fight[::3]:
            applied = tuple(one.played.changes)
            exchange = Exchange(
                "id", "scene", one.act, "00", one.situation, inputs=one.inputs, applied=applied
            )
            storage.commit(t.table.world.work, [exchange])
            assert storage.exchanges(["id"], packed=False) == [exchange]
            assert storage.exchanges(["id"], packed=True)[0].situation == one.situation
            summary = summary_of(replace(exchange, parties=(one.act.actor,)))
            assert summaries.decode(summaries.encode(summary)) == (summary, [])
    assert not storage.left_out


def test_a_true_that_stands_for_a_number_is_stored_as_that_number():
    codec = Codec(records.Mark, Mark)
    stored = codec.encode(Mark("tumbled", Until.TURN_STARTS, numbers=(True,)))
    assert json.loads(stored)["numbers"] == [1]
    assert b"true" not in stored


def test_a_record_whose_token_lacks_a_field_is_damaged_and_not_dropped_in_silence(t):
    t.connect()
    codec, token = CODECS["token"], t.table.world.mirror.tokens["orc"]
    stored = json.loads(codec.encode(token))
    del stored["data"]["scene"]
    with pytest.raises(ValueError, match=r"data\.scene"):
        codec.decode(json.dumps(stored).encode())


def read_back_with(old, new, value):
    codec = Codec(RECORDS[type(value)], type(value))
    stored = codec.encode(value)
    assert old in stored
    return codec.decode(stored.replace(old, new))


def test_an_unknown_id_in_a_change_costs_that_change_and_is_named():
    marking = SetMark("ann", Mark("aoo", Until.ROUND_STARTS), True)
    exchange = Exchange("id", "scene", Act("trip"), "00", applied=(marking, Wound("ann", -3)))
    read, left_out = read_back_with(b"round starts", b"dawn", exchange)
    assert (read.applied, left_out) == ((Wound("ann", -3),), ["dawn"])


def test_an_unknown_id_in_a_tuple_costs_nothing_else_of_it():
    (ann,) = situation_of({"ann": fighter()}).creatures
    stats = replace(ann.stats, uncounted=(Uncounted("Luck", ("charges", "openings"), ()),))
    read, left_out = read_back_with(b'"charges"', b'"dreams"', Situation((ann.but(stats=stats),)))
    assert read.creatures[0].stats.uncounted == (("Luck", ("openings",), ()),)
    assert left_out == ["dreams"]
