"""Runs the suite on every shipped engine, and writes the tables of reports/scoreboard.md."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from benchmarks.pages import REPORTS, fill, table
from permspec.engines import THIRD_PARTY
from permspec.model.text import spelt
from permspec.report import Run, load_run
from permspec.report.failures import call_text
from permspec.report.markdown_text import markdown_code, markdown_words
from permspec.system.cache import announce

ENGINES = ("claude-code", "reference", *THIRD_PARTY)
EXAMPLES = 4


@click.command()
@click.option(
    "--results",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=".permspec/scoreboard",
    show_default=True,
    help="Where the JSON results and the HTML page go.",
)
@click.option(
    "--only",
    multiple=True,
    type=click.Choice(ENGINES),
    help="Run this engine, and take the others' results from the folder.",
)
@click.option("--resume", is_flag=True, help="Run no engine whose result is in the folder.")
def main(folder: Path, only: tuple[str, ...], resume: bool) -> None:
    paths = {engine: folder / f"{engine}.json" for engine in ENGINES}
    for engine in only or ENGINES:
        if resume and paths[engine].exists():
            continue
        announce(f"running the suite on {engine}")
        paths[engine].unlink(missing_ok=True)
        permspec("run", "--engine", engine, "--engine-timeout=60", "--json", paths[engine])
    scores = folder / "scoreboard.md"
    permspec("report", *paths.values(), "--html", folder / "scoreboard.html", "--markdown", scores)
    differences = [largest_differences(load_run(paths[engine])) for engine in THIRD_PARTY]
    fill(REPORTS / "scoreboard.md", scores=scores.read_text(), differences="\n\n".join(differences))


def permspec(*arguments: str | Path) -> None:
    command: Sequence[str | Path] = [sys.executable, "-m", "permspec", *arguments]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    # 1 is an engine that differs, which is what is being measured.
    if done.returncode not in (0, 1):
        raise click.ClickException(f"permspec {arguments[0]} could not run:\n{done.stdout[-2000:]}")


def largest_differences(run: Run) -> str:
    """The causes of the most answers that are too permissive."""
    rows = []
    for cause in [cause for cause in run.causes if cause.direction == "too permissive"][:EXAMPLES]:
        probe = cause.example
        setup, call = map(markdown_code, (spelt(probe.setup), call_text(probe)))
        rows.append(
            (markdown_words(cause.title), cause.count, setup, call, probe.expected, probe.got)
        )
    head = ("Cause", "Answers", "Set-up", "Call", "Claude Code", "Engine")
    return f"### {run.engine.title}\n\n{table(head, rows) if rows else 'None.'}"


if __name__ == "__main__":
    main()
