"""Which faulty engines the default run catches. docs/evidence.md has the figures."""

import json
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from typing import TextIO

import click

from permspec.engines.reference import ReferenceEngine
from permspec.engines.workspace import Workspace
from permspec.model.calls import Answer, Request
from permspec.model.engine import Engine
from permspec.model.wire import answer_from_wire, request_to_wire
from permspec.suite.asking import cheapest_order
from permspec.suite.calls import Call
from permspec.suite.choice import choose
from permspec.suite.options import Options
from permspec.suite.plan import make_plan
from permspec.suite.scoring import score


def fixed_calls() -> Iterator[Call]:
    """In the order of a run. Its draws are left out, so no figure depends on a seed."""
    choice = choose(make_plan(Options()), None, None)
    for calls in (choice.probes, choice.fixed):
        yield from (calls[n] for n in cheapest_order([call.probe.request for call in calls]))


def first_catches(engines: Mapping[str, object], calls: Iterable[Call]) -> dict[str, Call]:
    """Each is an `Engine`, or takes messages. They run side by side, so a call is laid out once."""
    running, caught, reference = dict(engines), {}, ReferenceEngine()

    def fails(call: Call, asked: Request, answer: Answer) -> bool:
        gates = call.tier != "observed" and not call.probe.relation
        return gates and score(call.probe, call.tier, asked, answer, {}).failed

    with Workspace() as workspace:
        for call in calls:
            if not running:
                break
            asked = workspace.place(call.probe.request)
            message, right = request_to_wire(asked), reference.evaluate(asked)
            for name, engine in list(running.items()):
                if isinstance(engine, Engine):
                    answer = engine.evaluate(asked)
                else:
                    answer = answer_from_wire(engine.evaluate(message))  # type: ignore[attr-defined]
                differs = (answer.decision, answer.removed) != (right.decision, right.removed)
                if differs and fails(call, asked, answer) and not fails(call, asked, right):
                    caught[name] = call
                    del running[name]
    return caught


@click.command(help=__doc__)
@click.argument("which", type=click.Choice(["known", "unseen"]))
@click.option("-k", "keyword", default="", help="Only the engines whose name holds this.")
@click.option("--write", type=click.File("w"), help="Keep the call that catches each, as JSON.")
def main(which: str, keyword: str, write: TextIO | None) -> None:
    if which == "known":
        engines = import_module("tests.faulty").FAULTY
    else:
        engines = {name: make() for name, make in import_module("tests.unseen").UNSEEN.items()}
    engines = {name: engine for name, engine in engines.items() if keyword in name}
    caught = first_catches(engines, fixed_calls())
    for name in sorted(engines.keys() - caught.keys()):
        click.echo(f"missed: {name}")
    if write:
        keys = {name: caught[name].key if name in caught else None for name in sorted(engines)}
        print(json.dumps(keys, indent=0), file=write)
    by_cases = sum(call.case is not None for call in caught.values())
    click.echo(f"{len(caught)} of {len(engines)} caught, {by_cases} of them first by a case")


if __name__ == "__main__":
    main()
