from collections.abc import Callable
from functools import partial

import click

from benchmarks.pages import DOCS, fill, table
from benchmarks.speed import commands, engines, growth, memory, real, reference
from benchmarks.speed.timing import Ratio
from permspec.system.collector import rare_collections

RATIOS = ("serve", "hook", "agentperm", "real", "rules", "check")
PARTS = (*RATIOS, "growth", "memory")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--hook-profile", default="quick", help="The default profile takes 20 minutes.")
@click.option("--write", is_flag=True, help="Put each whole table into docs/evidence.md.")
def main(parts: tuple[str, ...], hook_profile: str, write: bool) -> None:
    """Measure the named parts, or all."""
    parts = parts or PARTS
    measures: dict[str, Callable[[], Ratio]] = {
        "real": real.a_call_of_the_default_run,
        "agentperm": reference.against_agentperm,
        "rules": reference.many_rules,
        "check": commands.check,
        "serve": engines.over_serve,
        "hook": partial(engines.on_a_hook, hook_profile),
    }
    rows = []
    for name in filter(parts.__contains__, RATIOS):
        rows.append(measures[name]().row())
        click.echo(" | ".join(rows[-1]))
    tables = {}
    if len(rows) == len(RATIOS):
        tables["ratios"] = table(("What", "Against", "Target", "Measured", "Times"), rows)
    if "growth" in parts:
        with rare_collections():
            measured = list(growth.rows())
        tables["growth"] = table(("Input", "Size", "Time, times", "Memory, times"), measured)
        click.echo(tables["growth"])
    if "memory" in parts:
        tables["memory"] = table(("Calls", "Resident memory"), memory.rows())
        click.echo(tables["memory"])
    if write:
        fill(DOCS / "evidence.md", **tables)


main()
