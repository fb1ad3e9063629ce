"""Write the module's protocol types from the daemon's models; with --check, only compare."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from overbear_bridge.protocol.base import Message

# Reading the fields' docstrings would be a tenth of the daemon's start, so only this script does.
Message.model_config["use_attribute_docstrings"] = True

from overbear_bridge.protocol.messages import Downward, Upward  # noqa: E402

ROOT = Path(__file__).parent.parent
TARGET = ROOT / "foundry-module" / "types" / "protocol.d.ts"
BANNER = "/* Written by scripts/protocol_types.py from the daemon's models. Do not edit. */"


class Protocol(BaseModel):
    upward: Upward
    downward: Downward


class ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # Each title would become a type alias of its own.

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        array = super().tuple_schema(schema)
        array["items"] = array.pop("prefixItems")  # The generator reads the older draft.
        return array

    def list_schema(self, schema: Any) -> dict[str, Any]:
        array = super().list_schema(schema)
        return {key: array[key] for key in ("type", "items")}

    def field_is_required(self, field: Any, total: bool) -> bool:
        """The daemon sends every field of its own messages, defaults included."""
        return self.sent_by_daemon or super().field_is_required(field, total)

    sent_by_daemon = False

    def model_schema(self, schema: Any) -> dict[str, Any]:
        outer, model = self.sent_by_daemon, schema["cls"]
        home = model.__module__.rpartition(".")[2]
        self.sent_by_daemon = model.__name__ != "Written" and (
            home in ("previews", "views", "writes")
            or model.__name__ in ("Welcome", "Lease", "Reply", "Frame", "Fault", "Pong")
        )
        try:
            return super().model_schema(schema)
        finally:
            self.sent_by_daemon = outer


def declarations() -> str:
    schema = Protocol.model_json_schema(schema_generator=ForTypeScript)
    command = [shutil.which("npx") or "npx", "json2ts", f"--bannerComment={BANNER}"]
    done = subprocess.run(
        command, input=json.dumps(schema), capture_output=True, text=True, check=True, cwd=ROOT
    )
    return done.stdout


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(declarations(), encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != declarations():
        sys.exit(f"{TARGET.name} is out of date: run scripts/protocol_types.py")
