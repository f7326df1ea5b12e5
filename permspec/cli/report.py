"""`permspec report`: compare the results of runs."""

from pathlib import Path

import click

from permspec.cli.help import epilog
from permspec.model.errors import FileError
from permspec.system.files import write_atomically

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command(epilog=epilog("report mine.json other.json --html scores.html"))
@click.argument("results", metavar="RESULT.json...", nargs=-1, required=True, type=_FILE)
@click.option("--html", type=_FILE, help="Write one self-contained page.")
@click.option("--markdown", type=_FILE, help="Write a table of scores, a row for each result.")
def command(results: tuple[Path, ...], html: Path | None, markdown: Path | None) -> None:
    """Compare results that `permspec run --json` wrote.

    With no option, the table of scores is printed.
    """
    from permspec.report import load_run
    from permspec.report.html import html_page
    from permspec.report.markdown import markdown_scoreboard

    runs = list(map(load_run, results))
    outputs = [(p, make) for p, make in ((html, html_page), (markdown, markdown_scoreboard)) if p]
    taken = {path.resolve() for path in results}
    for path, _ in outputs:
        if path.resolve() in taken:
            raise FileError(path, None, "is named twice, and would be overwritten")
        taken.add(path.resolve())
    for path, make in outputs:
        write_atomically(path, make(runs))
    if not outputs:
        click.echo(markdown_scoreboard(runs), nl=False)
