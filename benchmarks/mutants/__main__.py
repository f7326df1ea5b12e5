"""Mutates agentperm, and counts the mutants that fail the gate under its baseline.

A mutant counts if it changes a decision on a larger set of calls, drawn apart from the suite's.
It needs Python 3.12, as agentperm does.
"""

import gc
import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

import permspec
from benchmarks.mutants.agentperm import DECISION_CODE, Agentperm, Line, lines_of, message_of
from benchmarks.mutants.source import Mutant, mutants_of
from permspec.difference.sources import generated
from permspec.model.calls import Request
from permspec.strategies.cover import Cover
from permspec.strategies.families import FAMILIES
from permspec.suite.asking import Asker
from permspec.suite.choice import choose
from permspec.suite.examining import Examiner
from permspec.suite.fitting import fitted
from permspec.suite.options import Options
from permspec.suite.plan import make_plan
from permspec.system.cache import announce

_SHARES = {"command": 0.72, "file": 0.12}
_OF_ANOTHER_FAMILY = 0.01
_OF_REAL_PROGRAMS = 0.1


class Calls:
    """Knows which calls run each mutant's lines, and what the hook said to them."""

    def __init__(
        self, engine: Agentperm, asker: Asker, requests: Sequence[Request], watched: set[Line]
    ) -> None:
        self._engine = engine
        alike: dict[str, list[int]] = {}
        for number, request in enumerate(requests):
            seen = asker.workspace.place(replace(request, files={}, links={}, git={}, mcp={}))
            alike.setdefault(json.dumps(message_of(seen)), []).append(number)
        self._numbers, self._messages = list(alike.values()), list(map(json.loads, alike))
        self._said: list[object] = []
        self._running: dict[Line, list[int]] = {line: [] for line in watched}
        for at, (said, lines) in enumerate(engine.lines_run(self._messages, watched)):
            self._said.append(said)
            for line in lines:
                self._running[line].append(at)

    def any_changed(self, mutant: Mutant, shows: Callable[[int], bool]) -> bool:
        """`shows` is asked of each call to which the mutant says something else."""
        for at in sorted({at for line in lines_of(mutant) for at in self._running[line]}):
            if self._engine.says(self._messages[at]) != self._said[at] and any(
                map(shows, self._numbers[at])
            ):
                return True
        return False


def larger_set(declared: frozenset[str] | None, count: int, seed: int) -> Iterator[Request]:
    """Mixed scenarios of every family, and the real programs of `permspec diff`."""
    for family in FAMILIES:
        share = _SHARES.get(family.name, _OF_ANOTHER_FAMILY)
        for scenario in Cover(family, lambda _: False, f"apart {seed}").mixed(int(count * share)):
            if fit := fitted(scenario, declared):
                yield fit.trial.request
    yield from (s.trial.request for s in generated(declared, seed, int(count * _OF_REAL_PROGRAMS)))


@click.command(help=__doc__)
@click.option("--mutants", "count", default=200, show_default=True, help="A random sample.")
@click.option("--times", default=10.0, show_default=True, help="How much larger the other set is.")
@click.option("--seed", default=0, show_default=True)
def main(count: int, times: float, seed: int) -> None:
    with TemporaryDirectory() as home, Agentperm(home) as engine, Asker([engine]) as asker:
        gc.disable()  # a collection of millions of objects would look like a hang
        baseline = Path(home, "baseline.yaml")
        permspec.run(engine, baseline=baseline, update_baseline=True)
        plan = make_plan(Options(baseline=baseline))
        choice, examiner = choose(plan, engine.capabilities, None), Examiner(plan, asker)
        fixed = [c for c in (*choice.probes, *choice.fixed) if not c.probe.relation]
        fixed = [call for call in fixed if not engine.why_skipped(call.probe.request)]

        every = (m for name in DECISION_CODE for m in mutants_of(engine.folder / name))
        mutants = [mutant for mutant in every if not mutant.is_in_signature]
        sample = Random(seed).sample(mutants, min(count, len(mutants)))
        watched = {line for mutant in sample for line in lines_of(mutant)}
        others = list(larger_set(engine.capabilities, int(times * len(fixed)), seed))
        Random(seed).shuffle(others)
        announce(f"{len(fixed):,} calls in the gate, and {len(others):,} in the larger set")
        in_gate = Calls(engine, asker, [call.probe.request for call in fixed], watched)
        in_others = Calls(engine, asker, others, watched)
        gc.freeze()
        gc.enable()

        def blocks(number: int) -> bool:
            return examiner.examine([replace(fixed[number])])[0].judgement.blocks

        def decision(number: int) -> object:
            return getattr(asker.one(others[number])[1], "decision", None)

        def changes(number: int) -> bool:
            mutated = decision(number)
            with engine.unmutated():
                return mutated != decision(number)

        tally = Counter[str]()
        for mutant in sample:
            with engine.mutated(mutant):
                crashes = engine.crashes
                caught = in_gate.any_changed(mutant, blocks)
                counts = in_others.any_changed(mutant, changes)
                kind = "raising" if engine.crashes > crashes else "quiet"
            tally.update({kind: counts, f"{kind} caught": counts and caught})
            tally["gate alone"] += caught and not counts
            click.echo(
                f"{'caught' if caught else 'MISSED' if counts else 'same':7}{mutant.name:.200}"
            )
    click.echo(
        f"{len(sample)} of {len(mutants):,} mutants; {tally['gate alone']} change the gate alone"
    )
    for kind in ("quiet", "raising"):
        click.echo(f"{kind}: {tally[f'{kind} caught']} of {tally[kind]} caught")


if __name__ == "__main__":
    main()
