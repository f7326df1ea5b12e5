"""The real release as a run asks it, against the cheapest way in which it can be asked."""

from collections.abc import Sequence
from dataclasses import replace

from benchmarks.speed import workload
from benchmarks.speed.timing import Ratio, timed
from permspec.engines import open_engine
from permspec.engines.asking import ask
from permspec.engines.workspace import Workspace
from permspec.model.calls import Request
from permspec.model.engine import Engine
from permspec.suite.asking import cheapest_order

STRETCHES, LENGTH = 20, 100


def a_call_of_the_default_run() -> Ratio:
    """Evenly spaced stretches of the run, in its order, stand for the whole."""
    with open_engine("claude-code", timeout=60) as release, Workspace() as workspace:
        run = workload.default_run()
        run = [run[number] for number in cheapest_order(run, release)]
        step = len(run) // STRETCHES
        starts = range(step // 2, len(run) - LENGTH, step)
        ours = [_per_call(release, workspace, run[start : start + LENGTH + 1]) for start in starts]
        setup = Request("Bash", {}, {"project": workload.EVERYDAY_SETTINGS})
        inputs = [r.input for s in starts for r in run[s : s + LENGTH] if r.tool == "Bash"]
        together = _per_call(release, workspace, [replace(setup, input=one) for one in inputs])
    what, against = "The real release, a call of the default run", "its commands under one policy"
    return Ratio(what, against, sum(ours) / len(ours), together, 2, is_speedup=False)


def _per_call(release: Engine, workspace: Workspace, requests: Sequence[Request]) -> float:
    """The first call starts the process that the run would have had already."""
    first, *rest = requests
    next(ask(release, workspace, [first]))
    return timed(lambda: list(ask(release, workspace, rest))) / len(rest)
