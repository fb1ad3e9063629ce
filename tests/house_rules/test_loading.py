"""A faulty house rule is refused by name, with its cause and, where one is to blame, its line."""

import pytest

from overbear_bridge.errors import BadInput
from overbear_bridge.house_rules import load_house_rules
from tests.house_rules.trial import EXAMPLES, FOLDERS, HOUSE_RULES, written
from tests.support.rulebook import RULEBOOK


def refusal(*paths):
    with pytest.raises(BadInput) as raised:
        load_house_rules(paths)
    return str(raised.value)


def with_a_maneuver(line, more=""):
    """The line is the third of its file."""
    return f"""
    def kick(attempt):
        {line}
    ENTRIES = (Maneuver("kick", kick), Wording({{"maneuver.kick": "Kick", {more}}}))
    """


FAULTS = [
    ("def kick(:", "mine.py, line 2: SyntaxError: invalid syntax"),
    ("\0", "null bytes"),
    ("x = 1\nENTRIES = 1 / 0", "mine.py, line 3: ZeroDivisionError: division by zero"),
    ("import sys; sys.exit(3)", "mine.py, line 2: SystemExit: 3"),
    ("import overbear_nothing", "line 2: ModuleNotFoundError: No module named 'overbear_nothing'"),
    ("from overbear_rules.house_rules import will_save", "line 2: ImportError: cannot import"),
    ("entries = ()", "it has no ENTRIES"),
    ("ENTRIES = ()", "ENTRIES must be a tuple or a list of one entry or more"),
    ("ENTRIES = Ability('tough')", "ENTRIES must be a tuple or a list"),
    ("ENTRIES = (Wording({'a': 'b'}))", "ENTRIES must be a tuple or a list"),
    ("ENTRIES = [Ability('tough'), {}]", "ENTRIES[1] is a dict, and not a Maneuver"),
    # Records
    ("Maneuver('Kick Out', print)", "line 2: a verb is made of small letters, digits and hyphens"),
    ("Maneuver('kick', lambda: 1)", "line 2: perform must be a function of (attempt)"),
    ("Maneuver('kick', len, cost='move')", "line 2: cost must be one of: Cost.ATTACK"),
    ("Maneuver('kick', len, order=3)", "unexpected keyword argument 'order'"),
    ("Ability('Low Blow')", "line 2: an ability's id is made of the words of its name"),
    ("Ability('low blow (2)')", "line 2: an ability's id"),
    ("Ability('tough', 'spell')", "line 2: kind cannot be 'spell'"),
    ("Ability('tough', bonuses={'will': ()})", "line 2: bonuses cannot be 'will'; use one of"),
    ("Ability('tough', bonuses={'ac': 2})", "the bonus on ac, unless it is modifiers(…), must"),
    ("Ability('tough', denies='reversal')", "line 2: denies must be a tuple, not a str"),
    ("Ability('tough', correctable=True)", "line 2: only a trait can be correctable"),
    ("modifiers(tough=1.5)", "line 2: the modifier 'tough' must be a whole number, not a float"),
    ("ENTRIES = [Ability('tough', spares_aoo=['kik'])]", "spares_aoo cannot be 'kik'"),
    ("ENTRIES = [Maneuver('kick', len, needs='boots')]", "needs 'boots', which is no ability's"),
    ("ENTRIES = [Ruling('grit', 3)]", "the default of the ruling 'grit' must be True, False, or"),
    ("ENTRIES = [Ruling('grit', 'a', ('b', 'c'))]", "the default of the ruling 'grit'"),
    ("ENTRIES = [Ruling('grit', 'a', 'abc')]", "needs a tuple of texts as its choices"),
    ("ENTRIES = [Ruling('grit', 3, numbers=(1, 5))]", "numbers such as range(5, 31)"),
    ("Maneuver('kick', len, refusals=3)", "line 2: refusals must be a function of (attempt)"),
    ("SpecialMove('Head Butt', len)", "line 2: a verb is made of small letters"),
    ("SpecialMove('butt', None)", "line 2: effect must be a function of (attempt)"),
    ("SpecialMove('butt', len, refusals=3)", "line 2: refusals must be a function of (attempt)"),
    ("Ability('tough', bonuses=['ac'])", "line 2: bonuses must be a dict, not a list"),
    ("Ability('tough', after_hit=len)", "line 2: after_hit must be a function of (owner, victim)"),
    ("Question('Go on')", "line 2: a question's name is made of small letters"),
    ("ENTRIES = [Ruling('True Grit', True)]", "a ruling's name is made of small letters"),
    ("ENTRIES = [Ruling('grit', 'a', ('a', 'B'))]", "a choice of the ruling 'grit' is made of"),
    ("ENTRIES = [Ruling('grit', 'a', ('a', 'hint'))]", "cannot have 'hint' as a choice"),
    # Names
    ("ENTRIES = [Ability('legs', 'trait', correctable=True)]", "the ability 'legs' clashes"),
    ("ENTRIES = [Maneuver('trip', len)]", "the verb 'trip' clashes with one of Overbear's own"),
    ("ENTRIES = [SpecialMove('pin', len)]", "the verb 'pin' clashes"),
    ("ENTRIES = [Maneuver('bullrush', len)]", "the verb 'bullrush' clashes"),
    ("ENTRIES = [Maneuver('round', len)]", "the verb 'round' clashes"),
    ("ENTRIES = [Ability('improved trip')]", "the ability 'improved trip' clashes"),
    ("ENTRIES = [Ruling('reversals', True)]", "the ruling 'reversals' clashes"),
    ("ENTRIES = [Ruling('countdown', True)]", "the ruling 'countdown' clashes"),
    ("ENTRIES = [Question('legs')]", "the question 'legs' clashes"),
    ("ENTRIES = [Ability('tough'), Ability('tough')]", "'tough' is in its ENTRIES twice"),
    # Wording
    ("ENTRIES = [Wording(['a'])]", "Wording takes a dict, not a list"),
    ("ENTRIES = [Maneuver('kick', len)]", "its Wording lacks 'maneuver.kick'"),
    ("ENTRIES = [Ruling('grit', True)]", "its Wording lacks 'setting.grit.name'"),
    ("ENTRIES = [Question('go_on')]", "its Wording lacks 'topic.go_on'"),
    ("ENTRIES = [Wording({'a': 3})]", "the sentence 'a' must be a text"),
    ("ENTRIES = [Wording({'a': '{who.name}'})]", "'a' has a brace that is no placeholder"),
    ("ENTRIES = [Wording({'maneuver.trip': 'Sweep'})]", "belongs to none of its ENTRIES"),
    ("ENTRIES = [Wording({'mod.a': 'By {who}'})]", "'mod.a' has {who}, but is given nothing"),
    (with_a_maneuver("pass", "'aimed.kick': '{who}'"), "but is given {what}, {target}"),
    (with_a_maneuver("words('ow')"), "mine.py, line 3: its Wording lacks 'ow'"),
    (with_a_maneuver("words('a' if attempt else 'ow')", "'a': 'A'"), "its Wording lacks 'ow'"),
    (with_a_maneuver("modifiers(boots=1)"), "line 3: its Wording lacks 'mod.boots'"),
    (
        with_a_maneuver("yield from note('ow', whom=1)", "'ow': '{who} yelps.'"),
        "line 3: the sentence 'ow' has {who}, but is given {whom}",
    ),
    # What would go wrong in silence
    (with_a_maneuver("knock_down(attempt.target)"), "line 3: knock_down(…) needs `yield from`"),
    (with_a_maneuver("hit = touch_attack(attempt)"), "touch_attack(…) needs `yield from`"),
    (with_a_maneuver("yield knock_down(attempt.target)"), "needs `yield from`"),
    (with_a_maneuver("import os, random"), "line 3: it imports random"),
    (with_a_maneuver("from random import randint"), "line 3: it imports random"),
    (with_a_maneuver("yield not kick(attempt)"), "line 3: kick(…) needs `yield from`"),
    (with_a_maneuver("attempt.actor.has('Power Attack')"), "never true; write 'power attack'"),
    (with_a_maneuver("attempt.actor.has('low_blow')"), "line 3: has('low_blow') is never true"),
    (with_a_maneuver("attempt.target.stats.is_a('Undead')"), "never true; write 'undead'"),
    (with_a_maneuver("attempt.target.is_('blind')"), "a condition cannot be 'blind'; use one"),
    (with_a_maneuver("attempt.target.size == 'Large'"), "line 3: a size cannot be 'Large'"),
    (with_a_maneuver("attempt.target.size in ('large', 'big')"), "a size cannot be 'big'"),
]


@pytest.mark.parametrize(("code", "cause"), FAULTS, ids=range(len(FAULTS)))
def test_a_faulty_one_is_refused(tmp_path, code, cause):
    path = written(tmp_path, code)
    first, second = refusal(path).splitlines()
    assert first == f"The house rule 'mine' ({path}) is refused."
    assert cause in second


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("Maneuver('sand', len)", "'sand' clashes with one of the house rule 'sand_in_the_eyes'"),
        ("Wording({'sand.fails': 'No.'})", "'sand_in_the_eyes' has another sentence for"),
    ],
)
def test_a_clash_names_both(tmp_path, code, cause):
    assert cause in refusal(EXAMPLES, written(tmp_path, f"ENTRIES = [{code}]"))


def test_two_files_cannot_go_by_one_name(tmp_path):
    twin = written(tmp_path, "ENTRIES = [Ability('tough')]", "sand_in_the_eyes")
    assert f"{EXAMPLES / twin.name} has the same name" in refusal(EXAMPLES, twin)


def test_every_faulty_one_is_named_at_once(tmp_path):
    for name in ("one", "two"):
        written(tmp_path, "", name)
    assert refusal(tmp_path).count("is refused") == 2


def test_a_path_that_holds_none_is_refused(tmp_path):
    assert refusal(tmp_path / "lost.py").endswith("lost.py: there is no such file or folder.")
    assert refusal(EXAMPLES / "sand.json").endswith("a house rule is a Python file, NAME.py.")
    written(tmp_path, "1 / 0", "_draft")
    assert refusal(tmp_path).endswith("this folder holds no house rule, NAME.py.")


def test_a_file_that_is_named_twice_is_loaded_once_and_leaves_no_cache(tmp_path):
    path = written(tmp_path, "ENTRIES = [Ability('tough')]")
    assert load_house_rules([path, tmp_path]).origins == {"mine": str(path)}
    assert list(tmp_path.iterdir()) == [path]


def test_the_standard_rulebook_is_not_changed_by_another():
    assert load_house_rules(FOLDERS).rulebook is not RULEBOOK is load_house_rules().rulebook
    assert HOUSE_RULES.verbs.keys() - RULEBOOK.verbs.keys() == {"sand", "headbutt", "shove"}


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Put a package on the path, as pip would leave it. `test_wheel` uses pip itself."""

    def install(name, value, **files):
        (info := tmp_path / f"{name}-1.2.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.2\n")
        (info / "entry_points.txt").write_text(f"[overbear.house_rules]\nours = {value}\n")
        (tmp_path / name).mkdir()
        for file, code in files.items():
            written(tmp_path / name, code, file)
        monkeypatch.syspath_prepend(tmp_path)

    return install


def test_an_installed_package_is_loaded_without_being_named(install):
    install("grim", "grim", __init__="ENTRIES = [Ability('tough')]")
    assert load_house_rules().news == (
        "House rules:\n  ours adds the feat “Tough”.\n    from the installed package grim 1.2\n\n"
    )


@pytest.mark.parametrize(
    ("name", "value", "files", "cause"),
    [
        ("gone", "gone.away", {}, "ModuleNotFoundError: No module named 'gone.away'"),
        ("attr", "attr:ENTRIES", {}, "its entry point must name a module"),
        (
            "split",
            "split",
            {"__init__": "from .kick import ENTRIES", "kick": with_a_maneuver("words('ow')")},
            "kick.py, line 3: its Wording lacks 'ow'",
        ),
        (
            "deep",
            "deep",
            {"__init__": "from .kick import ENTRIES", "kick": "x = 1\nAbility('Tough')"},
            "kick.py, line 3: an ability's id",
        ),
    ],
)
def test_a_faulty_package_is_refused_by_its_name(install, name, value, files, cause):
    install(name, value, **files)
    assert f"'ours' (the installed package {name} 1.2) is refused.\n  {cause}" in refusal()


def test_a_ruling_of_yes_or_no_has_its_labels_and_other_imports_are_welcome(tmp_path):
    wording = {"setting.grit.name": "Grit", "setting.grit.hint": "More of it."}
    path = written(tmp_path, f"import math\nENTRIES = [Ruling('grit', False), Wording({wording})]")
    assert load_house_rules([path]).rulebook.wording["setting.grit.true"] == "Yes"
