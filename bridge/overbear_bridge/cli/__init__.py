"""The `overbear` command. To start quickly, each command imports what it needs as it runs."""

import io
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from ..errors import BadInput

app = typer.Typer(
    help="D&D 3.5 combat maneuvers for Foundry VTT.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Files = Annotated[list[Path], typer.Argument(metavar="FILE...", show_default=False, readable=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")]


Host = Annotated[str, typer.Option(help="Where to listen. Only this machine reaches the default.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")]
DataDir = Annotated[
    Path | None, typer.Option(help="Where to keep the journal.", show_default=False)
]
JsonLogs = Annotated[bool, typer.Option("--json-logs", help="Log JSON, one object to a line.")]
Certificate = Annotated[
    Path | None, typer.Option("--tls-cert", help="A PEM certificate, for wss://.")
]
Key = Annotated[Path | None, typer.Option("--tls-key", help="Its key, if in a file of its own.")]
HouseRules = Annotated[
    list[Path] | None,
    typer.Option(
        "--house-rules",
        metavar="FILE_OR_FOLDER",
        help="Run these Python files as house rules. It can be given more than once.",
        show_default=False,
        readable=False,
    ),
]


def _print_version(wanted: bool) -> None:
    if wanted:
        from ..assets import VERSION

        typer.echo(VERSION)
        raise typer.Exit


def import_structlog_alone() -> None:
    """It loads rich and greenlet if it finds them, for what we do not use: 5 MB, and some time."""
    unwanted = [name for name in ("rich", "greenlet") if name not in sys.modules]
    for name in unwanted:
        sys.modules[name] = None  # type: ignore[assignment]  # This makes importing it fail.
    try:
        import_module("structlog")
    finally:
        for name in unwanted:
            del sys.modules[name]


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


@app.command()
def serve(
    host: Host = "127.0.0.1",
    port: Port = 8765,
    data_dir: DataDir = None,
    json_logs: JsonLogs = False,
    certificate: Certificate = None,
    key: Key = None,
    new_code: Annotated[bool, typer.Option("--new-code", help="Replace the pairing code.")] = False,
    house_rules: HouseRules = None,
) -> None:
    """Run the daemon for your Foundry worlds."""
    import_structlog_alone()
    from . import serving

    listening = serving.Listening(host, port, json_logs, certificate, key)
    serving.serve(listening, data_dir, new_code, house_rules or ())


@app.command()
def demo(
    host: Host = "127.0.0.1",
    port: Port = 8766,
    data_dir: DataDir = None,
    json_logs: JsonLogs = False,
    certificate: Certificate = None,
    key: Key = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    house_rules: HouseRules = None,
) -> None:
    """Try Overbear on a practice table, without Foundry."""
    import_structlog_alone()
    from . import serving

    listening = serving.Listening(host, port, json_logs, certificate, key)
    serving.demo(listening, data_dir, browser, house_rules or ())


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The new file to write.", show_default=False)],
    data_dir: DataDir = None,
) -> None:
    """Copy the journal safely, even while the daemon runs or after it was killed."""
    import_structlog_alone()
    from . import serving

    typer.echo(
        f"Wrote {serving.backup(file, data_dir)}. To restore it, stop Overbear, move every"
        f" {serving.JOURNAL}* file out of the data folder, and put this there as {serving.JOURNAL}."
    )


@app.command()
def install_module(
    path: Annotated[
        Path | None,
        typer.Argument(help="Foundry's user data folder, if it is not found.", show_default=False),
    ] = None,
    zip_file: Annotated[
        Path | None, typer.Option("--zip", help="Write a zip instead, for a hosted Foundry.")
    ] = None,
) -> None:
    """Put the module into Foundry's data folder."""
    from .. import installing
    from ..redirection import private_copy

    try:
        if zip_file:
            zip_file.write_bytes(installing.module_zip())
            written = private_copy(zip_file) or zip_file
            typer.echo(
                f"Wrote {written}. Upload it to your host, or unpack it as Data/modules/overbear."
            )
        else:
            folder = installing.install(installing.modules_folder(path))
            typer.echo(
                f"Installed in {folder}. Restart Foundry, and enable Overbear under Manage Modules."
            )
    except OSError as error:
        raise BadInput(f"{error.filename} cannot be written: {error.strerror}.") from error


@app.command()
def resolve(files: Files, as_json: AsJson = False, house_rules: HouseRules = None) -> None:
    """Play scenario files, and print every roll with its modifiers."""
    from . import files as commands

    commands.resolve(files, as_json, house_rules or ())


@app.command()
def odds(files: Files, as_json: AsJson = False, house_rules: HouseRules = None) -> None:
    """Work out the exact chance of each way that scenario files can end."""
    from . import files as commands

    commands.odds(files, as_json, house_rules or ())


@app.command()
def inspect(files: Files, as_json: AsJson = False, house_rules: HouseRules = None) -> None:
    """Show how D35E actor exports are read, and what was guessed."""
    from . import files as commands

    commands.inspect(files, as_json, house_rules or ())


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A Windows console may lack a name's letters.
            stream.reconfigure(errors="backslashreplace")
    try:
        app()
    except BadInput as error:
        typer.echo(str(error), err=True)
        sys.exit(2)
