"""The stream to a Claude Code process, tried on small stand-in programs."""

import sys
from contextlib import closing

import pytest

from permspec.engines.claude_code import conversation
from permspec.engines.claude_code.process import Process
from permspec.model.errors import EngineTimeoutError

REOPENS_ITS_STREAMS = """
import json, os

def opens(path):
    try:
        os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    except OSError:
        return False
    return True

print(json.dumps({path: opens(path) for path in ("/dev/stdin", "/dev/stdout")}))
"""

REPEATS_A_MESSAGE = """
import json, sys, time

for _ in range(int(sys.argv[2])):
    print(json.dumps({"type": sys.argv[1], "message": {"content": []}}), flush=True)
    time.sleep(0.05)
print(json.dumps({"type": "result"}))
"""


def started(folder, source, *arguments):
    argv = [sys.executable, "-c", source, *arguments]
    return closing(Process([], argv, {}, folder, folder / "stderr"))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere these paths copy the descriptor")
def test_a_probed_path_cannot_open_the_stream(tmp_path):
    with started(tmp_path, REOPENS_ITS_STREAMS) as process:
        assert process.receive(60) == {"/dev/stdin": False, "/dev/stdout": False}


@pytest.mark.parametrize("kind", ["tool_progress", "keep_alive", "system"])
def test_signs_of_life_do_not_put_off_the_time_out(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(conversation, "START_SECONDS", 0)
    with (
        started(tmp_path, REPEATS_A_MESSAGE, kind, "200") as process,
        pytest.raises(EngineTimeoutError, match=r"no answer within 0\.5 s"),
    ):
        conversation.Conversation(process, 0.5).play([], [], await_hooks=False)
