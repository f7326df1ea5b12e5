import json
import shlex
from dataclasses import replace

import pytest

from permspec.engines import open_engine
from permspec.model.calls import Request
from permspec.model.errors import EngineTimeoutError, EngineUnavailableError
from permspec.suite.smoke import smoke_test
from tests.engines.support import PYTHON, answers, bash, decisions

pytestmark = pytest.mark.usefixtures("folder")

REPORTER = """
import json, os, sys
event = json.load(sys.stdin)
files = [os.path.expanduser("~/.claude/settings.json"), ".claude/settings.json",
         os.environ["CLAUDE_PROJECT_DIR"] + "/.claude/settings.local.json", "link"]
seen = [open(path).read() if os.path.exists(path) else None for path in files]
print(json.dumps({"event": event, "files": seen}), file=sys.stderr)
sys.exit(2)
"""


def printing(output):
    return f"echo {shlex.quote(json.dumps(output))}"


def deciding(decision, **more):
    specific = {"hookEventName": "PreToolUse", "permissionDecision": decision, **more}
    return printing({"hookSpecificOutput": specific})


def answering_prompts(behavior):
    specific = {"hookEventName": "PermissionRequest", "decision": {"behavior": behavior}}
    return printing({"hookSpecificOutput": specific})


def ruled(command):
    return bash(command, allow=["Bash(one *)"], ask=["Bash(two *)"], deny=["Bash(six *)"])


def logged(folder):
    return [json.loads(line) for line in (folder / "log").read_text().splitlines()]


@pytest.mark.parametrize(
    ("command", "decision"),
    [
        (deciding("allow"), "allow"),
        (deciding("ask"), "ask"),
        (deciding("deny"), "deny"),
        (deciding("defer"), "deny"),
        (deciding("yes"), "abstain"),
        (printing({"decision": "approve"}), "allow"),
        (printing({"decision": "block"}), "deny"),
        (printing({"continue": False}), "abstain"),
        (deciding("deny", permissionDecisionReason=None), "abstain"),
        (answering_prompts("allow"), "allow"),
        (printing({"hookSpecificOutput": {"permissionDecision": "deny"}}), "abstain"),
        (printing({}), "abstain"),
        ("true", "abstain"),
        ("echo deny", "abstain"),
        ("echo '{ broken'", "abstain"),
        ("exit 1", "abstain"),
        ("exit 2", "deny"),
        (deciding("allow") + "; exit 2", "deny"),
        (deciding("deny") + "; exit 1", "deny"),
        ("sleep 600 & " + deciding("ask"), "ask"),
        ("kill -9 $$", "error"),
        ("no-such-hook", "error"),
        ("yes", "error"),
    ],
)
def test_output_and_status_are_read_as_claude_code_reads_them(workspace, command, decision):
    with open_engine(f"hook:{command}", hook_alone=True) as engine:
        assert decisions(engine, workspace, "x" * 200_000) == [decision]


@pytest.mark.parametrize(
    ("command", "expected", "decided"),
    [
        ("true", "allow ask deny ask", 0),
        (deciding("allow"), "allow ask deny allow", 4),
        (deciding("ask"), "ask ask deny ask", 4),
        ("exit 2", "deny deny deny deny", 4),
        (deciding("deny", permissionDecisionReason=None), "allow ask deny ask", 0),
        (deciding("allow", updatedInput={"command": "six y"}), "deny deny deny deny", 4),
        (deciding("allow", updatedInput={"command": "one y"}), "allow allow allow allow", 4),
        (answering_prompts("allow"), "allow allow deny allow", 2),
        (answering_prompts("deny"), "allow deny deny deny", 2),
        ("PreToolUse:" + answering_prompts("allow"), "allow ask deny ask", 0),
        ("PermissionRequest:exit 2", "allow ask deny ask", 0),
    ],
)
def test_the_answer_is_claude_codes_with_the_hook_installed(workspace, command, expected, decided):
    with open_engine(f"hook:{command}") as engine:
        got = answers(engine, workspace, *map(ruled, ("one x", "two x", "six x", "ten x")))
    assert [answer.decision for answer in got] == expected.split()
    assert sum(answer.hook_decided for answer in got) == decided


def test_dropped_output_is_explained(workspace):
    with open_engine("hook:" + deciding("deny", permissionDecisionReason=None)) as engine:
        (answer,) = answers(engine, workspace, "x")
    assert "permissionDecisionReason is null, not a string" in answer.reason


def test_a_hook_for_prompts_passes_the_smoke_test(workspace):
    with open_engine("hook:" + answering_prompts("allow")) as engine:
        assert smoke_test(engine, workspace) is None


def test_a_hook_that_claude_code_would_not_start_has_no_say(workspace):
    switched_off = replace(bash("ls"), settings={"user": {"disableAllHooks": True}})
    with open_engine("hook:exit 2") as engine:
        (answer,) = answers(engine, workspace, switched_off)
    assert (answer.decision, answer.hook_decided) == ("allow", False)


def test_a_rewritten_path_is_judged_in_the_cases_own_folders(workspace):
    rewrite = '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": %s}}'
    command = f"""printf '{rewrite % '{"file_path": "%s/a"}'}' "$PWD\""""
    with open_engine(f"hook:{command}") as engine:
        assert decisions(engine, workspace, Request("Read", {"file_path": "/etc/a"})) == ["allow"]


def test_the_hook_is_told_the_mode_that_the_settings_choose(workspace, folder):
    with open_engine(f"hook:PreToolUse:cat >> {folder}/log") as engine:
        answers(engine, workspace, bash("x", None, defaultMode="acceptEdits"))
    assert [event["permission_mode"] for event in logged(folder)] == ["acceptEdits"]


def test_no_identical_call_is_made_twice(workspace, folder):
    with open_engine(f"hook:cat >> {folder}/log") as engine:
        answers(engine, workspace, "ls", "x", "ls")
        engine.restart()
        answers(engine, workspace, "x", bash("ls", deny=["Read"]))
    calls = sorted((e["tool_input"]["command"], e["hook_event_name"]) for e in logged(folder))
    assert calls == [*[("ls", "PreToolUse")] * 2, ("x", "PermissionRequest"), ("x", "PreToolUse")]


def test_calls_run_side_by_side(workspace, folder):
    meet = f"echo >> {folder}/log; until [ $(wc -l < {folder}/log) = 2 ]; do sleep 0.02; done"
    with open_engine(f"hook:{meet}; exit 2") as engine:
        assert decisions(engine, workspace, "a", "b") == ["deny", "deny"]


def test_a_hook_that_keeps_dying_ends_the_run(workspace):
    with open_engine("hook:kill -9 $$") as engine, pytest.raises(EngineUnavailableError):
        answers(engine, workspace, *map(str, range(50)))


def test_a_hook_that_hangs_times_out(workspace):
    with open_engine("hook:sleep 600", timeout=0.2) as engine:
        assert isinstance(answers(engine, workspace, "x")[0], EngineTimeoutError)


@pytest.mark.parametrize("path", ["guard.py", "./guard.py", '"$CLAUDE_PROJECT_DIR"/guard.py'])
def test_the_hook_sees_the_event_and_only_this_calls_files(workspace, folder, path):
    (folder / "guard.py").write_text(REPORTER)
    rules = {"permissions": {"deny": ["Read(/{outside}/**)"]}}
    full = Request(
        "Read",
        {"file_path": "~/key"},
        {"user": rules, "project": {}},
        "plan",
        settings_text={"local": "{,}"},
        files={"{outside}/target": "linked"},
        links={"{project}/link": "{outside}/target"},
    )
    with open_engine(f"hook:{PYTHON} -IS {path}") as engine:
        got = answers(engine, workspace, full, replace(bash("ls"), settings={}))
    first, second = (json.loads(answer.reason) for answer in got)
    assert first["files"] == [json.dumps(rules, indent=2), "{}", "{,}", "linked"]
    assert first["event"].items() >= {
        "hook_event_name": "PreToolUse",
        "tool_name": "Read",
        "tool_input": {"file_path": "{home}/key"},
        "cwd": "{project}",
        "permission_mode": "plan",
    }.items()  # fmt: skip
    assert second["files"] == [None] * 4


@pytest.mark.parametrize("home", ["{folder}/home", "/nonexistent/home"])
def test_the_requests_own_folders_are_never_written(folder, home):
    real = folder / "project" / ".claude" / "settings.json"
    real.parent.mkdir(parents=True)
    real.write_text("mine")
    request = replace(bash("x", deny=["Bash"]), cwd=str(folder / "project"))
    with open_engine('hook:grep -q Bash "$PWD"/.claude/settings.json && exit 2') as engine:
        assert engine.evaluate(replace(request, home=home.format(folder=folder))).decision == "deny"
    assert [path for path in folder.rglob("*") if path.is_file()] == [real]
    assert real.read_text() == "mine"


def test_what_a_hook_cannot_be_shown_is_skipped(workspace):
    managed = replace(bash("x"), settings={"managed": {}})
    read = Request("Read", {"file_path": "x"})
    with open_engine("hook:exit 2", capabilities=frozenset({"tool:Bash"})) as engine:
        assert decisions(engine, workspace, "x", managed, read) == ["deny", *["unsupported"] * 2]


def test_a_missing_python_script_is_not_taken_for_a_deny():
    with pytest.raises(EngineUnavailableError, match=r"absent\.py does not exist"):
        open_engine("hook:python3 absent.py")


def test_the_users_own_settings_do_not_stand_in_for_the_cases(workspace, folder):
    (folder / ".claude").mkdir()
    (folder / ".claude" / "settings.json").write_text("{}")
    with open_engine("hook:grep -q Bash .claude/settings.json && exit 2") as engine:
        assert decisions(engine, workspace, bash("x", deny=["Bash"])) == ["deny"]
