"""The parts of a summary that the terminal and Markdown share."""

from collections import Counter

from permspec.model.records import BLOCKING, Effort, Run
from permspec.model.text import counted
from permspec.report.causes import CHANGES
from permspec.report.failures import named_probes
from permspec.report.tallies import Tally, by_area, coverage, skip_reasons, tally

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


def notices(run: Run) -> dict[str, list[str]]:
    """What fails nothing, but bears on how the result should be read."""
    disagreements = named_probes(run.checks, lambda probe: probe.docs_say is not None)
    skips = skip_reasons(run)
    excused = sorted({description for check in run.checks for description in check.deviations})
    lists = {
        "Answers that break a law as Claude Code itself does, and so pass": excused,
        "Documentation and release disagree; the release decides": sorted(
            f"{f.name}: documented {f.probe.docs_say}, released {f.probe.expected}"
            for f in disagreements
        ),
        f"Skipped: {sum(count for _, count in skips)}": [f"{n} {reason}" for reason, n in skips],
        "Caveats": [f"{check.id}: {remark}" for check in run.checks for remark in check.remarks],
    }
    return {title: lines for title, lines in lists.items() if lines}


def closing_lines(run: Run) -> list[str]:
    lines, effort = [], run.effort or Effort()
    if run.behaviours:
        covered = coverage(run)
        rest = covered.total - covered.checked - covered.excluded
        lines.append(
            f"Behaviours: {covered.checked} of {covered.total} checked, of which"
            f" {covered.conforming} conform; {covered.excluded} have no case;"
            f" {rest} skipped or not selected."
        )
    if effort.fixed_trials:
        lines.append(
            f"Calls: {counted(effort.probes, 'probe')},"
            f" {counted(effort.fixed_trials, 'fixed trial')},"
            f" {effort.drawn_trials:,} drawn with seed {run.seed},"
            f" {effort.finding_causes:,} to find causes."
        )
    if effort.valid_pairs:
        lines.append(
            f"Features tried together: {effort.pairs:,} of {effort.valid_pairs:,} pairs,"
            f" {effort.triples:,} of {effort.valid_triples:,} triples."
        )
    if effort.hook_decided is not None:
        calls = effort.probes + effort.fixed_trials + effort.drawn_trials
        lines.append(f"The hook decided {effort.hook_decided:,} of {counted(calls, 'call')}.")
    return lines


def verdict(run: Run) -> str:
    """One sentence. An engine with accepted failures passes the gate, but does not conform."""

    def causes(*standings: str) -> int:
        return sum(cause.standing in standings for cause in run.causes)

    changed = Counter[str]()
    for change in run.changes:
        changed[change.kind] += change.count
    parts = [
        (causes(*BLOCKING), counted(causes(*BLOCKING), "cause") + " of failure"),
        *((count, f"{counted(count, 'answer')} {CHANGES[k]}") for k, count in changed.items()),
        (len(run.problems), counted(len(run.problems), "problem")),
        (causes("known"), counted(causes("known"), "cause") + " known in the baseline"),
        (causes("not gated"), counted(causes("not gated"), "cause") + " not gated"),
    ]
    details = [text for number, text in parts if number] or ["no failures"]
    scope = " (part of the suite)" if run.partial else ""
    outcome = "PASSED" if run.passed else "FAILED"
    return f"{outcome} {_judged(run)}{scope}: {', '.join(details)}."


def _judged(run: Run) -> str:
    """In a user's own cases it is the user who says what is right, and no release need run."""
    if run.behaviours:
        return f"against Claude Code {run.release}"
    if run.engine.spec.strip() == "reference":
        return "on the reference engine, which is a model of Claude Code"
    return f"on {run.engine.title}"
