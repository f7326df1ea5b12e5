"""Runs the cases on old releases of Claude Code, and writes the tables of reports/history.md."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from benchmarks.pages import REPORTS, fill, table
from benchmarks.releases.cases import CaseResult, run_cases
from benchmarks.releases.changes import Change, Flip, flips, in_first_setup, load_changes
from benchmarks.releases.remembered import RememberedRelease
from permspec import PINNED_RELEASE
from permspec.casefile import bundled_cases
from permspec.engines.claude_code.install import version_key
from permspec.engines.workspace import Workspace
from permspec.model.cases import Case
from permspec.report.markdown_text import markdown_code
from permspec.system.cache import announce
from permspec.system.yamlfile import read_yaml

SURVEYED = (
    *("2.1.0", "2.1.113", "2.1.136", "2.1.160", "2.1.178", "2.1.214"),
    *("2.1.246", "2.1.257", "2.1.269", "2.1.282", "2.1.309", "2.1.319", PINNED_RELEASE),
)
SURVEY = Path(__file__).parent / "releases" / "survey.yaml"
CASES_PER_SAVE = 20

Results = dict[str, CaseResult]


@click.command()
@click.option(
    "--answers",
    type=click.Path(file_okay=False, path_type=Path),
    default=".permspec/history",
    show_default=True,
    help="Where answers are kept. Only calls that are not there are asked.",
)
@click.option("--whole", is_flag=True, help="Survey all the cases, not those of survey.yaml.")
def main(answers: Path, whole: bool) -> None:
    changes, surveyed = load_changes(), surveyed_cases(whole)
    wanted = {release: {case.id: case for case in surveyed} for release in SURVEYED}
    for change in changes:
        for release in (change.before, change.release):
            wanted[release] = {case.id: case for case in change.cases} | wanted.get(release, {})
    results = {
        release: run_on(release, list(wanted[release].values()), answers)
        for release in sorted(wanted, key=version_key, reverse=True)
    }
    fill(
        REPORTS / "history.md",
        survey=survey(surveyed, results),
        changes=change_tables(changes, results),
    )


def surveyed_cases(whole: bool) -> list[Case]:
    confirmed = {case.id: case for case in bundled_cases() if not case.unconfirmed}
    if whole:
        return list(confirmed.values())
    return [in_first_setup(confirmed[id]) for id in read_yaml(SURVEY).data["cases"]]


def run_on(release: str, cases: list[Case], answers: Path) -> Results:
    announce(f"{release}: {len(cases)} cases")
    results = []
    with Workspace() as workspace, RememberedRelease(release, workspace, answers) as engine:
        for start in range(0, len(cases), CASES_PER_SAVE):
            results += run_cases(engine, workspace, cases[start : start + CASES_PER_SAVE])
    return {result.case.id: result for result in results}


def survey(cases: Sequence[Case], results: dict[str, Results]) -> str:
    total = sum(len(case.probes) for case in cases)
    rows = []
    for release in SURVEYED:
        own = [results[release][case.id] for case in cases]
        counts = Counter(probe.direction or probe.outcome for r in own for probe in r.probes)
        looser = Counter(
            r.case.area for r in own for probe in r.probes if probe.direction == "too permissive"
        )
        areas = ", ".join(f"{area} {count}" for area, count in looser.most_common())
        errors = counts["crash"] + counts["timeout"]
        row = counts["too permissive"], counts["too strict"], errors, counts["unsupported"]
        rows.append((release, f"{counts['pass']}/{total}", *row, areas))
    head = ("Release", "Passed", "Too permissive", "Too strict", "Error", "Skipped")
    behaviours = len({case.behaviour for case in cases})
    scope = f"{len(cases)} cases of {behaviours} behaviours, with {total} probes."
    return f"{scope}\n\n{table((*head, 'Too permissive, by area'), rows)}"


def change_tables(changes: Sequence[Change], results: dict[str, Results]) -> str:
    flipped, unmoved = [], []
    for change in changes:
        sides = (results[release] for release in (change.before, change.release))
        found = list(flips(*([side[case.id] for case in change.cases] for side in sides)))
        pair = f"{change.before} → {change.release}"
        if found:
            flipped.append((pair, change.change, len(found), example(found)))
        else:
            unmoved.append((pair, change.change, change.cause or "Not known."))
    parts = [
        f"{len(flipped)} of {len(changes)} changes flip a case.",
        table(("Releases", "Change", "Probes flipped", "For example"), flipped),
    ]
    if unmoved:
        parts += ["These flip none:", table(("Releases", "Change", "Cause"), unmoved)]
    return "\n\n".join(parts)


def example(found: Sequence[Flip]) -> str:
    flip = min(found, key=lambda flip: "/control" in flip.probe)
    return f"{markdown_code(flip.probe)}: {flip.before} → {flip.after}"


if __name__ == "__main__":
    main()
