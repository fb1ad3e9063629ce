"""The commands that read files: resolve, odds and inspect."""

import json
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from overbear_rules.api import HouseRuleFault, Rulebook

from ..d35e.sheets.reader import Reading
from ..errors import BadInput
from ..house_rules import load_house_rules
from ..scenario import running
from ..scenario.loading import Scenario, load, read_sheet_file, sheet_fields
from ..scenario.results import results
from ..scenario.slips import slips_in_creatures
from . import printing

T = TypeVar("T")


def for_each(
    files: list[Path],
    as_json: bool,
    read: Callable[[Path], T],
    data: Callable[[T], object],
    show: Callable[[Console, T], None],
) -> None:
    """A bad file does not stop the others, but the exit status is then 2."""
    console, failed = Console(markup=False, highlight=False, emoji=False), False
    for path in files:
        try:
            result = read(path)
        except (BadInput, HouseRuleFault) as error:
            failed, message = True, f"{path}: {error}"
            typer.echo(json.dumps({"error": message}) if as_json else message, err=not as_json)
            continue
        if as_json:
            typer.echo(json.dumps(data(result)))
            continue
        if len(files) > 1:
            console.rule(str(path))
        show(console, result)
    if failed:
        raise typer.Exit(2)


def _rulebook(house_rules: Iterable[Path]) -> Rulebook:
    """The house rules are named on standard error, apart from the results."""
    loaded = load_house_rules(house_rules)
    typer.echo(loaded.news, err=True, nl=False)
    return loaded.rulebook


def _warn(path: Path, slips: Iterable[str]) -> None:
    for slip in slips:
        typer.echo(f"{path}: warning: {slip}", err=True)


def _loaded(rulebook: Rulebook, path: Path) -> Scenario:
    scenario = load(path, rulebook)
    _warn(path, slips_in_creatures(scenario.situation.creatures))
    return scenario


def resolve(files: list[Path], as_json: bool, house_rules: Iterable[Path] = ()) -> None:
    for_each(files, as_json, partial(_run_of, _rulebook(house_rules)), results, printing.transcript)


def _run_of(rulebook: Rulebook, path: Path) -> running.Run:
    run = running.play(_loaded(rulebook, path))
    _warn(path, run.slips)
    return run


def odds(files: list[Path], as_json: bool, house_rules: Iterable[Path] = ()) -> None:
    def data(chances: dict[str, dict[str, Any]]) -> object:
        return {
            "creatures": {id: {c: str(p) for c, p in own.items()} for id, own in chances.items()}
        }

    for_each(files, as_json, partial(_odds_of, _rulebook(house_rules)), data, printing.odds_table)


def _odds_of(rulebook: Rulebook, path: Path) -> dict[str, dict[str, Fraction]]:
    """A terminal is shown how far the search has come. The total grows as more ways are found."""
    scenario, console = _loaded(rulebook, path), Console(stderr=True)
    columns = TextColumn("Ways it can go"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=None)
        return running.odds(scenario, lambda done, of: bar.update(task, completed=done, total=of))


def inspect(files: list[Path], as_json: bool, house_rules: Iterable[Path] = ()) -> None:
    def data(reading: Reading) -> object:
        return {"name": reading.name} | sheet_fields(reading) | {"guessed": sorted(reading.guessed)}

    read = partial(read_sheet_file, rulebook=_rulebook(house_rules))
    for_each(files, as_json, read, data, printing.reading)
