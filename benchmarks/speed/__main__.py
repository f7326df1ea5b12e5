from collections.abc import Callable
from functools import partial

import click

from benchmarks.pages import DOCS, fill, table
from benchmarks.speed import commands, engines, growth, memory, real, reference
from benchmarks.speed.timing import Ratio

RATIOS = ("calls", "cases", "agentperm", "rules", "check", "serve", "hook")
PARTS = (*RATIOS, "growth", "memory")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option(
    "--sample",
    type=click.IntRange(min=0),
    default=150,
    show_default=True,
    help="How many calls also get a fresh Claude Code process. 0 for all.",
)
@click.option("--write", is_flag=True, help="Put each whole table into docs/performance.md.")
def main(parts: tuple[str, ...], sample: int, write: bool) -> None:
    """Measure the named parts, or all. Exits with 1 if reusing a process changes an answer."""
    parts = parts or PARTS
    measures: dict[str, Callable[[], Ratio]] = {
        "calls": partial(real.one_call_at_a_time, sample),
        "cases": partial(real.whole_case_set, sample),
        "agentperm": reference.against_agentperm,
        "rules": reference.many_rules,
        "check": commands.check,
        "serve": engines.over_serve,
        "hook": engines.on_a_hook,
    }
    rows = []
    for name in filter(parts.__contains__, RATIOS):
        rows.append(measures[name]().row())
        click.echo(" | ".join(rows[-1]))
    tables = {}
    if len(rows) == len(RATIOS):
        tables["ratios"] = table(("What", "Against", "Target", "Measured", "Times"), rows)
    if "growth" in parts:
        tables["growth"] = table(("Input", "Size", "Time, times", "Memory, times"), growth.rows())
        click.echo(tables["growth"])
    if "memory" in parts:
        tables["memory"] = table(("Calls", "Resident memory"), memory.rows())
        click.echo(tables["memory"])
    if write:
        fill(DOCS / "performance.md", **tables)


main()
