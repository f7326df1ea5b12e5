"""How often the reference engine decides as the real release does. See docs/evidence.md."""

import gzip
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import click

from benchmarks.written_commands import written_calls
from permspec.difference import show
from permspec.difference.compare import Comparison, Side, replies
from permspec.difference.shrinking import most_varied
from permspec.difference.sources import derived, generated
from permspec.engines import open_engine
from permspec.engines.workspace import Workspace
from permspec.model.calls import DECISIONS, Request
from permspec.settings.found import given_settings
from permspec.strategies.scenario import Family, Scenario, Trial
from permspec.suite.asking import cheapest_order
from permspec.system.cache import announce
from permspec.system.yamlfile import read_yaml

ANSWERS_VERSION = 3
SURE_OF_GENERATED, SURE_OF_EVERYDAY = 0.90, 0.99
EVERYDAY_COMMANDS = Path(__file__).with_name("everyday-commands.yaml")
_BATCH = 1_000

Answered = tuple[Request, Side]


@click.command()
@click.option("--calls", default=20_000, show_default=True, help="In all, or for each file.")
@click.option("--seed", default=0, show_default=True)
@click.option(
    "--settings-dir",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Derive the calls from each .json file in this folder.",
)
@click.option(
    "--commands-dir",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Take the commands from the scripts and manuals in this folder.",
)
@click.option(
    "--answers",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep the calls and the real answers here. If it exists, check against it instead.",
)
@click.option("--everyday", is_flag=True, help="With --settings-dir: an agent's usual commands.")
@click.option("--show", "shown", default=20, show_default=True, help="Differences to list.")
def main(
    calls: int,
    seed: int,
    settings_dir: Path | None,
    commands_dir: Path | None,
    answers: Path | None,
    everyday: bool,
    shown: int,
) -> None:
    """Exits with 1 if a sure answer differs, or if too few are sure."""
    if commands_dir and settings_dir:
        raise click.UsageError("--commands-dir brings settings of its own")
    with Workspace() as workspace:
        if answers and answers.exists():
            announce(f"checking against the answers kept in {answers}")
            answered = _read(answers)
        else:
            requests = (
                written_calls(commands_dir, seed, calls)
                if commands_dir
                else _requests(settings_dir, seed, calls, everyday)
            )
            asked = _ask_release(requests, workspace)
            answered = list(_keep(asked, answers) if answers else asked)
        with open_engine("reference") as reference:
            own = list(replies(reference, workspace, [request for request, _ in answered]))
    pairs = zip(answered, own, strict=True)
    comparisons = [Comparison(_just(asked), real, reply) for (asked, real), reply in pairs]
    sure = [each for each in comparisons if not each.candidate.unsure]
    for found in most_varied(sure)[:shown]:
        click.echo(f"{show.call_line(found)}\n    {show.setup_line(found.request, most=50)}")
    click.echo("\n".join(_figures(comparisons)))
    differing = sum(each.differs for each in sure)
    click.echo(f"sure: {len(sure):,} ({len(sure) / len(comparisons):.2%}); {differing} differ")
    target = SURE_OF_EVERYDAY if settings_dir else SURE_OF_GENERATED
    raise SystemExit(bool(differing) or len(sure) < target * len(comparisons))


def _just(request: Request) -> Scenario:
    return Family("kept", (), lambda _: Trial(request, None, None, None)).of(())


def _requests(folder: Path | None, seed: int, calls: int, everyday: bool = False) -> list[Request]:
    scenarios = [] if folder else generated(None, seed, calls)
    for index, path in enumerate(sorted(folder.glob("*.json")) if folder else ()):
        stack = given_settings([path])
        for _, error in stack.skipped:
            announce(f"left out {error}")
        if stack.layers and everyday:
            setup = replace(stack.portable_request(), tool="Bash")
            commands = read_yaml(EVERYDAY_COMMANDS).data
            scenarios += [_just(replace(setup, input={"command": text})) for text in commands]
        elif stack.layers:
            scenarios += derived(stack.portable_request(), seed * 1000 + index, calls)[1]
    return [scenario.trial.request for scenario in scenarios]


def _ask_release(requests: list[Request], workspace: Workspace) -> Iterator[Answered]:
    with open_engine("claude-code", timeout=60) as release:
        requests = [requests[number] for number in cheapest_order(requests, release)]
        for start in range(0, len(requests), _BATCH):
            batch = requests[start : start + _BATCH]
            yield from zip(batch, replies(release, workspace, batch), strict=True)
            announce(f"asked {start + len(batch):,} of {len(requests):,}")


def _keep(answered: Iterable[Answered], path: Path) -> Iterator[Answered]:
    """The file appears only when it is whole."""
    draft = path.with_name(f"{path.name}.partial")
    with gzip.open(draft, "wt", encoding="utf-8") as file:
        print(json.dumps({"version": ANSWERS_VERSION}), file=file)
        for request, reply in answered:
            print(json.dumps({"request": vars(request), "reply": vars(reply)}), file=file)
            yield request, reply
    draft.replace(path)


def _read(path: Path) -> list[Answered]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        head, *lines = map(json.loads, file)
    if head["version"] != ANSWERS_VERSION:
        raise click.ClickException(f"{path} is not of version {ANSWERS_VERSION}")
    return [(Request(**row["request"]), Side(**row["reply"])) for row in lines]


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
