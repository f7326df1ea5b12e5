"""The reference engine as a library: a compiled policy, and one call after another."""

import json
import subprocess
from functools import partial
from pathlib import Path

from benchmarks.speed import workload
from benchmarks.speed.timing import Ratio, side_by_side, timed
from permspec.engines.third_party import packages, runtimes
from permspec.model.calls import Json, Request
from permspec.reference import compile_policy, decide

REPEATS = 10
ROUNDS = 5


def against_agentperm() -> Ratio:
    job = workload.EVERYDAY_SETTINGS, workload.everyday_commands() * REPEATS
    ours, theirs = side_by_side(
        ROUNDS, partial(_per_call, *job), partial(_agentperm_per_call, *job)
    )
    what = "The reference, on everyday commands"
    return Ratio(what, "agentperm's `Policy.decide`", ours, theirs, 1.5, is_speedup=True)


def many_rules() -> Ratio:
    jobs = ((workload.settings(rules), workload.commands(3_000, rules)) for rules in (2_500, 250))
    many, few = side_by_side(ROUNDS, *(partial(_per_call, *job) for job in jobs))
    return Ratio("The reference, 2,500 rules", "itself with 250", many, few, 3, is_speedup=False)


def _per_call(settings: Json, commands: list[str]) -> float:
    requests = [
        Request("Bash", {"command": text}, {"project": settings}, cwd="/project", home="/home/user")
        for text in commands
    ]
    policy = compile_policy(requests[0])
    return timed(lambda: [decide(request, policy).decision for request in requests]) / len(commands)


def _agentperm_per_call(settings: Json, commands: list[str]) -> float:
    python = packages.agentperm(runtimes.python("agentperm", (3, 12))) / "bin" / "python"
    job = json.dumps({"settings": settings, "commands": commands})
    script = Path(__file__).with_name("time_agentperm.py")
    seconds = subprocess.check_output([python, "-I", script], input=job, text=True)
    return float(seconds) / len(commands)
