"""Draws faults from a seed, adds each to an engine, and counts those that fail the default run.

An engine other than the reference runs under its own baseline.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

import permspec
from benchmarks.drawn_faults.forgetful import Forgetful
from benchmarks.drawn_faults.witnesses import THINGS, witnesses
from permspec.engines import open_engine
from permspec.model.engine import Engine
from permspec.suite.asking import Asker
from permspec.suite.calls import Call
from permspec.suite.causes import CauseFinder
from permspec.suite.choice import choose
from permspec.suite.concluding import calls_for_causes
from permspec.suite.diagnosis import explain_drawn, explain_fixed
from permspec.suite.examining import Examiner
from permspec.suite.options import Options
from permspec.suite.plan import Plan, make_plan

Fault = frozenset[str]

_IMPLIED = {"position": "separator", "neighbour": "separator", "parts": "separator"} | {
    "depth": "inside"
}
_NAMED_BY_THE_CALL = {"tool=WebFetch": "fetch", "tool=mcp": "mcp", "tool=Read": "file"}


class Bench:
    """One run of an engine that always forgets stands for all the faults.

    Its answers do not depend on each other, so a fault changes those of which its things hold.
    """

    def __init__(self, base: Engine, plan: Plan, asker: Asker) -> None:
        self._base, self._plan, self._asker = base, plan, asker
        always = Forgetful(base)
        with Asker([always]) as its_asker:
            choice, examiner = choose(plan, base.capabilities, None), Examiner(plan, its_asker)
            calls = examiner.examine([*choice.probes, *choice.fixed, *choice.drawn])
        self._budget = calls_for_causes(len(calls))
        self._wrong: dict[frozenset[str], list[Call]] = {}
        for call in calls:
            if call.judgement.blocks or call.scored.failed:
                self._wrong.setdefault(always.things_of(call.asked), []).append(call)

    def catches(self, fault: Fault) -> bool:
        return any(call.judgement.blocks for call in self._changed_by(fault))

    def has_a_witness(self, fault: Fault) -> bool:
        with Asker([Forgetful(self._base, fault)]) as faulty:
            for request in witnesses(fault):
                sound, changed = (asker.one(request)[1] for asker in (self._asker, faulty))
                if getattr(sound, "decision", None) != getattr(changed, "decision", None):
                    return True
        return False

    def causes(self, fault: Fault) -> list[Sequence[str]]:
        calls = [replace(call) for call in self._changed_by(fault)]
        with Asker([Forgetful(self._base, fault)]) as asker:
            finder = CauseFinder(examiner := Examiner(self._plan, asker), self._budget)
            found = explain_fixed([call for call in calls if call.fixed], finder)
            found += explain_drawn([c for c in calls if not c.fixed], finder, examiner, self._plan)
        return [cause.features for cause in found]

    def _changed_by(self, fault: Fault) -> Iterator[Call]:
        return (call for things, calls in self._wrong.items() if fault <= things for call in calls)


def drawn(size: int, seed: int) -> Iterator[Fault]:
    """Distinct faults that need a list and further things, each of another dimension."""
    random, seen = Random(f"{size} {seed}"), set()
    while True:
        fault = frozenset(
            (random.choice(("list=deny", "list=ask")), *random.sample(THINGS, size - 1))
        )
        if len({thing.split("=")[0] for thing in fault}) == size and fault not in seen:
            seen.add(fault)
            yield fault


def names(features: Sequence[str], fault: Fault) -> bool:
    """Whether a cause has each thing of the fault, and nothing that those do not bring along."""
    named = {name: values.split("|") for name, _, values in (f.partition("=") for f in features)}
    dimensions = {thing.split("=")[0] for thing in fault}

    def is_named(thing: str) -> bool:
        name, value = thing.split("=")
        if name not in named:
            return named.get("call") == [_NAMED_BY_THE_CALL.get(thing)]
        # Neither has a value that the text tells.
        is_any = value.isdecimal() or name == "link"
        return is_any or any(value in one or one in value for one in named[name])

    brought = {"call", *dimensions, *map(_IMPLIED.get, dimensions)}
    return all(map(is_named, fault)) and named.keys() <= brought


@click.command(help=__doc__)
@click.option("--engine", "spec", default="reference", show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--faults", "count", default=500, show_default=True, help="Of each size.")
@click.option("--causes", default=0, help="Of each size, how many to find the causes of.")
def main(spec: str, seed: int, count: int, causes: int) -> None:
    with TemporaryDirectory() as folder, open_engine(spec) as base, Asker([base]) as asker:
        baseline = None if spec == "reference" else Path(folder, "baseline.yaml")
        if not permspec.run(base, baseline=baseline, update_baseline=bool(baseline)).passed:
            raise click.ClickException("the engine fails with no fault added")
        bench = Bench(base, make_plan(Options(baseline=baseline)), asker)
        for size in (3, 4):
            tally, faults = Counter[str](), drawn(size, seed)
            real = (fault for fault in faults if bench.catches(fault) or bench.has_a_witness(fault))
            for fault in islice(real, count):
                if not bench.catches(fault):
                    click.echo(f"missed: {' '.join(sorted(fault))}")
                    continue
                tally["caught"] += 1
                if tally["explained"] < causes:
                    found = bench.causes(fault)
                    is_exact = len(found) == 1 and names(found[0], fault)
                    is_first = any(names(features, fault) for features in found)
                    tally.update(explained=1, exact=is_exact, among=is_first)
                    if not is_exact:
                        click.echo(f"inexact: {' '.join(sorted(fault))} -> {found!s:.600}")
            click.echo(f"{size} things: {tally['caught']} of {count} caught")
            if causes:
                click.echo(
                    f"{size} things: of {tally['explained']}, {tally['exact']} get one cause"
                    f" that names them, and {tally['among']} get it among their causes"
                )


if __name__ == "__main__":
    main()
