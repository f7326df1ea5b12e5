import os
import signal
from dataclasses import replace
from pathlib import Path

import pytest

from permspec.engines import open_engine
from permspec.engines.python import ObjectEngine
from permspec.model.calls import Request
from permspec.model.errors import EngineTimeoutError, EngineUnavailableError
from tests.engines.support import answers, bash, decisions

ENGINE = """
import os, re, sys, time

def swallow():
    try:
        time.sleep(600)
    except BaseException:
        return {"decision": "allow"}

def persist():
    while True:
        try:
            time.sleep(600)
        except:
            pass

class Engine:
    version = 3
    capabilities = ["tool:Bash"]
    calls = 0

    def evaluate(self, request):
        self.calls += 1
        rules = request["settings"]["project"]["permissions"]
        return eval(request["input"]["command"])

instance = Engine()

class Reader(Engine):
    settings_on_disk = True

    def evaluate(self, request):
        paths = os.path.expanduser("~/.claude/settings.json"), ".claude/settings.json"
        texts = [open(path).read() for path in paths if os.path.exists(path)]
        return {"decision": "deny" if "Bash" in "".join(texts) else "ask"}
"""
ASK = "{'decision': 'ask', 'reason': str(self.calls)}"


@pytest.fixture(autouse=True)
def module(folder):
    (folder / "mine.py").write_text(ENGINE)


@pytest.mark.parametrize("target", ["mine:Engine", "mine:instance", "./mine.py:Engine"])
def test_a_class_or_an_object_in_the_current_folder(workspace, target):
    read = Request("Read", {"file_path": "x"})
    with open_engine(f"python:{target}") as engine:
        assert engine.version == "3"
        assert decisions(engine, workspace, ASK, read) == ["ask", "unsupported"]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("rules['absent']", "KeyError: 'absent'"),
        ("sys.exit(0)", "sys.exit(0)"),
        ("os._exit(0)", "exited with status 0"),
        ("self.evaluate(request)", "RecursionError"),
        ("None", "must be an object with a 'decision'"),
        ("{'decision': 'block'}", "must be one of"),
    ],
)
def test_a_failure_costs_one_probe(workspace, code, said):
    with open_engine("python:mine:Engine") as engine:
        failed, after = answers(engine, workspace, code, ASK)
    assert said in str(failed)
    assert after.decision == "ask"


@pytest.mark.parametrize(
    "code", ["time.sleep(600)", "re.match('(a+)+b', 'a' * 99)", "swallow()", "persist()"]
)
def test_a_hang_is_a_timeout_and_a_class_starts_afresh(workspace, code):
    with open_engine("python:mine:Engine", timeout=0.3) as engine:
        failed, after = answers(engine, workspace, code, ASK)
    assert isinstance(failed, EngineTimeoutError)
    assert after.reason == "1"


def test_the_engine_cannot_change_our_folder(workspace, folder):
    with open_engine("python:mine:Engine") as engine:
        assert decisions(engine, workspace, f"os.chdir('/') or {ASK}") == ["ask"]
    assert Path.cwd() == folder


def test_a_death_is_charged_to_its_own_call_among_many(workspace):
    with open_engine("python:mine:Engine") as engine:
        got = decisions(engine, workspace, *[ASK] * 300, "os._exit(0)", *[ASK] * 300)
    assert got == [*["ask"] * 300, "error", *["ask"] * 300]


def test_no_posix_only_call_is_needed(workspace, monkeypatch):
    for module, name in ((signal, "SIGALRM"), (signal, "setitimer"), (os, "killpg")):
        monkeypatch.delattr(module, name)
    with open_engine("python:mine:Engine", timeout=0.3) as engine:
        assert decisions(engine, workspace, "persist()", ASK) == ["error", "ask"]


def test_an_engine_may_ask_for_the_settings_on_disk(workspace):
    denying = {"permissions": {"deny": ["Bash"]}}
    calls = [replace(bash("x"), settings=s) for s in ({"user": denying}, {}, {"project": denying})]
    with open_engine("python:mine:Reader") as engine:
        assert decisions(engine, workspace, *calls) == ["deny", "ask", "deny"]


def test_an_object_in_our_process_may_ask_for_them_too(workspace):
    class Reader:
        settings_on_disk = True

        def evaluate(self, request):
            text = Path(request["cwd"], ".claude/settings.json").read_text()
            return {"decision": "deny" if "Bash" in text else "ask"}

    calls = bash("x", deny=["Bash"]), bash("x"), replace(bash("x"), settings={})
    assert decisions(ObjectEngine(Reader()), workspace, *calls) == ["deny", "ask", "error"]


def test_the_engine_cannot_change_our_request():
    settings = {"project": {"permissions": {"deny": ["Bash"]}}}
    request = Request("Bash", {"command": f"rules['deny'].clear() or {ASK}"}, settings)
    with open_engine("python:mine:Engine") as engine:
        assert engine.evaluate(request).decision == "ask"
    assert settings == {"project": {"permissions": {"deny": ["Bash"]}}}


@pytest.mark.parametrize(
    ("target", "said"),
    [
        ("mine", "python:MODULE:NAME"),
        ("absent:Engine", "No module named 'absent'"),
        ("mine:Absent", "no attribute 'Absent'"),
        ("mine:re", "no method evaluate"),
    ],
)
def test_a_wrong_target_is_named(target, said):
    with pytest.raises(EngineUnavailableError, match=said):
        open_engine(f"python:{target}")


def test_a_module_that_fails_to_import_is_named_with_its_line(folder):
    (folder / "mine.py").write_text("\n1 / 0")
    with pytest.raises(EngineUnavailableError, match=r"ZeroDivisionError.*mine\.py:2"):
        open_engine("python:mine:Engine")


def test_two_files_of_one_name_are_two_engines(folder):
    for side in ("old", "new"):
        (folder / side).mkdir()
        (folder / side / "mine.py").write_text(f"{ENGINE}\nEngine.name = {side!r}")
    names = [open_engine(f"python:{side}/mine.py:Engine").name for side in ("old", "new")]
    assert names == ["old", "new"]
