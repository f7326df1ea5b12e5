"""One run, from opening the engine to its record."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from permspec.adapters import open_engine
from permspec.adapters.declared import read_capabilities
from permspec.adapters.python import ObjectEngine
from permspec.model.bulk import collector_paused
from permspec.model.engine import Engine
from permspec.model.records import Run
from permspec.suite.asking import Asker
from permspec.suite.choice import choose
from permspec.suite.concluding import conclude
from permspec.suite.examining import Examiner
from permspec.suite.options import Options
from permspec.suite.own_hooks import with_hooks_run
from permspec.suite.plan import Plan
from permspec.suite.smoke import smoke_test

Progress = Callable[[int, int], object]
"""Is told how many calls are answered, and of how many."""


def carry_out(
    plan: Plan,
    engine: str | object,
    only: Collection[str] | None = None,
    progress: Progress = lambda _done, _total: None,
) -> Run:
    with _opened(engine, plan.options) as engines, Asker(engines) as asker:
        smoke_test(asker.engine, asker.workspace)
        plan = with_hooks_run(plan, only) if plan.options.run_hooks else plan
        with collector_paused():
            choice = choose(plan, asker.engine.capabilities, only)
        examiner = Examiner(plan, asker)
        stages = (choice.probes, choice.fixed, choice.drawn)
        answered, total = [], sum(map(len, stages))
        for calls in stages:
            answered += examiner.examine(calls, lambda: progress(examiner.calls, total))
            if plan.options.stop_at_first_failure and any(c.judgement.blocks for c in answered):
                break
        spec = engine if isinstance(engine, str) else _spec_of(engine)
        record = conclude(plan, choice, answered, examiner, spec)
    return replace(record, partial=record.partial or len(answered) < total)


@contextmanager
def _opened(engine: str | object, options: Options) -> Iterator[Sequence[Engine]]:
    declared = frozenset(options.capabilities) or None
    if not isinstance(engine, str):
        # The caller's own, which it closes itself.
        given = engine if isinstance(engine, Engine) else ObjectEngine(engine)
        given.capabilities = read_capabilities(declared) if declared else given.capabilities
        yield [given]
        return
    # The reference runs in this process, where copies would only take turns.
    copies = 1 if engine.strip() == "reference" else max(options.workers, 1)
    timeout, alone = options.engine_timeout, options.hook_alone
    with ExitStack() as stack:
        yield [
            stack.enter_context(
                open_engine(engine, timeout=timeout, capabilities=declared, hook_alone=alone)
            )
            for _ in range(copies)
        ]


def _spec_of(engine: object) -> str:
    return f"python:{type(engine).__module__}:{type(engine).__qualname__}"
