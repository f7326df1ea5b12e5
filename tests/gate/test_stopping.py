"""A run that is told to stop leaves nothing behind."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from permspec.system.scratch import scratch_folder


def as_timeout_does(process):
    process.terminate()
    os.killpg(process.pid, signal.SIGTERM)


def as_a_closed_terminal_does(process):
    os.killpg(process.pid, signal.SIGHUP)


@pytest.mark.parametrize(
    ("flags", "stop"),
    [
        ([], as_a_closed_terminal_does),
        (["-n", "2"], as_timeout_does),
        (["-n", "2"], as_a_closed_terminal_does),
        (["-n", "2"], subprocess.Popen.terminate),
    ],
)
def test_a_stopped_run_leaves_no_scratch_and_no_result(project, flags, stop):
    project.script({"git push": "hang", "npm test": "hang"})
    arguments = ("--cases", "cases.yaml", "--engine-timeout", "50", "--json", "result.json")
    with scratch_folder() as scratch:
        with subprocess.Popen(
            project.command(*arguments, *flags),
            env=os.environ | {"TMPDIR": scratch},
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
        ) as process:
            while not (project.folder / "calls.log").exists() and process.poll() is None:
                time.sleep(0.05)
            assert any(Path(scratch).iterdir())
            stop(process)
        assert (process.returncode, list(Path(scratch).iterdir())) == (130, [])
    assert not (project.folder / "result.json").exists()
