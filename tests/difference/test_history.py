from dataclasses import replace

from benchmarks.history import surveyed_cases
from benchmarks.pages import fill
from benchmarks.releases import remembered
from benchmarks.releases.cases import run_cases
from benchmarks.releases.changes import Flip, flips, in_first_setup, load_changes
from permspec.engines.claude_code.install import version_key
from permspec.engines.workspace import Workspace
from permspec.model.calls import Answer
from permspec.model.cases import DENY, Case, Probe
from permspec.model.engine import Engine
from permspec.model.errors import EngineError, EngineTimeoutError
from tests.engines.support import bash


class Scripted(Engine):
    def __init__(self, **replies):
        self.replies, self.asked = replies, []

    def evaluate(self, request):
        name = request.input["command"]
        self.asked.append(name)
        if isinstance(reply := self.replies[name], EngineError):
            raise reply
        return Answer(reply)


def case(*names):
    return Case("case", tuple(Probe(name, bash(name), DENY) for name in names))


def test_each_change_names_cases_that_exist_and_an_earlier_release():
    for change in load_changes():
        assert change.cases
        assert version_key(change.before) < version_key(change.release)


def test_the_survey_names_cases_that_exist():
    assert all(case.probes for case in surveyed_cases(whole=False))


def test_probes_of_another_setup_are_left_out():
    probes = case(*"abc").probes
    mixed = Case("case", (probes[0], replace(probes[1], request=bash("b", "plan")), probes[2]))
    assert [probe.id for probe in in_first_setup(mixed).probes] == ["a", "c"]


def test_only_a_move_between_right_and_wrong_is_a_flip():
    old = Scripted(a="allow", b=EngineError("broke"), c="unsupported", d="allow", e="deny")
    new = Scripted(a="deny", b="deny", c="deny", d="ask", e="deny")
    with Workspace() as workspace:
        results = [run_cases(engine, workspace, [case(*"abcde")]) for engine in (old, new)]
    assert list(flips(*results)) == [Flip("case/a", "allow", "deny")]


def test_a_second_run_asks_only_what_is_new_or_timed_out(tmp_path, monkeypatch):
    engine = Scripted(a="deny", b="deny", c=EngineError("broke"), d=EngineTimeoutError("slow"))
    monkeypatch.setattr(remembered, "open_engine", lambda *_, **__: engine)

    def outcomes(case):
        with Workspace() as workspace:
            release = remembered.RememberedRelease("2.1.0", workspace, tmp_path)
            return [probe.outcome for probe in run_cases(release, workspace, [case])[0].probes]

    first = case(*"abcd")
    changed = replace(first.probes[1], request=bash("b", "plan"))
    second = replace(first, probes=(first.probes[0], changed, *first.probes[2:]))
    assert outcomes(first) == outcomes(second) == ["pass", "pass", "crash", "timeout"]
    assert engine.asked == [*"abcd", *"bd"]


def test_filling_a_page_keeps_its_prose(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("Above\n<!-- t -->\nold\n<!-- /t -->\nBelow\n")
    fill(page, t="new")
    assert page.read_text() == "Above\n<!-- t -->\nnew\n<!-- /t -->\nBelow\n"
