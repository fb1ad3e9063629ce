"""`dataclasses.replace`, at a fifth of the cost for a dataclass that has no `slots`.

The large values that every act copies are declared so. The type checker sees the standard function,
and so checks the name and the type of each field.
"""

import dataclasses
from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        kind = type(value)
        if kind.__dictoffset__ and not hasattr(value, "__post_init__"):
            fields = vars(value) | changes
            if len(fields) == len(kind.__dataclass_fields__):  # Else one is unknown, or cached.
                copy = object.__new__(kind)
                object.__setattr__(copy, "__dict__", fields)
                return copy
        return dataclasses.replace(value, **changes)
