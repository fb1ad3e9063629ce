"""Finding and running the house rules of whoever started the command. Only `cli` imports this."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from functools import partial
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import NamedTuple

from overbear_rules.api import (
    HouseRuleFault,
    Rulebook,
    Source,
    SourceFile,
    adopt,
    cause_of,
    standard_rulebook,
)

from .errors import BadInput
from .wording.audience import Audience
from .wording.house_rules import what_it_adds
from .wording.language import spoken, wording

ENTRY_POINTS = "overbear.house_rules"


class _Found(NamedTuple):
    name: str
    origin: str
    """Its file, or its package."""
    module: str
    run: Callable[[], ModuleType]


class Loaded(NamedTuple):
    rulebook: Rulebook
    origins: dict[str, str]
    """By the name of each house rule, its file or its package."""

    @property
    def news(self) -> str:
        """A paragraph for the terminal, or nothing."""
        hear = Audience.all_knowing(self.rulebook.wording)
        lines = [
            f"  {spoken(what_it_adds(rule, hear))}\n    from {self.origins[rule.name]}\n"
            for rule in self.rulebook.house_rules
        ]
        return f"House rules:\n{''.join(lines)}\n" if lines else ""


def load_house_rules(paths: Iterable[Path] = ()) -> Loaded:
    """Those of installed packages, and then these. Raises BadInput, naming each faulty one."""
    rulebook, faults = standard_rulebook(), []
    origins: dict[str, str] = {}
    for found in (*_installed(), *_in_files(paths)):
        try:
            if found.name in origins:
                raise HouseRuleFault(found.name, f"{origins[found.name]} has the same name")
            rulebook = _adopted(rulebook, found)
            origins[found.name] = found.origin
        except HouseRuleFault as fault:
            faults.append(
                f"The house rule {found.name!r} ({found.origin}) is refused.\n  {fault.details}"
            )
    if faults:
        raise BadInput("\n".join(faults))
    return Loaded(rulebook, origins)


def _installed() -> Iterator[_Found]:
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        package = f"{point.dist.name} {point.dist.version}" if point.dist else point.value
        origin = f"the installed package {package}"
        yield _Found(point.name, origin, point.value.partition(":")[0], partial(_import, point))


def _import(point: EntryPoint) -> ModuleType:
    if ":" in point.value:
        raise ValueError(f"its entry point must name a module, unlike {point.value!r}")
    return import_module(point.value)


def _in_files(paths: Iterable[Path]) -> Iterator[_Found]:
    """A file that is named twice is loaded once."""
    for file in dict.fromkeys(file.resolve() for path in paths for file in _files_at(path)):
        module = f"overbear_house_rule_{file.stem}"
        yield _Found(file.stem, str(file), module, partial(_run, file, module))


def _files_at(given: Path) -> list[Path]:
    try:
        path = given.expanduser()
        if not path.exists():
            raise BadInput(f"--house-rules {given}: there is no such file or folder.")
        if not path.is_dir():
            if path.suffix != ".py" or not path.is_file():
                raise BadInput(f"--house-rules {given}: a house rule is a Python file, NAME.py.")
            return [path]
        files = [f for f in sorted(path.iterdir()) if f.suffix == ".py" and f.name[0] not in "._"]
    except (OSError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(f"--house-rules {given}: it cannot be read: {cause}.") from error
    if not files:
        raise BadInput(f"--house-rules {given}: this folder holds no house rule, NAME.py.")
    return files


def _run(file: Path, name: str) -> ModuleType:
    """Unlike an import, this writes no cache beside the file."""
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    return module


def _adopted(rulebook: Rulebook, found: _Found) -> Rulebook:
    try:
        with redirect_stdout(sys.stderr):  # Standard output may be carrying JSON.
            module = found.run()
    except SyntaxError as error:
        place = _place(error.filename or found.origin, error.lineno)
        raise HouseRuleFault(found.name, f"{type(error).__name__}: {error.msg}", place) from error
    except (Exception, SystemExit) as error:
        raise HouseRuleFault(found.name, cause_of(error), _last_line_run(error)) from error
    if not hasattr(module, "ENTRIES"):
        raise HouseRuleFault(found.name, "it has no ENTRIES, the tuple of what it adds")
    source = Source(found.name, list(_source_files(found.module)))
    return adopt(rulebook, source, module.ENTRIES, wording())


def _last_line_run(error: BaseException) -> str:
    """The deepest in the house rule's own modules: the first that ran, and those beside it."""
    frames = extract_tb(error.__traceback__)
    modules = [Path(frame.filename) for frame in frames if frame.name == "<module>"]
    own = [module for module in modules if module.parent == modules[0].parent]
    last = next((frame for frame in reversed(frames) if Path(frame.filename) in own), None)
    return _place(last.filename, last.lineno) if last else ""


def _place(file: str, line: int | None) -> str:
    return f"{Path(file).name}, line {line}" if line else Path(file).name


def _source_files(module: str) -> Iterator[SourceFile]:
    """Its own file, and if it is a package, those of its modules that it has imported."""
    for name, loaded in list(sys.modules.items()):
        path = getattr(loaded, "__file__", None) if f"{name}.".startswith(f"{module}.") else None
        if path and path.endswith(".py") and Path(path).is_file():
            yield SourceFile(path, Path(path).read_bytes(), vars(loaded))
