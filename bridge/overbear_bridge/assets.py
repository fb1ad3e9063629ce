"""The module's files, which ship inside the wheel and stand beside the packages in a checkout."""

import json
import os
from pathlib import Path

COMMAND = os.environ.get("OVERBEAR_COMMAND", "overbear")
"""What the user types to run us. Whoever came by the launcher has no `overbear` command."""

_HERE = Path(__file__).parent
_PACKED = _HERE / "foundry-module"
MODULE = _PACKED if _PACKED.is_dir() else _HERE.parent.parent / "foundry-module"
VERSION: str = json.loads((MODULE / "module.json").read_bytes())["version"]
"""The module's, since a checkout's installed metadata stays behind when the checkout is updated."""

_NOT_FOR_FOUNDRY = {"practice", "types", "tsconfig.json"}


def module_files(with_practice_table: bool = False) -> dict[str, Path]:
    """By path within the module, with forward slashes."""
    left_out = _NOT_FOR_FOUNDRY - {"practice"} if with_practice_table else _NOT_FOR_FOUNDRY
    files = (path for path in sorted(MODULE.rglob("*")) if path.is_file() and path.name[0] != ".")
    relative = {path.relative_to(MODULE).as_posix(): path for path in files}
    return {name: path for name, path in relative.items() if name.split("/")[0] not in left_out}
