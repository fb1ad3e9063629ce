"""What docs/architecture.md promises, where import-linter cannot hold the code to it."""

import re
from pathlib import Path

import pytest

from overbear_rules.api import standard_rulebook

ROOT = Path(__file__).parents[1]
RULES, DAEMON = ROOT / "rules" / "overbear_rules", ROOT / "bridge" / "overbear_bridge"
MODULE = ROOT / "foundry-module"

ALSO_NAMES_OF_FIELDS = {"attack", "cast", "damage", "mark", "mount"}


def sources(folder, pattern, but=None):
    """By its path within the folder, the text of each file."""
    paths = (path.relative_to(folder) for path in folder.rglob(pattern))
    found = {p.as_posix(): (folder / p).read_text("utf-8") for p in paths if p.parts[0] != but}
    assert found
    return found


@pytest.mark.parametrize(
    ("folder", "pattern", "but"),
    [(DAEMON, "*.py", "d35e"), (MODULE / "scripts", "*.js", "upkeep")],
    ids=["daemon", "module"],
)
def test_only_the_rules_name_a_verb(folder, pattern, but):
    """A sheet has words such as "trip" of its own, and the self-test plays real maneuvers."""
    verbs = standard_rulebook().verbs.keys() - ALSO_NAMES_OF_FIELDS
    named = [
        (path, word)
        for path, text in sources(folder, pattern, but).items()
        for word in re.findall(r'"([\w-]+)"', text)
        if word in verbs
    ]
    assert named == []


def test_only_the_life_cycle_and_its_relay_can_write_an_exchange():
    writers = {path for path, text in sources(DAEMON, "*.py").items() if "HistoryWriter" in text}
    assert writers == {f"exchanges/{name}.py" for name in ("history", "life_cycle", "edit_relay")}


def test_each_file_and_folder_that_the_page_names_is_there():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    named = set(re.findall(r"`([\w./-]+(?:/|\.py|\.js|\.json))`", page))
    homes = [ROOT, RULES, RULES / "grid", DAEMON, MODULE, MODULE / "practice"]
    assert "api.py" in named
    assert {name for name in named if not any((home / name).exists() for home in homes)} == set()
