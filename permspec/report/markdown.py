"""Markdown for a CI job summary. All text that is not ours stands in code spans and blocks."""

from collections.abc import Iterator, Sequence

from permspec.model.records import Run
from permspec.report import summary
from permspec.report.findings import by_behaviour, described, findings, statement
from permspec.report.markdown_text import markdown_block, markdown_code, markdown_words
from permspec.report.tallies import tally
from permspec.text import counted

# GitHub drops a job summary of more than 1 MiB.
_MOST_BEHAVIOURS = 40
_MOST_LINES = 50
_LONGEST_LINE = 400


def markdown_summary(run: Run) -> str:
    parts = [
        f"## permspec: {markdown_code(run.engine.title)}",
        f"**{markdown_words(summary.verdict(run))}**",
        _block(summary.problems(run)),
        _table(
            summary.COLUMNS, [(markdown_code(a), *rest) for a, *rest in summary.table_rows(run)]
        ),
        *map(markdown_words, summary.closing_lines(run)),
        *_failures(run, "Failures", ("new", "changed")),
        *_failures(run, "Failures that do not fail the run", ("known", "not gated")),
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


def _failures(run: Run, title: str, standings: tuple[str, ...]) -> Iterator[str]:
    groups = by_behaviour(findings(run.checks, lambda probe: probe.standing in standings))
    if groups:
        yield f"### {title}\n\nThe smallest example of each behaviour, too permissive first."
    folded = "known" in standings
    if groups and folded:
        yield f"<details><summary>{counted(len(groups), 'behaviour')}</summary>"
    for behaviour, group in list(groups.items())[:_MOST_BEHAVIOURS]:
        yield f"#### {markdown_code(behaviour)}: {group[0].label}, {counted(len(group), 'failure')}"
        yield markdown_words(statement(run, behaviour))
        *facts, last = described(group[0])
        yield markdown_block([*_bounded(facts), last])
    if rest := list(groups)[_MOST_BEHAVIOURS:]:
        yield f"And {', '.join(map(markdown_code, rest))}."
    if groups and folded:
        yield "</details>"


def _block(lines: list[str]) -> str:
    return markdown_block(_bounded(lines)) if lines else ""


def _bounded(lines: list[str]) -> list[str]:
    kept = [line[:_LONGEST_LINE] + "…" * (len(line) > _LONGEST_LINE) for line in lines]
    left_out = len(kept) - _MOST_LINES
    return [*kept[:_MOST_LINES], f"and {left_out} more"] if left_out > 0 else kept


def _table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    rule = ["---", *["---:"] * (len(columns) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (columns, rule, *rows)) if rows else ""
