import gc
import io
import json
import subprocess
import sys
import tracemalloc

import pytest

from permspec.engines import open_engine
from permspec.engines.server import serve
from permspec.model.errors import EngineUnavailableError
from permspec.model.limits import PROTOCOL_LINE_BYTES
from permspec.model.wire import request_to_wire
from tests.engines.support import ROOT, bash, unruly

TOY = f"python:{ROOT}/examples/adapter.py:Engine"

pytestmark = pytest.mark.usefixtures("folder")


def line(command, **fields):
    return json.dumps(request_to_wire(bash(command, deny=["Bash(aws *)"])) | fields).encode()


def replies(spec, *lines):
    output = io.BytesIO()
    with open_engine(spec) as engine:
        serve(engine, io.BytesIO(b"\n".join(lines)), output)
    return list(map(json.loads, output.getvalue().splitlines()))


@pytest.mark.parametrize(
    ("bad", "said"),
    [
        (b"not json", "not JSON"),
        (b"\xff\xff", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "JSON object"),
        (b'{"op": "dance"}', "'op' must be"),
        (b'{"op": "evaluate"}', "no 'tool'"),
        (line("x", mode="yolo"), "'mode' must be"),
        (line("x", input={}), "KeyError"),
        (b"x" * (2 * PROTOCOL_LINE_BYTES + 5), "longer than 16 MiB"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_line_gets_an_error_and_the_next_an_answer(bad, said):
    error, answer = replies(TOY, bad, line("aws s3 ls"))
    assert list(error) == ["error"]
    assert said in error["error"]
    assert answer["decision"] == "deny"


def test_blank_lines_a_bom_crlf_and_unknown_fields_change_nothing():
    lines = (b"\xef\xbb\xbf" + line("aws x") + b"\r", b" ", b"", line("aws x", later=1))
    assert [reply["decision"] for reply in replies(TOY, *lines)] == ["deny", "deny"]


def test_what_the_engine_did_not_declare_is_unsupported():
    hello, answer = replies(TOY, b'{"op": "hello", "protocol": 1}', line("x", mode="plan"))
    assert "mode:plan" not in hello["capabilities"]
    assert answer == {"decision": "unsupported", "reason": "needs mode:plan"}


@pytest.mark.parametrize(("flags", "decision"), [([], "deny"), (["--hook-alone"], "abstain")])
def test_a_hook_is_served_installed_or_alone(workspace, flags, decision):
    request = request_to_wire(workspace.place(bash("aws s3", deny=["Bash(aws *)"])))
    argv = [sys.executable, "-m", "permspec", "serve", "--engine", "hook:true", *flags]
    done = subprocess.run(argv, input=json.dumps(request).encode(), capture_output=True, check=True)
    assert json.loads(done.stdout)["decision"] == decision


def test_a_number_comes_back_with_an_answer_or_an_error():
    hello, *rest = replies(TOY, b'{"op": "hello"}', line("x", id=7), line("x", mode="yolo", id=8))
    assert hello["pipelined"] is True
    assert [(reply["id"], "error" in reply) for reply in rest] == [(7, False), (8, True)]


def test_a_crash_is_an_error_and_a_lost_engine_ends_the_server():
    crash, answer = replies(unruly(), line("crash"), line("x"))
    assert (list(crash), answer["decision"]) == (["error"], "deny")
    with pytest.raises(EngineUnavailableError):
        replies(unruly(), *[line("crash")] * 3)


def test_what_an_engine_prints_stays_out_of_the_protocol(folder):
    (folder / "mine.py").write_text(
        "import os\nprint('loaded')\nclass Engine:\n def evaluate(self, request):\n"
        "  os.write(1, b'thinking')\n  return {'decision': 'ask'}"
    )
    command = [sys.executable, "-m", "permspec", "serve", "--engine", "python:mine:Engine"]
    done = subprocess.run(command, input=line("x"), capture_output=True, check=True)
    assert done.stdout == b'{"decision": "ask"}\n'
    assert b"thinking" in done.stderr


def test_memory_stays_flat():
    def kept_after(engine, count):
        requests = io.BytesIO(b"\n".join(line(f"run {count} {n}") for n in range(count)))
        serve(engine, requests, io.BytesIO())
        del requests
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        with open_engine(TOY) as engine:
            assert kept_after(engine, 50) + 10_000 > kept_after(engine, 400)
    finally:
        tracemalloc.stop()
