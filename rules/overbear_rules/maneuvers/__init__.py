"""One file, or one small package, for each maneuver. Importing it enters it in the book."""

from importlib import import_module
from pkgutil import walk_packages

for _found in walk_packages(__path__, f"{__name__}."):
    import_module(_found.name)
