"""A copy of the module's folder that costs a browser less, for `pytest --lean`.

Most of a page's load goes on asking for its 150 scripts one by one, and nobody looks at its pixels.
"""

import json
import shutil
import subprocess
from pathlib import Path

JOIN_SCRIPTS = Path(__file__).with_name("join-scripts.js")
# The worker comes first, since a test that imports a file of both wants the page's.
PRACTICE_ENTRIES = ("practice/server/worker.js", "practice/main.js")
# What is transparent is laid out, takes clicks and counts as visible, but is never painted.
UNPAINTED = "html { opacity: 0; }\n"
# A page lives for a second or two, which is too short for optimised code to repay its making.
LEAN_FLAGS = ("--js-flags=--no-maglev --no-turbofan --single-threaded-gc",)


def lean_copy(source, target):
    """The same code in three scripts, on a page that is not painted."""
    shutil.copytree(source, target, dirs_exist_ok=True)
    manifest = json.loads((target / "module.json").read_text(encoding="utf-8"))
    entries = [*PRACTICE_ENTRIES, *manifest["esmodules"]]
    subprocess.run(["node", JOIN_SCRIPTS, target, *entries], check=True)
    with (target / "practice" / "styles" / "base.css").open("a", encoding="utf-8") as styles:
        styles.write(UNPAINTED)
    return target
