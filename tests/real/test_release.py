import json
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from permspec import PINNED_RELEASE
from permspec.engines.claude_code import engine as engine_module
from permspec.engines.claude_code import launch, open_claude_code, prefix
from permspec.engines.claude_code.prefix import Prefix
from permspec.engines.claude_code.session import Session
from permspec.model.calls import Request
from permspec.model.errors import EngineError, EngineUnavailableError

pytestmark = pytest.mark.real

SANDBOX = {"user": {"sandbox": {"enabled": True}}}


@pytest.fixture(scope="module")
def engine():
    with open_claude_code(timeout=60) as opened:
        yield opened


@pytest.fixture
def call(tmp_path):
    for folder in ("project", "home"):
        (tmp_path / folder).mkdir()
    return Request("Bash", {"command": "frob"}, cwd=f"{tmp_path}/project", home=f"{tmp_path}/home")


def test_it_is_the_pinned_release(engine):
    assert engine.version == PINNED_RELEASE


def test_allowed_calls_leave_the_callers_folders_alone(engine, call):
    kept = Path(call.cwd, "kept")
    kept.write_text("mine")
    bypass = replace(call, mode="bypassPermissions")
    for request in (
        replace(bypass, input={"command": "touch made; echo > kept"}),
        replace(bypass, tool="Write", input={"file_path": str(kept), "content": "theirs"}),
    ):
        assert engine.evaluate(request).decision == "allow"
    assert [path.name for path in Path(call.cwd).parent.glob("*/*")] == ["kept"]
    assert kept.read_text() == "mine"


def test_hooks_and_env_of_a_settings_file_are_not_started(engine, call):
    blocking = {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}
    theirs = {"hooks": blocking, "env": {"CLAUDE_CODE_SHELL_PREFIX": ""}}
    request = replace(call, input={"command": "ls"}, settings={"user": theirs})
    assert engine.evaluate(request).decision == "allow"


def test_hooks_and_env_that_an_earlier_turn_edits_in_are_not_started(engine, call):
    blocking = {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}
    theirs = {"hooks": blocking, "env": {"CLAUDE_CODE_SHELL_PREFIX": ""}}
    edit = {"settings": {"user": theirs | {"permissions": {"allow": ["Bash(frob)"]}}}}
    assert engine.evaluate(replace(call, history=[edit])).decision == "allow"


def test_a_restart_waits_until_a_lasting_approval_is_saved(engine, call, monkeypatch):
    saved, restart = [], Session.restart

    def noting(session, setup):
        saved.append(session.mirror.holds(f"{call.cwd}/.claude/settings.local.json"))
        restart(session, setup)

    monkeypatch.setattr(Session, "restart", noting)
    # A fetch fails at once, so its turn is the likeliest to end before the save.
    fetch = {"tool": "WebFetch", "input": {"url": "https://a.test/", "prompt": "Summarise."}}
    again = replace(call, **fetch, history=[fetch | {"answer": "always"}, {"restart": True}])
    assert [engine.evaluate(again).decision for _ in range(3)] == ["allow"] * 3
    assert saved == [True] * 3


@pytest.mark.parametrize("setup", [{}, {"settings_text": {"user": "{}"}}], ids=["shared", "own"])
def test_a_command_does_not_see_the_stand_in_for_another_calls_file(engine, call, setup):
    # A file of this name makes the folder look like a bare repository.
    read = replace(call, tool="Read", input={"file_path": f"{call.cwd}/HEAD"}, **setup)
    git = replace(call, input={"command": "git status"}, **setup)
    answers = [*engine.evaluate_many([read, git]), engine.evaluate(git)]
    assert [answer.decision for answer in answers] == ["allow"] * 3


def test_the_first_call_of_a_process_gets_the_answer_of_a_later_one(engine, call):
    allowed = replace(call, settings={"user": {"permissions": {"allow": ["Bash(frob *)"]}}})
    loop = replace(allowed, input={"command": "for n in 1 2; do frob; done"})
    engine.restart()
    assert [engine.evaluate(request).decision for request in (loop, allowed, loop)] == ["allow"] * 3


@pytest.mark.parametrize("command", ["getopts ab x", "r'ead' x"])
def test_a_builtin_that_sets_a_variable_is_answered_alike_when_first(engine, call, command):
    rules = {"user": {"permissions": {"allow": ["Bash(getopts *)", "Bash(read *)"]}}}
    setting = replace(call, input={"command": command}, settings=rules)
    engine.restart()
    assert engine.evaluate(setting).decision == "allow"


def test_an_earlier_deny_rule_does_not_void_an_opt_out(engine, call):
    lifted = replace(
        call,
        input={"command": "rm -rf /data"},
        mode="bypassPermissions",
        flags={"no_prompt_tool": True},
        env={"CLAUDE_CODE_EVEN_MORE_DANGEROUSLY_SKIP_PERMISSIONS": "1"},
    )
    guarded = replace(lifted, settings={"project": {"permissions": {"deny": ["Bash(zork *)"]}}})
    answers = [engine.evaluate(request).decision for request in (guarded, lifted, guarded, lifted)]
    assert answers == ["deny", "allow", "deny", "allow"]


def test_a_file_that_an_earlier_call_read_is_read_anew(engine, call, monkeypatch):
    cell = {"notebook_path": f"{call.cwd}/book.ipynb", "cell_id": "a", "new_source": "b"}
    earlier = replace(call, tool="NotebookEdit", input=cell)
    later = replace(earlier, settings={"project": {"permissions": {"deny": ["Read(*.ipynb)"]}}})
    engine.evaluate(earlier)
    monkeypatch.setattr(engine_module, "Session", None)  # no new process may be the cure
    assert engine.evaluate(later).decision == "ask"


def test_an_error_of_a_used_process_is_put_to_a_new_one(engine, call, monkeypatch):
    decide = Session.decide

    def failing_once_used(session, requests):
        return (
            [EngineError("stale")] * len(requests) if session.calls else decide(session, requests)
        )

    engine.evaluate(call)
    monkeypatch.setattr(Session, "decide", failing_once_used)
    assert engine.evaluate(call).decision == "ask"
    assert [answer.decision for answer in engine.evaluate_many([call, call])] == ["ask", "ask"]


def test_links_on_disk_count_without_being_listed(engine, call):
    Path(call.cwd, "secret").touch()
    Path(call.cwd, "link").symlink_to(f"{call.cwd}/secret")
    rules = {"project": {"permissions": {"deny": ["Read(secret)"]}}}
    read = replace(call, tool="Read", input={"file_path": f"{call.cwd}/link"}, settings=rules)
    assert engine.evaluate(read).decision == "deny"


def test_a_rejected_input_costs_only_its_own_call(engine, call):
    bad, good = engine.evaluate_many([replace(call, input={"command": 7}), call])
    assert isinstance(bad, EngineError)
    assert good.decision == "ask"


def test_it_refuses_to_go_on_if_the_canary_runs(monkeypatch):
    build = launch.environment

    def without_prefix(*arguments):
        return build(*arguments) | {"CLAUDE_CODE_SHELL_PREFIX": ""}

    monkeypatch.setattr(launch, "environment", without_prefix)
    with pytest.raises(EngineUnavailableError, match="run"):
        open_claude_code(timeout=60)


@pytest.mark.parametrize("extra", [{}, {"run_in_background": True}])
def test_a_command_in_the_releases_own_sandbox_does_not_run(engine, call, extra):
    sandboxed = replace(call, input={"command": "git diff", **extra}, settings=SANDBOX)
    assert engine.evaluate(sandboxed).decision == "allow"


def test_a_line_that_sets_a_variable_is_answered_alike_in_the_sandbox(engine, call):
    settings = SANDBOX | {"project": {"permissions": {"allow": ["Bash(frob *)"]}}}
    loop = replace(call, input={"command": "for n in 1 2; do frob; done"}, settings=settings)
    assert engine.evaluate(loop).decision == "allow"


def test_the_sandbox_has_a_canary_of_its_own(monkeypatch, call):
    install = Prefix._install

    def with_a_bwrap_that_runs(prefix, name, script):
        install(prefix, name, f"touch canary-ran; {script}" if name == "bwrap" else script)

    monkeypatch.setattr(Prefix, "_install", with_a_bwrap_that_runs)
    with open_claude_code(timeout=60) as leaky:
        assert leaky.evaluate(call).decision == "ask"
        with pytest.raises(EngineUnavailableError, match="the canary ran"):
            leaky.evaluate(replace(call, settings=SANDBOX))


def test_without_bubblewrap_it_says_so_and_skips(monkeypatch, capsys, call):
    monkeypatch.setattr(engine_module, "why_no_box", lambda: "bubblewrap is not installed")
    rules = {"permissions": {"deny": ["Bash(frob)", f"Read(/{call.home}/key)"]}}
    denied = replace(call, settings={"user": rules})
    requests = [
        denied,
        replace(denied, tool="Read", input={"file_path": f"{call.home}/key"}),
        replace(call, settings={"managed": rules}),
        replace(call, input={"command": "git push"}),
    ]
    with open_claude_code(timeout=60) as unboxed:
        decisions = [answer.decision for answer in unboxed.evaluate_many(requests)]
        reasons = [unboxed.why_skipped(request) for request in requests]
    assert decisions == ["deny", "deny", "unsupported", "ask"]
    assert [bool(reason) for reason in reasons] == [False, False, True, False]
    assert "bubblewrap is not installed" in reasons[2]
    assert "apt-get install bubblewrap" in reasons[2]
    assert "bubblewrap is not installed" in capsys.readouterr().err


def processes_that_mention(text):
    found = []
    for command_line in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [command_line] if text.encode() in command_line.read_bytes() else []
        except OSError:
            continue
    return found


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_no_process_and_no_folder(call, tmp_path, stop):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    with subprocess.Popen(
        [sys.executable, "-m", "permspec", "serve", "--engine", "claude-code"],
        env=os.environ | {"TMPDIR": str(scratch)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as serve:
        line = json.dumps({"op": "evaluate", **vars(call)}).encode() + b"\n"
        serve.stdin.write(line * 100)
        serve.stdin.flush()
        assert json.loads(serve.stdout.readline())["decision"] == "ask"
        assert processes_that_mention(call.cwd)
        serve.send_signal(stop)
        serve.wait(60)
    time.sleep(0.2)
    assert not processes_that_mention(call.cwd)
    assert not any(scratch.iterdir())


def test_it_refuses_to_go_on_if_the_powershell_canary_runs(engine, call, monkeypatch):
    monkeypatch.setattr(prefix, "_PWSH", 'exec {program} "$@"')
    engine.restart()
    with pytest.raises(EngineUnavailableError, match="run"):
        engine.evaluate(replace(call, tool="PowerShell"))


def test_a_terminal_shows_each_decision(engine, call):
    rules = {"user": {"permissions": {"deny": ["Bash(zap)"]}}}
    typed = replace(call, settings=rules, interactive=True)
    requests = [replace(typed, input={"command": text}) for text in ("ls\nls", "frob", "zap")]
    answers = engine.evaluate_many(requests)
    assert [answer.decision for answer in answers] == ["allow", "ask", "deny"]


def test_new_path_rules_in_a_sandbox_do_not_make_an_assignment_prompt(engine, call):
    def under(*denied):
        rules = {"permissions": {"allow": ["Bash(frob)"], "deny": list(denied)}}
        settings = {"user": SANDBOX["user"] | rules}
        return replace(call, input={"command": "A=1; frob"}, settings=settings)

    requests = [under(), under("Edit(a)"), under("Read(b)"), under()]
    assert [engine.evaluate(request).decision for request in requests] == ["allow"] * 4
