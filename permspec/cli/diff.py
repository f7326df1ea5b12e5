"""`permspec diff`: search for calls on which two engines differ."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from permspec.casefile import dump_cases
from permspec.cli.help import engine_timeout, epilog
from permspec.difference import show, show_change
from permspec.difference.compare import Agreement, Comparison, Pair
from permspec.difference.shrinking import Shrinker, most_varied
from permspec.difference.sources import derived, generated, given
from permspec.engines import open_engine
from permspec.engines.workspace import Workspace
from permspec.model.calls import MODES, Request
from permspec.model.errors import PermspecError
from permspec.model.text import counted, visible
from permspec.settings.change import compare_sides
from permspec.settings.change.compare import Effects
from permspec.settings.change.sides import read_sides
from permspec.settings.decider import Decider
from permspec.settings.examples import Call
from permspec.settings.found import find_settings, given_settings, scoped
from permspec.settings.history import History, read_calls
from permspec.settings.stack import Stack
from permspec.strategies.scenario import Scenario
from permspec.suite.smoke import smoke_test
from permspec.system.cache import announce, hypothesis_storage
from permspec.system.files import write_atomically
from permspec.system.progress import progress_bar

JSON_VERSION = 1

_BUDGET = 2000
_TO_COMPARE_FILES = "to compare two settings files, use --before OLD --after NEW"


@click.command(
    "diff",
    epilog=epilog(
        "diff --before origin/main",
        "diff claude-code claude-code@latest",
        "diff claude-code exec:./my-engine --budget 5000",
        specs=True,
    ),
)
@click.argument("specs", nargs=-1, metavar="[SPEC SPEC]")
@click.option("--before", multiple=True, metavar="FILE|REVISION", help="The settings as they were.")
@click.option(
    "--after",
    multiple=True,
    metavar="FILE|REVISION",
    help="The changed settings. [default: .claude/settings.json]",
)
@click.option(
    "--calls",
    type=click.Path(path_type=Path),
    multiple=True,
    help="Compare the calls of these JSON lines, session transcripts or folders of them.",
)
@click.option("--run-hooks", is_flag=True, help="Start the settings' own command hooks.")
@click.option("--permissive-only", is_flag=True, help="Do not fail on what only got stricter.")
@click.option(
    "--markdown",
    type=click.Path(dir_okay=False, path_type=Path),
    help="With --before: write a summary for a CI job.",
)
@click.option(
    "--budget",
    type=click.IntRange(1),
    help=f"The most calls to compare. [default: {_BUDGET} for engines]",
)
@click.option(
    "--seed", type=int, default=0, show_default=True, help="The same seed gives the same calls."
)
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
@engine_timeout
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
def command(
    specs: tuple[str, ...],
    before: tuple[str, ...],
    after: tuple[str, ...],
    calls: tuple[Path, ...],
    run_hooks: bool,
    permissive_only: bool,
    markdown: Path | None,
    budget: int | None,
    seed: int,
    files: tuple[Path, ...],
    own: bool | None,
    mode: str | None,
    most: int,
    out: Path,
    timeout: float,
    as_json: bool,
) -> None:
    """Find calls on which two engines, or two versions of settings, differ. Exits with 1 if any.

    The saved cases expect the answers of Claude Code if it is one of the two engines, or else
    those of the reference, or else those of the first.
    """
    history = read_calls(calls) if calls else None
    if before or after:
        if specs or own or not before:
            raise click.UsageError("give --before, and no engine or --own-settings beside it")
        sides = read_sides(before, after, files)
        effects = compare_sides(
            sides, mode=mode, budget=budget, history=history, run_hooks=run_hooks
        )
        _report_change(effects, markdown, permissive_only=permissive_only, as_json=as_json)
        return
    _require_two_engines(specs, files, markdown)
    os.environ.update(hypothesis_storage())
    old, new = sorted(specs, key=lambda spec: (not _is_release(spec), spec != "reference"))
    needs_settings = bool(history or run_hooks)
    settings = _own_settings(files, own, _is_release(new), needs_settings)
    setup = replace(settings.portable_request(), trusted=True) if settings else None
    hooks = Decider(settings, setup, Path.cwd()) if settings and setup and run_hooks else None
    with (
        open_engine(old, timeout=timeout) as baseline,
        open_engine(new, timeout=timeout) as candidate,
        Workspace() as workspace,
    ):
        smoke_test(baseline, workspace)
        smoke_test(candidate, workspace)
        pair = Pair(baseline, candidate, workspace, hooks.hooks if hooks else None)
        if setup is None:
            scenarios = generated(pair.capabilities, seed, budget or _BUDGET, mode)
        else:
            scenarios = _own_calls(replace(setup, mode=mode or setup.mode), history, seed, budget)
        comparisons = _search(pair, scenarios)
        differences = most_varied(comparisons)
        shrinker, saved = Shrinker(pair), {}
        with progress_bar("Shrinking", len(differences[:most])) as advance:
            for found in differences[:most]:
                if difference := shrinker.add(found):
                    path = out / f"{difference.case.id}.yaml"
                    write_atomically(path, dump_cases([difference.case]))
                    saved[path] = difference.comparison
                advance(1)

    result = show.Result(old, new, seed, comparisons, differences, saved, shrinker.unconfirmed)
    if as_json:
        click.echo(json.dumps({"version": JSON_VERSION, **result.to_json()}, indent=2))
    else:
        click.echo("\n".join(result.lines(every_call=setup is not None)))
    for note in (*(hooks.hook_troubles() if hooks else ()), *(history.notes if history else ())):
        announce(visible(note))
    _exit_unless_alike(comparisons, permissive_only=permissive_only, each_counts=bool(history))


def _exit_unless_alike(
    comparisons: Sequence[Comparison], *, permissive_only: bool, each_counts: bool
) -> None:
    counts = show.tally(comparisons)
    failing: list[Agreement] = ["looser"] if permissive_only else ["looser", "stricter"]
    guessed = [one for one in comparisons if one.guessed_outcome]
    if guessed:
        calls = counted(len(guessed), "call")
        announce(f"{calls} got only a guess; compare with the engine claude-code")
    if any(counts[outcome] for outcome in failing):
        raise SystemExit(1)
    if guessed and each_counts:
        raise PermspecError("not all of --calls could be compared")
    if doubtful := [one for one in guessed if one.guessed_outcome in failing]:
        call = visible(str(Call(doubtful[0].request.tool, doubtful[0].request.input)))
        raise PermspecError(f"the engines may differ on {len(doubtful):,} of those, such as {call}")
    if not counts["agree"] and not counts["stricter"]:
        raise PermspecError("no call got a decision from both engines, so nothing was compared")


def _report_change(
    effects: Effects, markdown: Path | None, *, permissive_only: bool, as_json: bool
) -> None:
    if markdown:
        write_atomically(markdown, show_change.markdown(effects))
    if as_json:
        click.echo(json.dumps(show_change.document(effects), indent=2))
    else:
        click.echo("\n".join(map(visible, show_change.lines(effects))))
    may_loosen = effects.going(looser=True) or any(not e.only_restricts for e in effects.unjudged)
    if may_loosen or (not permissive_only and (effects.changes or effects.unjudged)):
        raise SystemExit(1)
    if effects.gaps:
        raise PermspecError(f"the search cannot vouch for this change: {visible(effects.gaps[0])}")


def _require_two_engines(
    specs: Sequence[str], files: Sequence[Path], markdown: Path | None
) -> None:
    scopes = [scope for scope, _ in map(scoped, files) if scope != "managed"]
    if files[1:] and (len(set(specs)) < 2 or len(set(scopes)) < len(scopes)):
        raise click.UsageError(f"--settings files are joined, not compared; {_TO_COMPARE_FILES}")
    if len(specs) != 2 or any(spec.endswith(".json") and ":" not in spec for spec in specs):
        raise click.UsageError(f"name two engines; {_TO_COMPARE_FILES}")
    if markdown:
        raise click.UsageError("--markdown goes with --before")


def _own_calls(
    setup: Request, history: History | None, seed: int, budget: int | None
) -> list[Scenario]:
    if history:
        scenarios = given(setup, [call for call, _ in history])
        needed, scenarios = len(scenarios), scenarios[:budget]
    else:
        needed, scenarios = derived(setup, seed, budget or _BUDGET)
    if needed > len(scenarios):
        announce(f"the budget is too small: give --budget {needed} to try each rule and call")
    return scenarios


def _is_release(spec: str) -> bool:
    return spec.replace("@", ":").partition(":")[0] == "claude-code"


def _own_settings(
    files: tuple[Path, ...], own: bool | None, two_releases: bool, is_needed: bool
) -> Stack | None:
    if files and own:
        raise click.UsageError("give --settings or --own-settings, not both")
    if is_needed and own is False and not files:
        raise click.UsageError("--calls and --run-hooks need your settings, or --settings")
    if not (files or own or is_needed or (own is None and two_releases)):
        return None
    settings = given_settings(files) if files else find_settings()
    settings.require_readable()
    if not is_needed and not any(settings.entries()):
        if files or own:
            raise PermspecError("the settings hold no rule to derive calls from")
        return None
    announce(f"using {', '.join(str(file.path) for _, file in settings.layers) or 'no settings'}")
    return settings


def _search(pair: Pair, scenarios: Sequence[Scenario]) -> list[Comparison]:
    comparisons: list[Comparison] = []
    with progress_bar("Comparing", len(scenarios)) as advance:
        for batch in pair.batches(scenarios):
            comparisons += batch
            advance(len(batch))
    return comparisons
