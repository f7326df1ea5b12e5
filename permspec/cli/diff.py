"""`permspec diff`: search for calls on which two engines differ."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from permspec.adapters import open_engine
from permspec.cache import announce, keep_hypothesis_out_of_the_project
from permspec.casefile import dump_cases
from permspec.difference import show
from permspec.difference.compare import Comparison, Pair
from permspec.difference.findings import Findings, most_varied
from permspec.difference.sources import derived, generated
from permspec.files import write_atomically
from permspec.model.calls import MODES, Request
from permspec.model.engine import DEFAULT_TIMEOUT
from permspec.model.errors import PermspecError
from permspec.strategies.scenario import Scenario
from permspec.suite.smoke import smoke_test
from permspec.usersettings.found import find_settings, given_settings
from permspec.workspace import Workspace

JSON_VERSION = 1


@click.command("diff")
@click.argument("specs", nargs=2, metavar="SPEC SPEC")
@click.option("--budget", type=click.IntRange(1), default=2000, show_default=True, help="Calls.")
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--settings",
    "files",
    type=click.Path(path_type=Path),
    multiple=True,
    help="Derive the calls from this file's rules. Repeatable.",
)
@click.option(
    "--own-settings/--no-own-settings",
    "own",
    default=None,
    help="Derive the calls from your own settings. [default: for two Claude Code releases]",
)
@click.option("--mode", type=click.Choice(MODES), help="Make every call in this mode.")
@click.option(
    "--shrink",
    "most",
    type=click.IntRange(0),
    default=20,
    show_default=True,
    help="Differences to shrink and save.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="permspec-differences",
    show_default=True,
    help="The folder for the saved cases.",
)
@click.option("--engine-timeout", "timeout", default=DEFAULT_TIMEOUT, metavar="SECONDS")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
def command(
    specs: tuple[str, str],
    budget: int,
    seed: int,
    files: tuple[Path, ...],
    own: bool | None,
    mode: str | None,
    most: int,
    out: Path,
    timeout: float,
    as_json: bool,
) -> None:
    """Search for calls on which two engines differ. Exits with 1 if there is one.

    One engine is the baseline, whose answers the saved cases expect: Claude Code if it is one
    of the two, or else the reference, or else the first.
    """
    keep_hypothesis_out_of_the_project()
    old, new = sorted(specs, key=lambda spec: (not _is_release(spec), spec != "reference"))
    setup = _own_setup(files, own, _is_release(new))
    with (
        open_engine(old, timeout=timeout) as baseline,
        open_engine(new, timeout=timeout) as candidate,
        Workspace() as workspace,
        _progress() as progress,
    ):
        smoke_test(baseline, workspace)
        smoke_test(candidate, workspace)
        pair = Pair(baseline, candidate, workspace)
        if setup is None:
            scenarios = generated(pair.capabilities, seed, budget, mode)
        else:
            scenarios = derived(replace(setup, mode=mode or setup.mode), seed, budget)
        comparisons = _search(pair, scenarios, progress)
        differences = most_varied(comparisons)
        findings, saved = Findings(pair), {}
        for found in progress.track(differences[:most], description="Shrinking"):
            if finding := findings.add(found):
                path = out / f"{finding.case.id}.yaml"
                write_atomically(path, dump_cases([finding.case]))
                saved[path] = finding.comparison

    result = show.Result(old, new, seed, comparisons, differences, saved, findings.unconfirmed)
    if as_json:
        click.echo(json.dumps({"version": JSON_VERSION, **result.to_json()}, indent=2))
    else:
        click.echo("\n".join(result.lines(every_call=setup is not None)))
    if differences:
        raise SystemExit(1)
    counts = show.tally(comparisons)
    if not counts["agree"]:
        raise PermspecError("no call got a decision from both engines, so nothing was compared")


def _is_release(spec: str) -> bool:
    return spec.replace("@", ":").partition(":")[0] == "claude-code"


def _own_setup(files: tuple[Path, ...], own: bool | None, two_releases: bool) -> Request | None:
    if files and own:
        raise click.UsageError("give --settings or --own-settings, not both")
    if not (files or own or (own is None and two_releases)):
        return None
    settings = given_settings(files) if files else find_settings()
    settings.require_readable()
    setup = replace(settings.portable_request(), trusted=True)
    if not any(setup.rules()):
        if files or own:
            raise PermspecError("the settings hold no rule to derive calls from")
        return None
    announce(f"deriving calls from {', '.join(str(file.path) for _, file in settings.layers)}")
    return setup


def _progress() -> Progress:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, disable=not console.is_terminal, transient=True)


def _search(pair: Pair, scenarios: Sequence[Scenario], progress: Progress) -> list[Comparison]:
    comparisons: list[Comparison] = []
    task = progress.add_task("Comparing", total=len(scenarios))
    for batch in pair.batches(scenarios):
        comparisons += batch
        progress.update(task, completed=len(comparisons))
    return comparisons
