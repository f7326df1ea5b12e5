"""What a whole run adds to the time that somebody else's engine needs."""

import json
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.speed import workload
from benchmarks.speed.timing import Ratio, process_time, side_by_side, timed
from permspec.engines.workspace import Workspace
from permspec.model.wire import request_to_wire

PERMSPEC = (sys.executable, "-m", "permspec")
SERVE = (*PERMSPEC, "serve")
SERIAL_SAMPLE = 300

# It computes for 50 ms. One that slept would gain from more workers than there are cores.
_HOOK = """
import sys, time
with open(sys.argv[1], "a") as log:
    log.write(sys.stdin.read())
while time.process_time() < 0.05:
    pass
sys.exit(2)
"""


def over_serve() -> Ratio:
    run = [*PERMSPEC, "run", "--engine", f"exec:{shlex.join(SERVE)}"]
    with Workspace() as workspace:
        placed = map(workspace.place, workload.default_run())
        lines = "".join(f"{json.dumps(request_to_wire(request))}\n" for request in placed)
        ours, piped = side_by_side(
            1, lambda: process_time(run), lambda: timed(lambda: _feed(SERVE, lines))
        )
    what = "The default run over `exec:permspec serve`"
    return Ratio(what, "the same calls piped into it at once", ours, piped, 1.5, is_speedup=False)


def on_a_hook(profile: str) -> Ratio:
    """A sample of the hook's inputs stands for all of them, one after another."""
    with TemporaryDirectory() as folder:
        script, log = Path(folder, "hook.py"), Path(folder, "log")
        script.write_text(_HOOK, encoding="utf-8")
        hook = [sys.executable, "-IS", str(script), str(log)]
        run = [*PERMSPEC, "run", "--profile", profile, "--engine", f"hook:{shlex.join(hook)}"]
        ours = timed(lambda: subprocess.run(run, cwd=folder, stdout=subprocess.DEVNULL))
        inputs = log.read_text(encoding="utf-8").splitlines()
        sample = Random(0).sample(inputs, SERIAL_SAMPLE)
        each = timed(lambda: [_feed(hook, line) for line in sample]) / SERIAL_SAMPLE
    what = f"The {profile} run on a `hook:` that computes for 50 ms"
    against = f"its {len(inputs):,} calls one after another"
    return Ratio(what, against, ours, each * len(inputs), 1.8, is_speedup=True)


def _feed(argv: Sequence[str], text: str) -> bytes:
    done = subprocess.run(argv, input=text.encode(), stdout=subprocess.PIPE)
    if done.returncode != (0 if argv is SERVE else 2):
        raise subprocess.CalledProcessError(done.returncode, argv)
    return done.stdout
