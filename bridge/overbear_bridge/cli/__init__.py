"""The `overbear` command. To start quickly, each command imports what it needs as it runs."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(
    help="D&D 3.5 combat maneuvers for Foundry VTT.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Files = Annotated[list[Path], typer.Argument(metavar="FILE...", show_default=False, readable=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")]


@app.command()
def resolve(files: Files, as_json: AsJson = False) -> None:
    """Play scenario files, and print every roll with its modifiers."""
    from . import files as commands

    commands.resolve(files, as_json)


@app.command()
def odds(files: Files, as_json: AsJson = False) -> None:
    """Work out the exact chance of each way that scenario files can end."""
    from . import files as commands

    commands.odds(files, as_json)


@app.command()
def inspect(files: Files, as_json: AsJson = False) -> None:
    """Show how D35E actor exports are read, and what was guessed."""
    from . import files as commands

    commands.inspect(files, as_json)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A Windows console may lack a name's letters.
            stream.reconfigure(errors="backslashreplace")
    app()
