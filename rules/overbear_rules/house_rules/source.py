"""A house rule's own code: where in it something went wrong, and what can be seen without play."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from inspect import getattr_static, isgeneratorfunction
from typing import NamedTuple

from ..model.conditions import Condition
from ..model.size import Size
from .records import check_among
from .steps import note
from .wording import check_sentence, modifiers, words


class SourceFile(NamedTuple):
    path: str
    """As it was compiled."""
    code: bytes
    names: Mapping[str, object]
    """Its globals."""


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    """What the house rule is called."""
    files: Sequence[SourceFile]

    def place_of(self, error: BaseException) -> str:
        """The last of its own lines on the way to an error, or nothing."""
        place, step = "", error.__traceback__
        while step:
            place = self.place(step.tb_frame.f_code.co_filename, step.tb_lineno) or place
            step = step.tb_next
        return place

    def place(self, path: str, line: int) -> str:
        """Such as "sand.py, line 12". Nothing, if the file is not one of its own."""
        name = path.replace("\\", "/").rpartition("/")[2]
        return f"{name}, line {line}" if any(path == file.path for file in self.files) else ""

    def mistakes(self, sentences: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        """The place and the cause of each mistake that shows in the code as it is written."""
        for file in self.files:
            for line, cause in sorted(_mistakes_in(file, sentences)):
                yield self.place(file.path, line), cause


def cause_of(error: BaseException) -> str:
    """A sentence of ours, which is a plain TypeError's or ValueError's text, needs no name."""
    if type(error) in (TypeError, ValueError) and str(error):
        return str(error)[:300]
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:300]


def _mistakes_in(file: SourceFile, sentences: Mapping[str, str]) -> Iterator[tuple[int, str]]:
    for parent in ast.walk(ast.parse(file.code)):
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.Import | ast.ImportFrom) and _imports_random(node):
                yield node.lineno, "it imports random, but only Overbear's dice can be replayed"
            if isinstance(node, ast.Call | ast.Compare):
                try:
                    _check_spelling(node)
                    if isinstance(node, ast.Call):
                        _check_call(node, parent, _named_by(node.func, file.names), sentences)
                except ValueError as error:
                    yield node.lineno, str(error)


def _check_spelling(test: ast.Call | ast.Compare) -> None:
    """A test of a creature for a name that none can have would be false, in silence."""
    match test:
        case ast.Call(ast.Attribute(attr="has" | "is_a" as asks), [ast.Constant(str(name))]):
            if name != (spelled := name.casefold().replace("_", " ")):
                raise ValueError(f"{asks}({name!r}) is never true; write {spelled!r}")
        case ast.Call(ast.Attribute(attr="is_"), [ast.Constant(str(name))]):
            check_among("a condition", [name], list(Condition))
        case ast.Compare(ast.Attribute(attr="size"), _, [ast.Constant(str(name))]):
            check_among("a size", [name], list(Size))
        case ast.Compare(ast.Attribute(attr="size"), _, [ast.Tuple(names) | ast.List(names)]):
            check_among("a size", [text for name in names for text in _texts_in(name)], list(Size))


def _imports_random(node: ast.Import | ast.ImportFrom) -> bool:
    if isinstance(node, ast.ImportFrom):
        return node.module == "random" and not node.level
    return any(alias.name == "random" for alias in node.names)


def _named_by(node: ast.expr, names: Mapping[str, object]) -> object:
    if isinstance(node, ast.Attribute):
        return getattr_static(_named_by(node.value, names), node.attr, None)
    return names.get(node.id) if isinstance(node, ast.Name) else None


def _check_call(
    call: ast.Call, parent: ast.AST, function: object, sentences: Mapping[str, str]
) -> None:
    """A step that is called and not played would do nothing, and count as true, in silence."""
    if isgeneratorfunction(function):
        is_ours = function.__module__.startswith(f"{__package__}.")
        is_played = isinstance(parent, ast.YieldFrom | ast.Return | ast.Lambda)
        is_wasted = isinstance(parent, ast.Expr | ast.If | ast.While | ast.UnaryOp)
        if (is_ours and not is_played) or is_wasted:
            raise ValueError(f"{ast.unparse(call.func)}(…) needs `yield from` before it")
    given = [keyword.arg for keyword in call.keywords if keyword.arg]
    if function is modifiers:
        for label in given:
            check_sentence(sentences, f"mod.{label}", ())
    elif function is words or function is note:
        for key in _texts_in(call.args[0]) if call.args else ():
            check_sentence(sentences, key, given if len(given) == len(call.keywords) else None)


def _texts_in(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _texts_in(node.body) + _texts_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []
