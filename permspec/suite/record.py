"""Chooses the fixed trials and records the pinned release's answers to them.

Run it as `python -m permspec.suite.record`. It asks only what has no answer yet, so it can be
stopped and started again.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import chain
from pathlib import Path

import click

from permspec.engines import open_engine
from permspec.model.calls import DECISIONS, Answer, Decision
from permspec.model.digest import request_digest
from permspec.model.versions import PINNED_RELEASE
from permspec.strategies.cover import combinations_in
from permspec.strategies.draws import any_scenarios, draw
from permspec.strategies.families import FAMILIES
from permspec.strategies.scenario import Feature, Scenario
from permspec.suite import choosing, fixed
from permspec.suite.asking import Asker
from permspec.system.cache import cache_dir


@click.command(help=__doc__)
@click.option("--afresh", is_flag=True, help="Ask every trial again, as after a move of release.")
@click.option("--redraw", is_flag=True, help="Have Hypothesis draw its share anew.")
@click.option("-n", "workers", default=2, help="How many copies of the release answer at once.")
def main(afresh: bool, redraw: bool, workers: int) -> None:
    stored = list(fixed.stored_rows()) if fixed.TRIALS_FILE.exists() else []
    chosen = chain(*map(choosing.covering, FAMILIES), choosing.moved(fixed.families()["case"]))
    covered = list(dict.fromkeys(chosen))
    scenarios = _by_content(covered)
    kept = () if redraw else (_parsed(family, names) for family, names, *_, d, _ in stored if d)
    drawn = _draws(_by_content([s for s in kept if s]), scenarios)

    # Answers go to the cache as they come, so that a stop loses none.
    progress = cache_dir() / f"recording-{PINNED_RELEASE}.jsonl"
    answers: dict[str, Decision] = {} if afresh else {row[2]: row[3] for row in stored}
    if progress.exists():
        answers |= dict(map(json.loads, progress.read_text().splitlines()))
    everything = sorted((scenarios | drawn).items(), key=lambda item: item[0])
    wanted = [item for item in everything if item[0] not in answers]
    answers |= _ask_release(wanted, progress, workers)
    if unanswered := [str(scenario) for key, scenario in everything if key not in answers]:
        raise click.ClickException("no decision for:\n" + "\n".join(unanswered))

    quick = choosing.quick_subset(covered)
    # Some scenarios make the same request. All are kept, since each covers its own features.
    keyed = [(request_digest(s.trial.request), s) for s in (*covered, *drawn.values())]
    keyed.sort(key=lambda item: (item[0], len(item[1].features)))
    trials = [fixed.FixedTrial(s, key, answers[key], key in drawn, s in quick) for key, s in keyed]
    generated = [scenario for _, scenario in keyed if scenario.family in FAMILIES]
    valid = {"pairs": combinations_in(generated, 2), "triples": combinations_in(generated, 3)}
    fixed.TRIALS_FILE.write_bytes(fixed.dump_trials(trials, valid))
    progress.unlink(missing_ok=True)
    click.echo(f"{len(everything):,} trials, {len(drawn):,} of them drawn, {len(quick):,} quick")


def _by_content(scenarios: Sequence[Scenario]) -> dict[str, Scenario]:
    """Of scenarios that make the same request, the one with the fewest features."""
    found: dict[str, Scenario] = {}
    for scenario in sorted(scenarios, key=lambda scenario: len(scenario.features)):
        found.setdefault(request_digest(scenario.trial.request), scenario)
    return found


def _parsed(name: str, features: Sequence[str]) -> Scenario | None:
    """None if a change of the dimensions has made it invalid."""
    try:
        scenario = fixed.families()[name].of(map(Feature.parse, features))
        return scenario if scenario.is_valid and scenario.trial else None
    except KeyError:
        return None


def _draws(kept: dict[str, Scenario], covered: dict[str, Scenario]) -> dict[str, Scenario]:
    drawn = {key: scenario for key, scenario in kept.items() if key not in covered}
    while (lacking := choosing.RECORDED_DRAWS - len(drawn)) > 0:
        fresh = _by_content(draw(any_scenarios(), lacking + 20, f"recorded-{len(drawn)}"))
        drawn |= {key: scenario for key, scenario in fresh.items() if key not in covered}
    return drawn


def _ask_release(
    wanted: Sequence[tuple[str, Scenario]], progress: Path, workers: int
) -> Iterator[tuple[str, Decision]]:
    with ExitStack() as stack:
        releases = (open_engine("claude-code", timeout=60) for _ in range(workers))
        asker = stack.enter_context(Asker(list(map(stack.enter_context, releases))))
        for batch in asker.batches([scenario.trial.request for _, scenario in wanted]):
            with progress.open("a") as file:
                for index, _, answer in batch:
                    key, scenario = wanted[index]
                    if isinstance(answer, Answer) and answer.decision in DECISIONS:
                        print(json.dumps([key, answer.decision]), file=file)
                        yield key, answer.decision
                    else:
                        click.echo(f"{scenario}: {answer}", err=True)
            click.echo(f"{asker.calls:,} of {len(wanted):,}", err=True)


if __name__ == "__main__":
    main()
