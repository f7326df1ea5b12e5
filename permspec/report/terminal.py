"""The summary at the end of a run, as lines with an optional style."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from permspec.model.records import Cause, Run
from permspec.model.text import counted, visible
from permspec.report import summary
from permspec.report.causes import brief, cause_lines, change_lines, heading, shown_changes

# A first run fits in 200 lines, and -v has the rest.
_LINES_OF_CAUSES = 80
_BRIEF_CAUSES = 20
_CHANGES = 12
_ITEMS = 3
_LONGEST_LINE = 300


class Line(NamedTuple):
    text: str = ""
    style: Literal["title", "bold", "red", "green", "yellow"] | None = None


def terminal_lines(run: Run, *, verbose: bool = False) -> list[Line]:
    lines = [
        *_causes(run, verbose),
        *_changes(run, verbose),
        *_tolerated(run, verbose),
        Line(f"permspec: {run.engine.title}", "title"),
        *(line for item in summary.notices(run).items() for line in _listed(*item, verbose)),
        *_table(run),
        *map(Line, summary.closing_lines(run)),
        *(Line(f"problem: {problem}", "red") for problem in run.problems),
        *_failing(run),
        *map(Line, run.messages),
        Line(summary.verdict(run), "green" if run.passed else "red"),
    ]
    return [Line(visible(text), style) for text, style in lines]


def _causes(run: Run, verbose: bool) -> Iterator[Line]:
    waiting = [cause for cause in run.causes if cause.blocks]
    if waiting:
        yield Line("causes of failure, too permissive first", "title")
    shown = used = 0
    while shown < len(waiting) and (verbose or used < _LINES_OF_CAUSES):
        lines = list(_cause(run, waiting[shown], verbose))
        shown, used = shown + 1, used + len(lines)
        yield from lines
    if rest := sorted(waiting[shown:], key=lambda cause: -cause.count):
        title = "Further causes, by how many wrong answers they explain"
        yield from _listed(title, list(map(brief, rest)), verbose, _BRIEF_CAUSES)


def _cause(run: Run, cause: Cause, verbose: bool) -> Iterator[Line]:
    yield Line(heading(cause), "yellow" if cause.direction == "too strict" else "red")
    for line in cause_lines(run, cause, verbose=verbose):
        is_whole = verbose or len(line) <= _LONGEST_LINE or line.startswith("replay")
        yield Line(f"  {line}" if is_whole else f"  {line[:_LONGEST_LINE]}… (-v shows all)")
    yield Line()


def _changes(run: Run, verbose: bool) -> Iterator[Line]:
    if not (changes := shown_changes(run)):
        return
    yield Line("changes from the baseline", "title")
    # An update names all that got looser, so that nobody accepts it unseen.
    shown = [
        change
        for rank, change in enumerate(changes)
        if verbose or rank < _CHANGES or (change.kind in ("lost", "worse", "looser") and run.passed)
    ]
    for change in shown:
        first, *rest = change_lines(change)
        yield Line(first, "green" if change.kind == "better" else "red" if change.blocks else None)
        yield from (Line(f"  {line}") for line in rest)
    if left_out := len(changes) - len(shown):
        yield Line(f"and {counted(left_out, 'more group')} (-v shows all)")


def _failing(run: Run) -> Iterator[Line]:
    """The causes themselves are far above, and a CI page may show only the end of a log."""
    if first := next((cause for cause in run.causes if cause.blocks), None):
        yield Line(f"First cause: {first.title} ({first.direction})", "red")


def _tolerated(run: Run, verbose: bool) -> Iterator[Line]:
    standings = ("not gated", "known") if verbose else ("not gated",)
    causes = [cause for cause in run.causes if cause.standing in standings]
    if causes:
        yield Line("causes that do not fail the run", "title")
    if verbose:
        yield from (line for cause in causes for line in _cause(run, cause, verbose))
    elif causes:
        yield from _listed("Not gated", list(map(brief, causes)), verbose)


def _listed(title: str, items: list[str], verbose: bool, most: int = _ITEMS) -> Iterator[Line]:
    yield Line(title, "bold")
    shown = items if verbose or len(items) == most + 1 else items[:most]
    yield from (Line(f"  {item}") for item in shown)
    if len(items) > len(shown):
        yield Line(f"  and {len(items) - len(shown)} more (-v shows all)")
    yield Line()


def _table(run: Run) -> Iterator[Line]:
    if not (rows := summary.table_rows(run)):
        return
    rows.insert(0, summary.COLUMNS)
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        text = "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])
        yield Line(text, "bold" if name in ("area", "all areas") else None)
    yield Line()
