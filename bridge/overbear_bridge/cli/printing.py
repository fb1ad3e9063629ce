"""Transcripts and tables for a terminal."""

from fractions import Fraction

from rich.console import Console
from rich.table import Table
from rich.text import Text

from overbear_rules.api import title_of

from ..d35e.sheets.reader import Reading
from ..protocol.phrases import phrase
from ..protocol.views import Entry, RollView
from ..scenario.results import results
from ..scenario.running import Run
from ..wording.audience import Audience
from ..wording.language import spoken
from ..wording.sheet import guess_line, sheet_lines
from ..wording.story import entries_of, tone_of, uncounted_line

_STYLES = {"good": "green", "bad": "red", "plain": ""}


def transcript(console: Console, run: Run) -> None:
    reader = Audience.all_knowing(run.rulebook.wording)
    for step in run.exchanges:
        result, outcome = step.result, step.result.outcome
        if not (step.timed.written or result.entries or (outcome and outcome.words)):
            continue
        new_round = step.act.options.get("new_round")
        title = (
            phrase("cli.round")
            if new_round
            else reader.hears(title_of(run.rulebook, step.situation, step.act))
        )
        console.print(spoken(title), style="bold")
        for entry in entries_of(result, reader, step.act.actor):
            _entry(console, entry)
        if uncounted := uncounted_line(result, reader):
            console.print(f"  {spoken(uncounted)}", style="dim")
        if result.refused:
            reason = reader.hears(result.refused.reason)
            console.print(f"  {spoken(phrase('cli.refused', reason=reason))}", style="yellow")
        elif outcome and outcome.words:
            console.print(
                f"  {spoken(reader.hears(outcome.words))}", style=f"bold {_STYLES[tone_of(result)]}"
            )
        console.print()

    table = _table("creature", "hp", "nonlethal", "conditions", "at", "holding")
    for id, end in results(run)["creatures"].items():
        height = f", {end['elevation']} ft up" if end["elevation"] else ""
        cells = (
            end["hp"],
            end["nonlethal"] or "",
            ", ".join(end["conditions"]),
            f"{end['at']}{height}",
        )
        table.add_row(*(Text(str(cell)) for cell in (id, *cells, end["holding"] or "")))
    console.print(table)


def _entry(console: Console, entry: Entry) -> None:
    indent = "  " * (1 + entry.depth)
    line = Text(indent + spoken(entry.text))
    if entry.verdict:
        line.append(f": {spoken(entry.verdict)}", _STYLES[entry.tone])
    console.print(line, soft_wrap=True)
    for roll in entry.rolls:
        console.print(f"{indent}    {_sum(roll)}", style="dim", soft_wrap=True)


def _sum(roll: RollView) -> str:
    """Such as "orc 15 = d20 [11] +4 attack bonus"."""
    terms = [f"d{die.faces} [{die.result}]" for die in roll.dice]
    for part in roll.parts:
        term = f"{part.value:+} {spoken(part.label)}"
        terms.append(f"({term}, {spoken(phrase('cli.struck'))})" if part.struck else term)
    worked = f" = {' '.join(terms).removeprefix('+')}" if roll.dice or len(terms) > 1 else ""
    return f"{spoken(roll.label)} {roll.total}{worked}"


def odds_table(console: Console, chances: dict[str, dict[str, Fraction]]) -> None:
    table = _table("creature", "ends", "chance", "exactly")
    for id, own in chances.items():
        rows = [(condition, _percent(p), _if_short(p)) for condition, p in own.items()]
        for index, row in enumerate(rows or [(spoken(phrase("cli.unaffected")), "100.0%", "1")]):
            table.add_row(*map(Text, ("" if index else id, *row)))
    console.print(table)


def _percent(chance: Fraction) -> str:
    """Rounding must not make the unlikely look impossible, nor the likely certain."""
    text = f"{float(chance):.1%}"
    return text if chance == 1 else {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def _if_short(chance: Fraction) -> str:
    """After a dozen blows, a fraction has a hundred digits."""
    return str(chance) if chance.denominator < 10**12 else ""


def reading(console: Console, read: Reading) -> None:
    console.print(read.name, style="bold")
    hit_points = phrase("sheet.hit_points", hp=read.health.hp, max=read.stats.max_hp)
    for line in (*sheet_lines(read.stats), hit_points):
        console.print(f"  {spoken(line)}", soft_wrap=True)
    console.print(f"  {spoken(guess_line(read))}", style="yellow", soft_wrap=True)


def _table(*columns: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for column in columns:
        table.add_column(spoken(phrase(f"cli.column.{column}")), overflow="fold")
    return table
