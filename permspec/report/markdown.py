"""Markdown for a CI job summary. All text that is not ours stands in code spans and blocks."""

from collections.abc import Iterator, Sequence

from permspec.model.records import Run
from permspec.model.text import counted
from permspec.report import summary
from permspec.report.causes import brief, cause_lines, change_lines, shown_changes
from permspec.report.markdown_text import markdown_block, markdown_code, markdown_words
from permspec.report.tallies import tally

# GitHub drops a job summary of more than 1 MiB.
_MOST_CAUSES = 20
_MOST_LINES = 50
_LONGEST_LINE = 400


def markdown_summary(run: Run) -> str:
    parts = [
        f"## permspec: {markdown_code(run.engine.title)}",
        f"**{markdown_words(summary.verdict(run))}**",
        _block([*run.problems, *run.messages]),
        _table(
            summary.COLUMNS, [(markdown_code(a), *rest) for a, *rest in summary.table_rows(run)]
        ),
        *map(markdown_words, summary.closing_lines(run)),
        *_causes(run, "Causes of failure", blocking=True),
        *_changes(run),
        *_causes(run, "Causes that do not fail the run", blocking=False),
        *(f"### {title}\n\n{_block(lines)}" for title, lines in summary.notices(run).items()),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def markdown_scoreboard(runs: Sequence[Run]) -> str:
    columns = ("engine", *summary.COLUMNS[1:], "observed tier", "laws")
    rows = []
    for run in runs:
        scores = tally(run.checks)
        name = markdown_code(run.engine.title) + (" (partial)" if run.partial else "")
        rows.append((*summary.row(name, scores.promised), scores.observed.score, scores.laws.score))
    return _table(columns, rows) + "\n"


def _causes(run: Run, title: str, *, blocking: bool) -> Iterator[str]:
    if not (causes := [cause for cause in run.causes if cause.blocks == blocking]):
        return
    yield f"### {title}\n\nToo permissive first, each with its smallest example."
    if not blocking:
        yield f"<details><summary>{counted(len(causes), 'cause')}</summary>"
    for cause in causes[:_MOST_CAUSES]:
        count = counted(cause.count, "wrong answer")
        yield f"#### {markdown_code(cause.title[:_LONGEST_LINE])}: {cause.direction}, {count}"
        *facts, last = cause_lines(run, cause)
        yield markdown_block([*_bounded(facts), last])
    yield _block(list(map(brief, causes[_MOST_CAUSES:])))
    if not blocking:
        yield "</details>"


def _changes(run: Run) -> Iterator[str]:
    if changes := shown_changes(run):
        yield "### Changes from the baseline"
        yield _block([line for change in changes for line in change_lines(change)])


def _block(lines: list[str]) -> str:
    return markdown_block(_bounded(lines)) if lines else ""


def _bounded(lines: list[str]) -> list[str]:
    kept = [line[:_LONGEST_LINE] + "…" * (len(line) > _LONGEST_LINE) for line in lines]
    left_out = len(kept) - _MOST_LINES
    return [*kept[:_MOST_LINES], f"and {left_out} more"] if left_out > 0 else kept


def _table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    rule = ["---", *["---:"] * (len(columns) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (columns, rule, *rows)) if rows else ""
