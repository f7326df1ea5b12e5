import shlex
import subprocess
import sys
import time
from pathlib import Path

from permspec.engines.asking import ask
from permspec.model.calls import Request

ROOT = Path(__file__).parents[2]
PYTHON = shlex.quote(sys.executable)


def unruly(*habits):
    script = shlex.quote(str(Path(__file__).with_name("unruly_engine.py")))
    return f"exec:{PYTHON} -IS {script} {' '.join(habits)}"


def bash(command, mode="default", **rules):
    return Request("Bash", {"command": command}, {"project": {"permissions": rules}}, mode)


def answers(engine, workspace, *calls):
    requests = [bash(call) if isinstance(call, str) else call for call in calls]
    return [answer for _, answer in ask(engine, workspace, requests)]


def decisions(engine, workspace, *calls):
    return [getattr(answer, "decision", "error") for answer in answers(engine, workspace, *calls)]


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def has_ended(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] in ("", "Z")
