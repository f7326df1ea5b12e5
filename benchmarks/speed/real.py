"""The real release with its processes reused, against a fresh process for each call."""

from collections.abc import Sequence
from random import Random
from time import perf_counter

import click

from benchmarks.speed.timing import Ratio
from permspec.casefile import bundled_cases
from permspec.engines.asking import ask
from permspec.engines.claude_code import open_claude_code
from permspec.engines.workspace import Workspace
from permspec.model.calls import Answer, Request
from permspec.suite.fixed import fixed_trials

TRIALS = 400
TIMEOUT = 60

Batches = Sequence[Sequence[Request]]


def one_call_at_a_time(sample: int) -> Ratio:
    """Fixed trials in a random order, so that the settings change."""
    batches = [[one.scenario.trial.request] for one in Random(0).sample(fixed_trials(), TRIALS)]
    reused, fresh = _per_call(batches, sample)
    what = "Real engine, one call at a time, changing settings"
    return Ratio(what, "a fresh process for each call", reused, fresh, 6, is_speedup=True)


def whole_case_set(sample: int) -> Ratio:
    """Case by case, as the suite asks, but with cases and probes in shuffled order."""
    batches = [[p.request for p in case.probes] for case in bundled_cases() if not case.unconfirmed]
    random = Random(0)
    random.shuffle(batches)
    for batch in batches:
        random.shuffle(batch)
    probes = sum(map(len, batches))
    reused, fresh = (probes * seconds for seconds in _per_call(batches, sample))
    what = f"Real engine, the whole case set ({probes:,} probes)"
    return Ratio(what, "a fresh process for each probe", reused, fresh, 10, is_speedup=True)


def _per_call(batches: Batches, sample: int) -> tuple[float, float]:
    """Seconds with reuse and without. A sample of the calls stands for all in fresh processes."""
    requests = [request for batch in batches for request in batch]
    chosen = Random(0).sample(range(len(requests)), min(sample or len(requests), len(requests)))
    reused, answers = _ask(batches, reuse=True)
    fresh, fresh_answers = _ask([[requests[index]] for index in chosen], reuse=False)
    changed = [
        f"{requests[index]}: {answers[index]} with reuse, {answer} without"
        for index, answer in zip(chosen, fresh_answers, strict=True)
        if answers[index] != answer
    ]
    if changed:
        raise click.ClickException("\n".join(["reuse changed an answer", *changed]))
    return reused / len(requests), fresh / len(chosen)


def _ask(batches: Batches, *, reuse: bool) -> tuple[float, list[object]]:
    with open_claude_code(timeout=TIMEOUT, reuse=reuse) as engine, Workspace() as workspace:
        start = perf_counter()
        answers: list[object] = [
            (answer.decision, answer.removed) if isinstance(answer, Answer) else repr(answer)
            for batch in batches
            for _, answer in ask(engine, workspace, batch)
        ]
        return perf_counter() - start, answers
