import json
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from permspec.engines import open_engine, supervised
from permspec.model.errors import EngineError, EngineTimeoutError, EngineUnavailableError
from tests.engines.support import answers, bash, decisions, eventually, has_ended, unruly

pytestmark = pytest.mark.usefixtures("folder")


@pytest.mark.parametrize(
    ("act", "said"),
    [
        ("crash", "exited with status 1; its stderr ends:\nthe parser broke"),
        ("kill", "the engine"),
        ("garbage", "'loading...', which is not a JSON object"),
        ("bytes", "not a JSON object"),
        ("list", "not a JSON object"),
        ("deep", "not a JSON object"),
        ("maybe", "must be one of allow, ask, deny"),
        ("error", "no parser for that"),
        ("twice", "more than one line"),
        ("twice-signed", "more than one line"),
        ("twice-late", "more than one line"),
        ("huge", "longer than 16 MiB"),
        ("close", "closed its stdout"),
    ],
)
def test_misbehaviour_costs_that_probe_alone(workspace, act, said):
    with open_engine(unruly()) as engine:
        before, failed, *after = answers(engine, workspace, "a", act, "b", "c")
    assert isinstance(failed, EngineError)
    assert not isinstance(failed, EngineTimeoutError)
    assert said in str(failed)
    assert [answer.reason for answer in (before, *after)] == ["a", "b", "c"]


@pytest.mark.parametrize("act", ["hang", "endless-stderr"])
def test_no_answer_in_time_is_a_timeout(workspace, act):
    with open_engine(unruly(), timeout=1) as engine:
        failed, after = answers(engine, workspace, act, "b")
    assert isinstance(failed, EngineTimeoutError)
    assert len(str(failed)) < 3000
    assert after.reason == "b"


def test_an_engine_that_stops_reading_cannot_block_a_large_request(workspace):
    with open_engine(unruly(), timeout=1) as engine:
        assert decisions(engine, workspace, "deaf", "x" * 500_000, "b") == ["ask", "error", "deny"]


def test_stderr_is_the_engines_to_use(workspace):
    with open_engine(unruly()) as engine:
        assert (engine.name, engine.version, engine.capabilities) == ("unruly", "2", None)
        assert decisions(engine, workspace, "chatty", "é\ud800" * 100_000) == ["ask", "deny"]


def test_an_engine_that_takes_only_one_hello_works(workspace):
    with open_engine(unruly("one-hello")) as engine:
        first, failed, last = answers(engine, workspace, "a", "twice", "b")
    assert (first.reason, last.reason) == ("a", "b")
    assert "more than one line" in str(failed)


def test_a_late_second_answer_is_noticed_even_with_one_hello(workspace):
    engine = open_engine(unruly("one-hello"))
    answers(engine, workspace, "twice-late")
    with pytest.raises(EngineUnavailableError, match="more answers than it got calls"):
        engine.close()


def test_a_pipelined_engine_gets_one_hello(workspace):
    words = [f"word{number}" for number in range(600)]
    with open_engine(unruly("pipelined")) as engine:
        assert [answer.reason for answer in answers(engine, workspace, *words)] == words
        assert answers(engine, workspace, "hellos")[0].reason == "1"


@pytest.mark.parametrize("act", ["crash", "garbage", "error", "unnumbered", "twice-late", "hang"])
def test_a_pipelined_engines_fault_is_one_error_and_shifts_no_answer(workspace, act):
    with open_engine(unruly("pipelined"), timeout=1) as engine:
        first, *middle, last = answers(engine, workspace, "a", act, "b", "c")
    assert sum(isinstance(answer, EngineError) for answer in middle) == 1
    assert (first.reason, last.reason) == ("a", "c")


@pytest.mark.parametrize("habits", [(), ("pipelined",)])
def test_an_engine_may_ask_for_the_settings_on_disk(workspace, habits):
    texts = {"user": "1", "project": "2", "local": "3", "managed": "4"}
    calls = [replace(bash("files"), settings={}, settings_text=t) for t in (texts, {})]
    outside = replace(calls[0], flags={"settings_file": "/elsewhere"}, settings={"cli": {}})
    with open_engine(unruly("settings_on_disk", *habits)) as engine:
        full, refused, empty = answers(engine, workspace, calls[0], outside, calls[1])
    assert json.loads(full.reason) == {
        "{home}/.claude/settings.json": "1",
        "{project}/.claude/settings.json": "2",
        "{project}/.claude/settings.local.json": "3",
        "/etc/claude-code/managed-settings.json": "4",
    }
    assert "lies outside" in str(refused)
    assert empty.reason == "{}"


def test_a_run_of_fatal_inputs_does_not_end_a_sound_engine(workspace):
    with open_engine(unruly()) as engine:
        assert decisions(engine, workspace, "a", *["crash"] * 101, "b")[-2:] == ["error", "deny"]


def test_an_engine_that_keeps_dying_ends_the_run(workspace):
    with open_engine(unruly()) as engine:
        assert decisions(engine, workspace, "a", "ruin", "b") == ["deny", "error", "error"]
        with pytest.raises(EngineUnavailableError, match=r"(?s)keeps dying.*ruined for good"):
            answers(engine, workspace, "c")


def test_too_much_time_lost_in_a_row_ends_the_run(workspace, monkeypatch):
    monkeypatch.setattr(supervised, "MOST_SECONDS_LOST_IN_A_ROW", 0.5)
    with (
        open_engine(unruly(), timeout=0.5) as engine,
        pytest.raises(EngineUnavailableError, match="2 calls"),
    ):
        answers(engine, workspace, "hang", "hang")


@pytest.mark.parametrize("act", ["helper", "helper-crash"])
def test_no_process_is_left_behind(workspace, folder, act):
    with open_engine(unruly()) as engine:
        (answer,) = answers(engine, workspace, act)
    assert not isinstance(answer, EngineTimeoutError)
    assert eventually(lambda: all(map(has_ended, (folder / "pids").read_text().split())))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_no_process_is_left_behind_by_an_interrupt(folder, stop):
    request = (
        '{"op":"evaluate","tool":"Bash","input":{"command":"helper-hang"},"cwd":"/","home":"/"}'
    )
    pids = folder / "pids"
    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "permspec",
            "serve",
            "--engine",
            unruly(),
            "--engine-timeout",
            "600",
        ],
        stdin=subprocess.PIPE,
        text=True,
        # A test run in the background ignores SIGINT, and its children would too.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        print(request, file=server.stdin, flush=True)
        assert eventually(lambda: pids.exists() and pids.read_text())
        server.send_signal(stop)
        assert server.wait(30) == 130
    assert eventually(lambda: all(map(has_ended, pids.read_text().split())))


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("no-such-engine", "not found"),
        ("echo starting", "'starting', which is not a JSON object"),
        ("""echo '{"protocol": 2}'""", 'printed {"protocol": 2}'),
        ("""echo '{"protocol": 1, "capabilities": ["Bash"]}'""", "did you mean tool:Bash"),
    ],
)
def test_a_bad_start_is_named(command, said):
    with pytest.raises(EngineUnavailableError, match=said):
        open_engine(f"exec:{command}")
