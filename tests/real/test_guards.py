"""The adapter's guards, as far as they show without the real release."""

import json
import os
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from permspec.engines.claude_code import install, mirror, open_claude_code
from permspec.engines.claude_code.launch import environment
from permspec.engines.claude_code.mirror import with_manifest
from permspec.engines.claude_code.prefix import NOT_RUN, Prefix
from permspec.engines.claude_code.settings import inert, inert_text
from permspec.engines.claude_code.turn import Turn
from permspec.engines.claude_code.unboxed import what_needs_a_box
from permspec.model.calls import Request
from permspec.model.errors import EngineError, EngineUnavailableError

CALL = Request("Bash", {"command": "frob"}, cwd="/w/project", home="/w/home")


def test_the_prefix_runs_nothing_but_its_own_hooks(tmp_path):
    prefix = Prefix(tmp_path, str(tmp_path))
    hook = prefix.hook_command({"stdout": "$(touch ran)'", "exit": 2})

    def given(text):
        done = subprocess.run([prefix.path, text], cwd=tmp_path, input=b"", capture_output=True)
        return done.returncode, done.stdout.decode().strip()

    assert given("touch ran") == given(f"{hook}; touch ran") == (0, NOT_RUN)
    assert given(hook) == (2, "$(touch ran)'")
    assert not (tmp_path / "ran").exists()


def test_only_the_first_parse_and_its_repeats_reach_powershell(tmp_path):
    Prefix(tmp_path, str(tmp_path)).guard_powershell(Path("/bin/echo"))
    parsing = ["-NoProfile", "-NonInteractive", "-NoLogo", "-EncodedCommand"]

    def given(*arguments):
        done = subprocess.run([tmp_path / "pwsh", *arguments], capture_output=True, text=True)
        return done.stdout.strip()

    assert given(*parsing, "first") == given(*parsing, "first") == " ".join([*parsing, "first"])
    for arguments in ([*parsing, "other"], [*parsing, "first", "x"], ["-Command", "first"], []):
        assert given(*arguments) == NOT_RUN


def test_nothing_of_the_callers_environment_is_passed_on(tmp_path, monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "HOME", "PATH", "SECRET"):
        monkeypatch.setenv(name, "callers")
    assert "callers" not in str(environment(CALL, Prefix(tmp_path, "/own"), "/own"))


def test_settings_keep_their_rules_and_lose_what_starts_programs():
    rules = {"permissions": {"deny": ["Bash(frob:*)"]}}
    risky = rules | {"env": {"A": "b"}, "apiKeyHelper": "x", "someFutureHelper": "x"}
    assert inert(risky) == json.loads(inert_text(json.dumps(risky))) == rules
    assert inert({"sandbox": {"enabled": True, "bwrapPath": "x"}}) == {"sandbox": {"enabled": True}}
    assert "apiKeyHelper" not in inert_text('{"apiKeyHelper": "x",}')
    for text in ('{"permissions": {"deny": ["Bash(frob:*)"],}}', "\ufeff{}\r\n"):
        assert inert_text(text) == text


def test_settings_are_never_seen_half_written(tmp_path):
    copy, path = mirror.Mirror(tmp_path, "/"), "/w/home/.claude/settings.json"
    copy.overwrite(path, "old")
    with copy.locate(path).open() as being_read:
        copy.overwrite(path, "new")
        assert being_read.read() == "old"
    assert [file.read_text() for file in copy.locate(path).parent.iterdir()] == ["new"]


def test_a_folder_is_mirrored_without_its_contents(tmp_path):
    (tmp_path / "secret").write_text("contents")
    (tmp_path / "link").symlink_to("secret")
    listed = with_manifest(replace(CALL, cwd=str(tmp_path)))
    assert listed.files == {f"{tmp_path}/secret": ""}
    assert listed.links == {f"{tmp_path}/link": "secret"}


@pytest.mark.parametrize(
    "naming",
    [
        {"input": {"command": "ls && cat 'deep/my link/key'"}},
        {"tool": "Read", "input": {"file_path": "deep/my link/key"}},
        {"settings": {"user": {"permissions": {"deny": ["Read(/second/**)", "Read(deep/x)"]}}}},
    ],
)
def test_named_links_are_mirrored_however_large_the_folder(tmp_path, monkeypatch, naming):
    monkeypatch.setattr(mirror, "MIRRORED_ENTRIES", 3)
    for name in ("deep", "vault", *"abcdefgh"):
        (tmp_path / name).mkdir()
    (tmp_path / "deep" / "my link").symlink_to("../second")
    (tmp_path / "second").symlink_to("vault")
    (tmp_path / "loop").symlink_to("loop/loop")
    listed = with_manifest(replace(CALL, cwd=str(tmp_path), **naming))
    assert listed.links[f"{tmp_path}/second"] == "vault"
    assert f"{tmp_path}/vault/" in listed.files
    assert with_manifest(replace(CALL, cwd=str(tmp_path), input={"command": "cat loop"})).links


@pytest.mark.parametrize(
    "change",
    [
        {"settings": {"user": {"sandbox": {"enabled": True}}}},
        {"settings_text": {"user": '{"sandbox": {"enabled": true}}'}},
        {"settings": {"managed": {}}},
        {"tool": "PowerShell"},
        {"tool": "Write", "hooks": [{"updated_input": {"file_path": "/etc/x"}}]},
        {"tool": "Write", "input": {"file_path": "/w/project/../../etc/x"}},
        {"links": {"/w/project/l": "../../etc"}},
        {"tool": "Mention", "input": {"file_path": "a.txt"}},
        {"history": [{"settings": {"user": {}}}]},
        {"history": [{"tool": "Write", "input": {"file_path": "/etc/x"}, "answer": "once"}]},
    ],
)
def test_what_the_canary_cannot_vouch_for_needs_a_box(change):
    assert what_needs_a_box(replace(CALL, **change))


@pytest.mark.parametrize("command", ["git push --force", "rm -rf src", "frob > ~/.bashrc"])
def test_no_wording_of_a_command_needs_a_box(command):
    assert what_needs_a_box(replace(CALL, input={"command": command})) is None


def outcome_of(text, *, is_error):
    turn = Turn(offered={"Bash"})
    result = {"tool_use_id": "1", "content": text, "is_error": is_error}
    turn.record({"type": "user", "message": {"content": [result]}})
    return turn.answer({"id": "1", "name": "Bash", "input": {}})


def test_an_error_is_no_decision():
    assert isinstance(outcome_of("InputValidationError", is_error=True), EngineError)


def test_output_that_is_not_the_prefixs_stops_everything():
    assert outcome_of(NOT_RUN, is_error=False).decision == "allow"
    with pytest.raises(EngineUnavailableError, match="may have run"):
        outcome_of("README.md", is_error=False)
    with pytest.raises(EngineUnavailableError, match="may have run"):
        outcome_of("Exit code 127\nfrob: command not found", is_error=True)


@pytest.mark.parametrize("spec", ["claude-code@newest", "claude-code@../x", "claude-code:/no/such"])
def test_a_wrong_spec_is_refused(spec):
    with pytest.raises(EngineUnavailableError, match="is not a"):
        open_claude_code(spec)


def test_the_cache_keeps_the_latest_releases_the_pinned_and_those_in_use(tmp_path, monkeypatch):
    def npm(*_, cwd):
        program = cwd / "node_modules/@anthropic-ai/claude-code-linux-x64/claude"
        program.parent.mkdir(parents=True)
        program.touch(0o755)

    monkeypatch.setenv("PERMSPEC_CACHE", str(tmp_path))
    monkeypatch.setattr(install, "npm", npm)
    monkeypatch.setattr(install, "KEPT_RELEASES", 3)
    monkeypatch.setattr(install, "PINNED_RELEASE", "1.0.1")
    held = install.install_release("1.0.0")
    for patch in range(1, 5):
        os.utime(tmp_path / f"claude-code/1.0.{patch - 1}", (patch, patch))
        install.install_release(f"1.0.{patch}").release()
    held.release()
    kept = sorted(path.name for path in (tmp_path / "claude-code").iterdir() if path.is_dir())
    assert kept == ["1.0.0", "1.0.1", "1.0.3", "1.0.4"]
