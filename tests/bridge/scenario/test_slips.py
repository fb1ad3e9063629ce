"""What a scenario says to no effect is warned of, and what is only spelt otherwise counts."""

import json

import pytest
from typer.testing import CliRunner

from overbear_bridge.cli import app
from overbear_bridge.errors import BadInput
from overbear_bridge.scenario.loading import scenario_from
from tests.rules.table import armed, do, fighter, file_of, play


@pytest.fixture
def warnings(tmp_path):
    def of(command="resolve", ann=None, bob=None, state=None, **step):
        cast = {"ann": fighter(weapon="flail") | (ann or {}), "bob": fighter(1) | (bob or {})}
        file = file_of(cast, do("ann trip bob") | step, dice=[10, 15, 5])
        path = tmp_path / "trip.json"
        path.write_text(json.dumps(file | {"state": state}), encoding="utf-8")
        done = CliRunner().invoke(app, [command, "--json", str(path)], catch_exceptions=False)
        assert done.exit_code == 0
        assert "creatures" in json.loads(done.stdout)
        return [line.partition(": warning: ")[2] for line in done.stderr.splitlines()]

    return of


def test_inputs_that_are_used_get_no_warning(warnings):
    inputs = {"trip/check:bob": {"faces": [2], "strike": ["strength"]}, "trip/touch/ac": {}}
    assert warnings(inputs=inputs) == []


@pytest.mark.parametrize("key", ["trip/check:Bob", "trip/chek:bob"])
def test_a_key_that_play_never_comes_to(warnings, key):
    said = f"steps.0: play never came to {key!r}; did you mean 'trip/check:bob'?"
    assert warnings(inputs={key: {"faces": [20]}}) == [said]
    assert warnings(edits={key: []}) == [said.partition(";")[0]]


def test_a_modifier_that_the_roll_lacks(warnings):
    assert warnings(inputs={"trip/check:ann": {"strike": ["strenght"]}}) == [
        "steps.0: 'trip/check:ann' has no modifier 'strenght'; did you mean 'strength'?"
    ]


def test_an_answer_that_is_not_on_offer(warnings):
    bob = {"answers": {"aoo": "pass"}}
    assert warnings(bob=bob, unarmed=True, inputs={"trip/aoo:bob": {"answer": "atack"}}) == [
        "steps.0: 'trip/aoo:bob' cannot be answered 'atack', so 'pass' was taken"
    ]


@pytest.mark.parametrize("command", ["resolve", "odds"])
@pytest.mark.parametrize(
    ("ann", "slip", "meant"),
    [
        ({"favored_enemies": {"gaint": 2}}, "kind 'gaint'", "giant"),
        ({"attack": armed("flail", bane="gaint")}, "kind 'gaint'", "giant"),
        ({"subtypes": ["evl"]}, "subtype 'evl'", "evil"),
        ({"proficiencies": ["marshal"]}, "proficiency 'marshal'", "martial"),
    ],
)
def test_a_name_that_is_nearly_right(warnings, command, ann, slip, meant):
    assert warnings(command, ann, {"type": "giant"}) == [
        f"creatures.ann: the {slip} matches nothing; did you mean {meant!r}?"
    ]


def test_a_mark_about_nearly_somebody(warnings):
    state = {"marks": {"Ann": [{"kind": "pin", "until": "time", "other": "Bob"}]}}
    assert warnings(state=state, anyway=True) == [
        "creatures.ann: the creature 'Bob' matches nothing; did you mean 'bob'?"
    ]


def test_an_enemy_that_is_not_here_is_no_slip(warnings):
    assert warnings(ann={"favored_enemies": {"dragon": 2, "humanoid and orc": 4}}) == []


@pytest.mark.parametrize("grant", ["bob", "Bob", ["BOB"]])
def test_a_granted_aoo_is_made_however_the_name_is_spelt(grant):
    """Bob is flat-footed, and so would get none. He hits on the 15, for 3 + 2."""
    pair = {"ann": fighter(), "bob": fighter(1, conditions="flat-footed")}
    assert play(pair, do("ann provoke", grant=grant), dice=[15, 3])["ann"].hp == 30 - 5


def test_a_grant_to_nobody_is_refused():
    file = file_of({"ann": fighter(), "bob": fighter(1)}, do("ann provoke", grant="bobb"))
    with pytest.raises(BadInput, match="unknown creature 'bobb'; did you mean 'bob'"):
        scenario_from(file)


def test_so_are_the_marks_of_nobody_even_if_there_are_none():
    file = file_of({"ann": fighter()}, do("ann wait"), state={"marks": {"anne": []}})
    with pytest.raises(BadInput, match="unknown creature 'anne'; did you mean 'ann'"):
        scenario_from(file)


def test_kinds_grids_and_holds_may_be_spelt_otherwise():
    def written(kind, weapon, grid, hinders, holder, hold):
        ann = fighter(favored_enemies={kind: 2}, proficiencies=[weapon])
        file = file_of({"ann": ann, "bob": fighter()}, do("ann wait"))
        state = {"holds": [{"holder": holder, "held": "bob", "kind": hold}]}
        terrain = [{"squares": [[3, 3]], "hinders": hinders}]
        return scenario_from(file | {"grid": grid, "terrain": terrain, "state": state})

    assert written("Magical_Beast", "Flail, heavy", "Hex_Rows", "Flying", "Ann", "Attached") == (
        written("magical beast", "heavy flail", "hex rows", "flying", "ann", "attached")
    )
