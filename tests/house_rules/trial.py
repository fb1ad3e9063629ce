"""The house rules that these tests play by: the documented example, and three more."""

from pathlib import Path
from textwrap import dedent

from overbear_bridge.house_rules import load_house_rules
from tests.support.daemon_process import ROOT

EXAMPLES = ROOT / "examples" / "house-rules"
FOLDERS = EXAMPLES, Path(__file__).parent / "rules"
HOUSE_RULES = load_house_rules(FOLDERS).rulebook

BLINDS = {"touch$": 15, "save$": 2}


def written(folder, code, name="mine"):
    """A house rule's file. Its first line imports every public name, so `code` begins on line 2."""
    path = folder / f"{name}.py"
    text = "from overbear_rules.house_rules import *\n" + dedent(code).lstrip("\n")
    path.write_text(text, encoding="utf-8")
    return path
