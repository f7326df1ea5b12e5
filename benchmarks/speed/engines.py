"""What permspec adds to the time that somebody else's engine needs."""

import json
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.timing import Ratio, side_by_side, timed
from permspec.casefile import bundled_cases
from permspec.engines import open_engine
from permspec.engines.asking import ask
from permspec.engines.hook import VISIBLE
from permspec.engines.workspace import Workspace, disk_state
from permspec.model.calls import Request
from permspec.model.capabilities import missing
from permspec.model.wire import request_to_wire

SERVE = (sys.executable, "-m", "permspec", "serve")
HOOK_CALLS = 200

# It computes for 50 ms. One that slept would gain from more workers than there are cores.
_HOOK = """
import sys, time
with open(sys.argv[1], "a") as log:
    log.write(sys.stdin.read())
while time.process_time() < 0.05:
    pass
"""


def over_serve() -> Ratio:
    requests = _calls()
    with Workspace() as workspace:
        lines = "".join(f"{json.dumps(request_to_wire(workspace.place(r)))}\n" for r in requests)
        ours, piped = side_by_side(
            3,
            lambda: timed(lambda: _ask_all(f"exec:{shlex.join(SERVE)}", requests)),
            lambda: timed(lambda: _feed(SERVE, lines)),
        )
    what = f"The cases' {len(requests):,} calls over `exec:permspec serve`"
    return Ratio(what, "the same calls piped into it at once", ours, piped, 1.5, is_speedup=False)


def on_a_hook() -> Ratio:
    visible = [request for request in _calls() if not missing(request, VISIBLE)]
    requests = [request for request in visible if not request.files][:HOOK_CALLS]
    with TemporaryDirectory() as folder:
        script, log = Path(folder, "hook.py"), Path(folder, "log")
        script.write_text(_HOOK, encoding="utf-8")
        hook = [sys.executable, "-IS", str(script), str(log)]
        ours = timed(lambda: _ask_all(f"hook:{shlex.join(hook)}", requests))
        inputs = log.read_text(encoding="utf-8").splitlines()
        serial = timed(lambda: [_feed(hook, line) for line in inputs])
    what = f"{len(inputs)} calls of a `hook:` that computes for 50 ms"
    return Ratio(what, "its calls one after another", ours, serial, 1.8, is_speedup=True)


def _calls() -> list[Request]:
    requests = (probe.request for case in bundled_cases() for probe in case.probes)
    return sorted(requests, key=lambda request: repr(disk_state(request)))


def _ask_all(spec: str, requests: Sequence[Request]) -> None:
    with open_engine(spec) as engine, Workspace() as workspace:
        for _, answer in ask(engine, workspace, requests):
            if isinstance(answer, Exception):
                raise answer


def _feed(argv: Sequence[str], text: str) -> bytes:
    return subprocess.run(argv, input=text.encode(), stdout=subprocess.PIPE, check=True).stdout
