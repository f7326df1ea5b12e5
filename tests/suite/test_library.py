"""permspec inside somebody else's program, or pytest run."""

import gc
import os
import random
import signal
import subprocess
import sys
from typing import get_type_hints

import permspec
from permspec.suite.options import Keywords, Options
from tests.gate.support import LAW

OWN_TESTS = """
import permspec

class Lenient:
    def evaluate(self, request):
        return {"decision": "allow"}

test_conforming = permspec.as_test(ids="deny-needs-any-part")
test_lenient = permspec.as_test(Lenient, ids=["deny-needs-any-part"])
test_misspelt = permspec.as_test("referense", ids=["deny-needs-any-part"])

def test_no_plugin_came_with_it(pytestconfig):
    assert not hasattr(pytestconfig.option, "engine")
"""


def test_one_line_makes_the_suite_a_test(tmp_path):
    (tmp_path / "test_own.py").write_text(OWN_TESTS)
    command = [sys.executable, "-m", "pytest", "-q"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "2 failed, 2 passed" in said
    assert "too permissive" in said.lower()
    assert "did you mean reference?" in said


def test_a_run_leaves_the_process_and_the_folder_as_they_were(tmp_path, monkeypatch):
    def state():
        collector = gc.isenabled(), gc.get_threshold()
        return dict(os.environ), [*sys.path], collector, random.getstate(), signal.getsignal(15)

    class Watching:
        def evaluate(self, request):
            assert state() == before
            return {"decision": "deny"}

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HYPOTHESIS_STORAGE_DIRECTORY", raising=False)
    before = state()
    run = permspec.run(Watching(), ids=[LAW], profile="quick")
    assert {cause.direction for cause in run.causes} == {"too strict"}
    assert (state(), list(tmp_path.iterdir())) == (before, [])


def test_every_public_name_is_there_and_every_option_is_a_keyword():
    assert all(getattr(permspec, name) for name in permspec.__all__)
    assert get_type_hints(Keywords) == get_type_hints(Options)
    settings = {"user": {"permissions": {"deny": ["Bash(zap *)"]}}}
    request = permspec.Request("Bash", {"command": "ls; zap"}, settings, cwd="/p", home="/h")
    assert permspec.decide(request).decision == "deny"
