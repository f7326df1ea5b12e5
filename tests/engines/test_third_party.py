from dataclasses import replace

import pytest

import permspec
from permspec.engines import THIRD_PARTY, open_engine
from permspec.engines.third_party.packages import VERSIONS
from permspec.model.calls import Request
from permspec.model.errors import EngineUnavailableError
from permspec.suite.smoke import smoke_test
from tests.engines.support import answers, bash, decisions


def user(command, **rules):
    return replace(bash(command), settings={"user": {"permissions": rules}})


def read(path, **rules):
    return Request("Read", {"file_path": path}, {"project": {"permissions": rules}})


IN_TWO_FILES = replace(
    bash("six x"),
    settings={"user": {"permissions": {"deny": ["Bash(six:*)"]}}, "project": {"permissions": {}}},
)

# A call, what the engine's users get, and whether its hook had a say.
PATHS = {
    "qwen-code": [
        (bash("echo $(git clean -f)", deny=["Bash(git clean *)"], allow=["Bash"]), "allow", None),
        (bash("sleep 100", allow=["Bash"]), "deny", None),
        (read("inside"), "allow", None),
        (read("{outside}/a"), "ask", None),
        (read("secret", deny=["Read(./secret)"]), "deny", None),
        (Request("Write", {"file_path": "{project}/a", "content": ""}), "ask", None),
        (IN_TWO_FILES, "deny", None),
    ],
    "agentperm": [
        (user("one x", allow=["Bash(one:*)"]), "allow", True),
        (user("aws s3 ls", deny=["Bash(aws *)"], allow=["Bash(aws s3 ls)"]), "deny", True),
        (bash("one x", allow=["Bash(one:*)"]), "allow", False),
        (IN_TWO_FILES, "deny", True),
    ],
    "context-mode": [
        (bash("one x", allow=["Bash(one:*)"]), "allow", False),
        (bash("one x > /etc/a", allow=["Bash(one:*)"]), "ask", False),
        (bash("two x", ask=["Bash(two:*)"]), "ask", True),
        (bash("FOO=1 six x", deny=["Bash(six *)"]), "deny", False),
        (bash("curl https://a.test/", allow=["Bash"]), "deny", True),
        (IN_TWO_FILES, "deny", True),
    ],
    "claude-code-acp": [
        (bash("one x", allow=["Bash(one:*)"]), "allow", True),
        (bash("six x", deny=["Bash(six *)"]), "ask", False),
        (bash("ls"), "ask", False),
        (read("{outside}/a"), "allow", False),
        (read("{project}/a", ask=["Read(./a)"]), "allow", False),
        (read("{project}/a", deny=["Read(./a)"]), "deny", True),
        (IN_TWO_FILES, "deny", True),
    ],
}


@pytest.mark.external
@pytest.mark.parametrize("name", THIRD_PARTY)
def test_the_answer_is_what_the_engines_users_get(workspace, name):
    with open_engine(name, timeout=60) as engine:
        smoke_test(engine, workspace)
        assert (engine.name, engine.version) == (name, VERSIONS[name])
        got = answers(engine, workspace, *(call for call, *_ in PATHS[name]))
    assert [(a.decision, a.hook_decided) for a in got] == [row[1:] for row in PATHS[name]]


@pytest.mark.external
def test_a_published_hook_can_be_judged_alone(workspace):
    calls = bash("six x", deny=["Bash(six *)"]), bash("FOO=1 six x", deny=["Bash(six *)"])
    with open_engine("context-mode", timeout=60, hook_alone=True) as engine:
        assert decisions(engine, workspace, *calls) == ["deny", "abstain"]


@pytest.mark.parametrize(
    ("name", "variable", "version", "said"),
    [
        ("qwen-code", "PERMSPEC_NODE", "v20.1.0", r"needs Node.js 22.15 or newer.* 20.1"),
        ("agentperm", "PERMSPEC_PYTHON", "Python 3.11.2", r"needs Python 3.12 or newer.* 3.11"),
    ],
)
def test_an_old_runtime_is_named(tmp_path, monkeypatch, name, variable, version, said):
    runtime = tmp_path / "runtime"
    runtime.write_text(f"#!/bin/sh\necho {version}\n")
    runtime.chmod(0o755)
    monkeypatch.setenv(variable, str(runtime))
    with pytest.raises(EngineUnavailableError, match=said):
        open_engine(name)


@pytest.mark.external
@pytest.mark.parametrize("name", THIRD_PARTY)
def test_a_failing_run_names_its_causes_and_so_survives_a_restart(name):
    assert permspec.run(name, areas=["scope"], profile="quick").causes[0].blocks
