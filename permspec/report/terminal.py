"""The summary at the end of a run, as lines with an optional style."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from permspec.model.records import Run
from permspec.report import summary
from permspec.report.findings import (
    Finding,
    by_behaviour,
    call_text,
    described,
    findings,
    statement,
)
from permspec.text import visible

_SHOWN = 5
"""Of a list that -v shows whole."""


class Line(NamedTuple):
    text: str = ""
    style: Literal["title", "bold", "red", "green", "yellow"] | None = None


def terminal_lines(run: Run, *, verbose: bool = False) -> list[Line]:
    lines = [
        *_failures(run, verbose),
        *_tolerated(run, verbose),
        Line(f"permspec: {run.engine.title}", "title"),
        *(line for item in summary.notices(run).items() for line in _listed(*item, verbose)),
        *_table(run),
        *map(Line, summary.closing_lines(run)),
        *(Line(f"problem: {problem}", "red") for problem in summary.problems(run)),
        *_failing(run),
        Line(summary.verdict(run), "green" if run.passed else "red"),
    ]
    return [Line(visible(text), style) for text, style in lines]


def _failures(run: Run, verbose: bool) -> Iterator[Line]:
    groups = by_behaviour(findings(run.checks, lambda probe: probe.blocks))
    if groups:
        yield Line("failures by behaviour, too permissive first", "title")
    for behaviour, group in groups.items():
        # A law's counterexample is saved under its own name, so each is shown.
        shown = [f for f in group if verbose or f is group[0] or f.check.kind == "law"]
        yield from _group(run, behaviour, shown)
        if rest := [finding.name for finding in group if finding not in shown]:
            yield Line(f"  and {len(rest)} more (-v shows all): {_first_of(rest)}")
            yield Line()


def _failing(run: Run) -> Iterator[Line]:
    """The failures themselves are far above, and a CI page may show only the end of a log."""
    if found := findings(run.checks, lambda probe: probe.blocks):
        yield Line(f"Failing: {_first_of([f'{f.name} ({f.label})' for f in found])}", "red")


def _first_of(names: list[str]) -> str:
    return ", ".join(names[:3]) + (", …" if names[3:] else "")


def _group(run: Run, behaviour: str, shown: list[Finding]) -> Iterator[Line]:
    label = shown[0].label
    yield Line(f"{label.upper()}  {behaviour}", "yellow" if label == "too strict" else "red")
    if words := statement(run, behaviour):
        yield Line(f"  {words}")
    for finding in shown:
        yield from (Line(f"  {line}") for line in described(finding))
        yield Line()


def _tolerated(run: Run, verbose: bool) -> Iterator[Line]:
    standings = ("not gated", "known") if verbose else ("not gated",)
    found = findings(run.checks, lambda probe: probe.standing in standings)
    if not found:
        return
    yield Line("failures that do not fail the run", "title")
    if verbose:
        for behaviour, group in by_behaviour(found).items():
            yield from _group(run, behaviour, group)
    else:
        brief = [f"{f.label}: {f.name}: {call_text(f.probe):.100}" for f in found]
        yield from _listed("Not gated", brief, verbose)


def _listed(title: str, items: list[str], verbose: bool) -> Iterator[Line]:
    yield Line(title, "bold")
    shown = items if verbose or len(items) == _SHOWN + 1 else items[:_SHOWN]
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
