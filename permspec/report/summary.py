"""The parts of a summary that the terminal and Markdown share."""

from permspec.model.records import Run
from permspec.report.findings import findings
from permspec.report.tallies import Tally, by_area, coverage, skip_reasons, tally
from permspec.text import counted

COLUMNS = ("area", "passed", "too permissive", "too strict", "errors", "skipped")


def table_rows(run: Run) -> list[tuple[str, ...]]:
    scores = tally(run.checks)
    rows = {area: tally(checks).promised for area, checks in by_area(run.checks).items()}
    rows = {area: counts for area, counts in rows.items() if counts.total}
    totals = {"all areas": scores.promised} if len(rows) > 1 else {}
    totals |= {"observed tier": scores.observed, "law checks": scores.laws}
    return [row(name, counts) for name, counts in (*rows.items(), *totals.items()) if counts.total]


def row(name: str, counts: Tally) -> tuple[str, ...]:
    others = (counts.permissive, counts.strict, counts.error, counts.skipped)
    return name, counts.score, *(str(count or "-") for count in others)


def problems(run: Run) -> list[str]:
    return [*run.problems, *(entry for check in run.checks for entry in check.stale)]


def notices(run: Run) -> dict[str, list[str]]:
    """What fails nothing, but bears on how the result should be read."""
    disagreements = findings(run.checks, lambda probe: probe.docs_say is not None)
    skips = skip_reasons(run)
    lists = {
        "Known deviations of Claude Code from a law": [
            f"{check.id}: {description} ({counted(count, 'wrong answer')} excused)"
            for check in run.checks
            for description, count in check.deviations.items()
        ],
        "Documentation and release disagree; the release decides": sorted(
            f"{f.name}: documented {f.probe.docs_say}, released {f.probe.expected}"
            for f in disagreements
        ),
        f"Skipped: {sum(count for _, count in skips)}": [f"{n} {reason}" for reason, n in skips],
        "Caveats": [f"{check.id}: {remark}" for check in run.checks for remark in check.remarks],
    }
    return {title: lines for title, lines in lists.items() if lines}


def closing_lines(run: Run) -> list[str]:
    lines = []
    if run.behaviours:
        covered = coverage(run)
        rest = covered.total - covered.checked - covered.excluded
        lines.append(
            f"Behaviours: {covered.checked} of {covered.total} checked, of which"
            f" {covered.conforming} conform; {covered.excluded} show in no decision;"
            f" {rest} skipped or not selected."
        )
    if trials := sum(check.trials or 0 for check in run.checks):
        lines.append(f"Laws: {counted(trials, 'trial')}, seed {run.seed}, profile {run.profile}.")
    return lines


def verdict(run: Run) -> str:
    """One sentence. An engine with accepted failures passes the gate, but does not conform."""
    count = {
        standing: len(findings(run.checks, lambda probe: probe.standing == standing))  # noqa: B023
        for standing in ("new", "changed", "known", "not gated")
    }
    parts = [
        (count["new"], counted(count["new"], "failure")),
        (count["changed"], f"{count['changed']} changed from the baseline"),
        (len(problems(run)), counted(len(problems(run)), "problem")),
        (count["known"], f"{count['known']} known in the baseline"),
        (count["not gated"], f"{count['not gated']} not gated"),
    ]
    details = [text for number, text in parts if number] or ["no failures"]
    scope = " (part of the suite)" if run.partial else ""
    outcome = "PASSED" if run.passed else "FAILED"
    return f"{outcome} against Claude Code {run.release}{scope}: {', '.join(details)}."
