"""How often the reference engine decides as the real release does. See docs/agreement.md."""

import gzip
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

import click

from permspec.adapters import open_engine
from permspec.cache import announce
from permspec.difference import show
from permspec.difference.compare import Comparison, Reply, replies
from permspec.difference.findings import most_varied
from permspec.difference.sources import derived, generated
from permspec.model.calls import DECISIONS, Request
from permspec.strategies.scenario import Family, Scenario, Trial
from permspec.suite.asking import cheapest_order
from permspec.usersettings.found import given_settings
from permspec.workspace import Workspace

ANSWERS_VERSION = 2
TARGET = 0.995
_BATCH = 1_000

Answered = tuple[Request, Reply]


@click.command()
@click.option("--calls", default=20_000, show_default=True, help="In all, or for each file.")
@click.option("--seed", default=0, show_default=True)
@click.option(
    "--settings-dir",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Derive the calls from each .json file in this folder.",
)
@click.option(
    "--answers",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep the calls and the real answers here. If it exists, check against it instead.",
)
@click.option("--show", "shown", default=20, show_default=True, help="Differences to list.")
def main(
    calls: int, seed: int, settings_dir: Path | None, answers: Path | None, shown: int
) -> None:
    """Exits with 1 if under 99.5% agree, or if the reference is ever the more permissive."""
    with Workspace() as workspace:
        if answers and answers.exists():
            announce(f"checking against the answers kept in {answers}")
            scratch, answered = _read(answers)
        else:
            scratch = workspace.root.name
            asked = _ask_release(_requests(settings_dir, seed, calls), workspace)
            answered = list(_keep(asked, scratch, answers) if answers else asked)
        with open_engine("reference") as reference, _renamed(workspace, scratch):
            own = list(replies(reference, workspace, [request for request, _ in answered]))
    pairs = zip(answered, own, strict=True)
    comparisons = [Comparison(_just(asked), real, reply) for (asked, real), reply in pairs]
    for found in most_varied(comparisons)[:shown]:
        click.echo(f"{show.call_line(found)}\n    {show.setup_line(found.request, most=50)}")
    click.echo("\n".join(_figures(comparisons)))
    counts = show.tally(comparisons)
    raise SystemExit(bool(counts["looser"]) or counts["agree"] < TARGET * len(comparisons))


def _just(request: Request) -> Scenario:
    return Family("kept", (), lambda _: Trial(request, None, None, None)).of(())


def _requests(folder: Path | None, seed: int, calls: int) -> list[Request]:
    scenarios = [] if folder else generated(None, seed, calls)
    for index, path in enumerate(sorted(folder.glob("*.json")) if folder else ()):
        stack = given_settings([path])
        for _, error in stack.skipped:
            announce(f"left out {error}")
        if stack.layers:
            scenarios += derived(stack.portable_request(), seed * 1000 + index, calls)
    return [scenario.trial.request for scenario in scenarios]


@contextmanager
def _renamed(workspace: Workspace, name: str) -> Iterator[None]:
    """A rule such as `Bash(*x*)` can match the scratch folder's name, so a replay needs it."""
    original = workspace.root
    workspace.root = original.rename(original.with_name(name))
    try:
        yield
    finally:
        workspace.root = workspace.root.rename(original)


def _ask_release(requests: list[Request], workspace: Workspace) -> Iterator[Answered]:
    with open_engine("claude-code", timeout=60) as release:
        requests = [requests[number] for number in cheapest_order(requests, release)]
        for start in range(0, len(requests), _BATCH):
            batch = requests[start : start + _BATCH]
            yield from zip(batch, replies(release, workspace, batch), strict=True)
            announce(f"asked {start + len(batch):,} of {len(requests):,}")


def _keep(answered: Iterable[Answered], scratch: str, path: Path) -> Iterator[Answered]:
    """The file appears only when it is whole."""
    draft = path.with_name(f"{path.name}.partial")
    with gzip.open(draft, "wt", encoding="utf-8") as file:
        print(json.dumps({"version": ANSWERS_VERSION, "scratch": scratch}), file=file)
        for request, reply in answered:
            print(json.dumps({"request": vars(request), "reply": vars(reply)}), file=file)
            yield request, reply
    draft.replace(path)


def _read(path: Path) -> tuple[str, list[Answered]]:
    """The name of the scratch folder in which the calls were made, and the calls."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        head, *lines = map(json.loads, file)
    if head["version"] != ANSWERS_VERSION:
        raise click.ClickException(f"{path} is not of version {ANSWERS_VERSION}")
    return head["scratch"], [(Request(**row["request"]), Reply(**row["reply"])) for row in lines]


def _figures(comparisons: Sequence[Comparison]) -> Iterator[str]:
    total = len(comparisons) or 1
    inputs = {json.dumps([each.request.tool, each.request.input]) for each in comparisons}
    policies = sum(1 for _ in groupby(comparisons, lambda each: each.request.settings))
    real = [each.baseline.decision for each in comparisons]
    yield show.summary(comparisons)
    yield from show.error_lines(comparisons)
    yield f"agreement: {show.tally(comparisons)['agree'] / total:.2%}"
    yield f"{len(inputs):,} distinct inputs under {policies:,} policies"
    yield "real answers: " + ", ".join(f"{d} {real.count(d) / total:.0%}" for d in DECISIONS)


if __name__ == "__main__":
    main()
