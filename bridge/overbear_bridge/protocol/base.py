"""What all messages share, and the limits on them."""

from functools import partial
from typing import Annotated

import msgspec
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import CoreSchema, core_schema

MAX_MESSAGE_BYTES = 4 * 1024 * 1024
MAX_TOKENS = 10_000
"""In one world's mirrored scenes."""
MAX_WALLS = 30_000
"""In one scene."""
MAX_WALL_PARTS = 100
MAX_REGIONS = 1000
MAX_REGION_POINTS = 20_000
MAX_LEVELS = 1000
MAX_WAYPOINTS = 500
"""The grid spaces that one move enters, which its origin is not among."""
MAX_WRITTEN = 1000
"""The writes and cards that one confirmation gives an account of."""


class Message(BaseModel):
    """What the module sends. It is validated as it arrives."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


class Sent(msgspec.Struct, gc=False):
    """What the daemon sends. One card has hundreds of these, so they are quick and unchecked.

    None may be part of a cycle, since the garbage collector does not know of them.
    """

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        """One that is read back from the journal is checked, along with the value that holds it."""
        return core_schema.no_info_plain_validator_function(partial(msgspec.convert, type=cls))


def _fields_of(message: Message) -> dict[str, object]:
    return vars(message)


as_json = msgspec.json.Encoder(enc_hook=_fields_of).encode


Id = Annotated[str, Field(min_length=1, max_length=200)]
Text = Annotated[str, Field(max_length=500)]
Small = Annotated[int, Field(ge=-100_000, le=100_000)]
Coordinate = Annotated[float, Field(ge=-1e7, le=1e7)]
Options = Annotated[dict[Id, bool | Small | Text], Field(max_length=20)]
