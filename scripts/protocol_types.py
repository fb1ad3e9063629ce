"""Write the module's protocol types from the daemon's models; with --check, only compare."""

import ast
import inspect
import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, get_args

import msgspec
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from overbear_bridge.protocol import messages, mirror, previews, requests, views, writes

ROOT = Path(__file__).parent.parent
TARGET = ROOT / "foundry-module" / "types" / "protocol.d.ts"
BANNER = "/* Written by scripts/protocol_types.py from the daemon's models. Do not edit. */"

Schema = dict[str, Any]


class WithoutFieldTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # Each title would become a type alias of its own.


def protocol() -> Schema:
    """The JSON schema of all that goes `upward`, and of all that goes `downward`."""
    upward = TypeAdapter(messages.Upward).json_schema(schema_generator=WithoutFieldTitles)
    downward, sent = msgspec.json.schema_components(get_args(messages.Downward), schema_hook=_named)
    sent = json.loads(json.dumps(sent), object_hook=_spelt_out)
    return {
        "title": "Protocol",
        "type": "object",
        "properties": {"upward": {"oneOf": upward["oneOf"]}, "downward": {"oneOf": downward}},
        "required": ["upward", "downward"],
        "$defs": upward["$defs"] | sent,
    }


def _spelt_out(sent: Schema) -> Schema:
    """The daemon sends every field, defaults included, and its choices are all texts."""
    if "properties" in sent:
        return sent | {"required": list(sent["properties"]), "additionalProperties": False}
    return sent | {"type": "string"} if "enum" in sent else sent


def _named(request: type) -> Schema:
    """A request that the daemon hands down is described among those that come up."""
    if request is requests.ReadyMade:
        return {"oneOf": [_named(kind) for kind in request.__subclasses__()]}
    return {"$ref": f"#/$defs/{request.__name__}"}


def _docstrings_of_fields() -> Iterator[tuple[str, str, str]]:
    """Each with the name of its class, and of its field."""
    for module in (messages, mirror, previews, requests, views, writes):
        for model in ast.parse(inspect.getsource(module)).body:
            for pair in pairwise(model.body) if isinstance(model, ast.ClassDef) else ():
                match model, *pair:
                    case (
                        ast.ClassDef(name),
                        ast.AnnAssign(ast.Name(field)),
                        ast.Expr(ast.Constant(str(text))),
                    ):
                        yield name, field, inspect.cleandoc(text)


def _for_typescript(schema: Schema) -> Schema:
    """The generator reads the older draft, and would spell out every length of a bounded list."""
    if "prefixItems" in schema:
        schema["items"] = schema.pop("prefixItems")
    elif schema.get("type") == "array":
        schema.pop("minItems", None)
        schema.pop("maxItems", None)
    return schema


def declarations() -> str:
    schema = json.loads(json.dumps(protocol()), object_hook=_for_typescript)
    for model, field, text in _docstrings_of_fields():
        schema["$defs"][model]["properties"][field]["description"] = text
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
