"""One run, from opening the engine to its record."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import Unpack

from permspec.engines import open_engine
from permspec.engines.declared import read_capabilities
from permspec.engines.python import ObjectEngine
from permspec.model.engine import Engine
from permspec.model.records import Run
from permspec.suite.asking import Asker
from permspec.suite.choice import choose
from permspec.suite.concluding import conclude
from permspec.suite.examining import Examiner
from permspec.suite.options import Keywords, Options
from permspec.suite.own_hooks import with_hooks_run
from permspec.suite.plan import Plan, make_plan
from permspec.suite.smoke import smoke_test
from permspec.system.progress import progress_bar


def run(engine: str | object = "reference", **options: Unpack[Keywords]) -> Run:
    """Runs the suite on a SPEC, or on an object or class with an `evaluate` method.

    Raises `PermspecError` if the suite cannot run.
    """
    return carry_out(make_plan(Options(**options)), engine)


def carry_out(plan: Plan, engine: str | object, only: Collection[str] | None = None) -> Run:
    with _opened(engine, plan.options) as engines, Asker(engines) as asker:
        smoke_test(asker.engine, asker.workspace)
        plan = with_hooks_run(plan, only) if plan.options.run_hooks else plan
        choice = choose(plan, asker.engine.capabilities, only)
        examiner = Examiner(plan, asker)
        stages = (choice.probes, choice.fixed, choice.drawn)
        answered, total = [], sum(map(len, stages))
        with progress_bar("Asking the engine", total) as advance:
            for calls in stages:
                answered += examiner.examine(calls, advance)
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
    kind = engine if isinstance(engine, type) else type(engine)
    return f"python:{kind.__module__}:{kind.__qualname__}"
