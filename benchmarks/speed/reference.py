"""The reference engine as a library: a compiled policy, and one call after another."""

import json
import subprocess
from functools import partial
from pathlib import Path

from benchmarks.speed import workload
from benchmarks.speed.timing import Ratio, side_by_side, timed
from permspec.engines.third_party import packages, runtimes
from permspec.model.calls import Request
from permspec.reference import compile_policy, decide

CALLS = 3_000
ROUNDS = 5


def against_agentperm() -> Ratio:
    ours, theirs = side_by_side(ROUNDS, partial(_per_call, 50), partial(_agentperm_per_call, 50))
    what = "Reference engine, distinct compound commands, 50 rules"
    return Ratio(what, "agentperm's `Policy.decide`", ours, theirs, 2, is_speedup=True)


def many_rules() -> Ratio:
    many, few = side_by_side(ROUNDS, partial(_per_call, 2_500), partial(_per_call, 250))
    return Ratio("Reference engine, 2,500 rules", "itself with 250", many, few, 3, is_speedup=False)


def _per_call(rules: int) -> float:
    settings = {"project": workload.settings(rules)}
    requests = [
        Request("Bash", {"command": command}, settings, cwd="/project", home="/home/user")
        for command in workload.commands(CALLS, rules)
    ]
    policy = compile_policy(requests[0])
    return timed(lambda: [decide(request, policy).decision for request in requests]) / CALLS


def _agentperm_per_call(rules: int) -> float:
    python = packages.agentperm(runtimes.python("agentperm", (3, 12))) / "bin" / "python"
    job = {"settings": workload.settings(rules), "commands": workload.commands(CALLS, rules)}
    script = Path(__file__).with_name("time_agentperm.py")
    return (
        float(subprocess.check_output([python, "-I", script], input=json.dumps(job), text=True))
        / CALLS
    )
