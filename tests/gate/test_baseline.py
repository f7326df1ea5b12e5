"""The gate accepts today's answers, and no others."""

import json
import shutil

import pytest

from permspec.gate.answers import Entry
from permspec.gate.baseline import Baseline, Listed, load_baseline, save_baseline
from permspec.gate.causes import MOST_LISTED
from permspec.model.digest import digest
from tests.gate.support import LAW, STORED

TODAY = {"git push": "ask", "npm test": "ask"}
PUSH, TEST = "too-permissive probe=push/plain", "too-strict probe=push-twin/plain"
GATE = ("--baseline", "baseline.yaml")


@pytest.fixture
def accepted(project):
    project.script(TODAY)
    assert project.gate("--update-baseline").status == 0
    return project


def stored(project):
    return project.read("baseline.yaml"), project.read("baseline.answers")


def test_accepted_failures_pass_but_are_not_counted_as_passed(accepted):
    assert list(accepted.baseline["causes"]) == [PUSH, TEST]
    assert accepted.baseline["causes"][PUSH] == {
        "example": "ask for `git push` under deny Bash(git push *), allow Bash(git *)",
        "count": 1,
    }
    ran = accepted.gate()
    assert ran.status == 0
    assert "2 causes known in the baseline" in ran.out
    assert "3/5" in ran.out


@pytest.mark.parametrize(
    ("change", "message", "is_looser"),
    [
        ({"git fetch": "deny"}, "1 answer worse", False),
        ({"git push": "deny"}, "1 answer better", False),
        ({"npm test": "allow"}, "1 answer better", False),
        ({"git push": "allow"}, "was ask, now allow", True),
        ({"git push": "raise"}, "was ask, now crash", True),
        ({"git fetch": "unsupported"}, "was allow, now unsupported", True),
    ],
)
def test_any_change_fails_until_it_is_accepted(accepted, change, message, is_looser):
    before = stored(accepted)
    accepted.script(TODAY | change)
    ran = accepted.gate()
    assert (ran.status, message in ran.out) == (1, True)
    ran = accepted.gate("--update-baseline")
    assert (ran.status, message in ran.out) == (is_looser, True)
    if is_looser:
        assert ("--accept-looser" in ran.out, stored(accepted)) == (True, before)
        assert accepted.gate("--update-baseline", "--accept-looser").status == 0
    assert accepted.gate().status == 0


def test_an_answer_that_gets_looser_and_still_conforms_fails(project):
    project.write("cases.yaml", project.read("cases.yaml").replace("deny}", "not allow}"))
    assert project.gate("--update-baseline").status == 0
    project.script({"git push": "ask"})
    for flags in ((), ("--permissive-only",), ("--update-baseline",)):
        ran = project.gate(*flags)
        assert (ran.status, "1 answer looser though still conforming" in ran.out) == (1, True)


@pytest.mark.parametrize("flags", [(), ("--permissive-only",)])
def test_too_strict_must_not_turn_too_permissive(project, flags):
    project.write("cases.yaml", project.read("cases.yaml").replace("t: deny, docs_say", "t"))
    project.gate("--update-baseline")
    assert list(project.baseline["causes"]) == ["too-strict probe=push-twin/surprise"]
    project.script({"npm ci": "allow"})
    ran = project.gate(*flags)
    assert (ran.status, "was deny, now allow" in ran.out) == (1, True)


def test_a_dropped_capability_fails(accepted):
    accepted.script(TODAY, capabilities=["-hooks"])
    ran = accepted.gate()
    assert (ran.status, "no longer declares hooks" in ran.out) == (1, True)
    assert accepted.gate("--update-baseline").status == 0
    assert accepted.gate().status == 0


def test_an_unknown_id_fails_and_only_a_whole_update_drops_it(accepted):
    accepted.write("cases.yaml", accepted.read("cases.yaml").replace("longer:", "long:"))
    assert "unknown id in the baseline: push/longer" in accepted.gate().out
    accepted.gate("--update-baseline", "-k", "twin")
    assert "push/longer" in accepted.read("baseline.answers")
    assert accepted.gate("--update-baseline").status == 0
    assert "push/longer" not in accepted.read("baseline.answers")


def test_reasons_survive_an_update_and_the_end_of_their_cause(accepted):
    for name in ("baseline.yaml", "baseline.answers"):
        text = accepted.read(name).replace("count: 1", "count: 1\n    reason: 'a: b'", 1)
        accepted.write(name, "\ufeff" + text.replace("\n", "\r\n"))
    accepted.script({"git push": "ask"})
    assert "1 cause, 0 added, 1 removed" in accepted.gate("--update-baseline").out
    assert accepted.baseline["causes"][PUSH]["reason"] == "a: b"
    accepted.script()
    assert accepted.gate("--update-baseline").status == 0
    assert accepted.baseline["unplaced_reasons"] == {PUSH: "a: b"}


def test_a_selection_leaves_other_answers_alone(accepted):
    accepted.script({"npm test": "ask"})
    assert accepted.gate("-k", "twin").status == 0
    accepted.script()
    assert accepted.gate("-k", "twin", "--update-baseline").status == 0
    answers = load_baseline(accepted.folder / "baseline.yaml").answers
    assert [name for name, entry in answers.items() if entry.wrong] == ["push/plain"]


def test_an_update_never_replaces_a_broken_file_or_follows_an_empty_run(accepted):
    before = stored(accepted)
    assert accepted.gate("--update-baseline", "--capabilities", "tool:Read").status == 1
    assert stored(accepted) == before
    accepted.write("baseline.yaml", later := before[0].replace("version: 2", "version: 3"))
    ran = accepted.gate("--update-baseline")
    assert (ran.status, "version" in ran.err) == (2, True)
    assert accepted.read("baseline.yaml") == later


@pytest.mark.parametrize(
    ("text", "message"),
    [(None, "is missing"), ("", "holds no answer"), ("<<<<<<< HEAD\n", "merge conflict")],
)
def test_a_damaged_record_is_named(accepted, text, message):
    (accepted.folder / "baseline.answers").unlink()
    if text is not None:
        accepted.write("baseline.answers", text)
    ran = accepted.gate()
    assert (ran.status, message in ran.err) == (2, True)


def test_a_failing_law_is_still_asked_whole_and_hides_no_further_failure(project):
    project.script(otherwise="deny")
    assert project.run_law(*GATE, "--update-baseline").status == 0
    project.take_calls()
    assert project.run_law(*GATE).status == 0
    assert len(project.take_calls()) > 500

    before = load_baseline(project.folder / "baseline.yaml").answers
    assert project.gate("--update-baseline").status == 0
    assert before.items() < load_baseline(project.folder / "baseline.yaml").answers.items()

    project.script({"mcp__my-hub2__Get": "allow"}, otherwise="deny")
    ran = project.run_law(*GATE)
    assert (ran.status, "was deny, now allow" in ran.out) == (1, True)


def test_a_deliberate_difference_takes_one_entry_and_is_enforced(project):
    reason = "We never run a test unasked."
    project.write(
        "baseline.yaml", f"version: 2\ndeliberate:\n- mode: dontAsk\n  reason: {reason}\n"
    )
    project.script({"npm test": "deny", "npm  test": "deny"})
    assert project.gate("--update-baseline").status == 0
    assert ("causes" in project.baseline, project.gate().status) == (False, 0)
    project.script({"npm  test": "deny"})
    for flags in ((), ("--permissive-only",), ("--update-baseline",)):
        ran = project.gate(*flags)
        assert (ran.status, reason in ran.out) == (1, True)
        assert "1 answer no longer stricter on purpose" in ran.out


def test_what_is_new_in_the_suite_is_told_from_what_got_worse(project):
    project.script(otherwise="allow")
    selection = ("--area", "precedence", "--profile", "quick", *GATE)
    assert project.suite(*selection, "--update-baseline").status == 0
    edition = project.baseline["edition"]
    project.write("baseline.yaml", project.read("baseline.yaml").replace(edition, "earlier0"))
    head, *lines = project.read("baseline.answers").splitlines(keepends=True)
    project.write("baseline.answers", "".join([head, *lines[::2]]))
    ran = project.suite(*selection)
    assert (ran.status, "wrong and new in the suite" in ran.out) == (1, True)
    assert " worse" not in ran.out
    assert project.suite(*selection, "--update-baseline").status == 0


def test_the_largest_update_can_be_read_again(tmp_path):
    answers = {digest(b"%d" % n): Entry("allow", wrong=True) for n in range(100_000)}
    causes = {
        f"too-permissive a={n}": Listed(example="x" * 200, count=1) for n in range(MOST_LISTED)
    }
    baseline = Baseline("2.1.358", "abcdefgh", causes=causes, answers=answers)
    save_baseline(tmp_path / "b.yaml", baseline)
    assert load_baseline(tmp_path / "b.yaml") == baseline


def test_a_baseline_of_version_1_opens_and_one_update_makes_it_version_2(project):
    text = (STORED / "baseline-v1.yaml").read_text()
    project.write(
        "baseline.yaml",
        text.replace("    counterexample:", "    reason: Later.\n    counterexample:"),
    )
    project.script(TODAY)
    assert project.gate().status == 0
    assert project.gate("--update-baseline").status == 0
    assert project.baseline["version"] == 2
    assert project.baseline["causes"][TEST]["reason"] == "We ask before any test run."
    assert project.baseline["unplaced_reasons"] == {LAW: "Later."}

    project.script(TODAY, otherwise="allow")
    assert project.run_law(*GATE, "--update-baseline").status == 0
    reasons = [cause.get("reason") for cause in project.baseline["causes"].values()]
    assert ("Later." in reasons, "unplaced_reasons" in project.baseline) == (True, False)


def test_a_baseline_of_version_2_opens(project):
    for name in ("baseline-v2.yaml", "baseline-v2.answers"):
        shutil.copy(STORED / name, name.replace("-v2", ""))
    project.script(TODAY)
    assert project.gate().status == 0
    project.script()
    assert project.gate().status == 1


SPOILT_BY_USE = """
class Engine:
    calls = 0

    def evaluate(self, request):
        self.calls += 1
        return {"decision": "deny" if self.calls % 7 else "allow"}
"""


def test_an_engine_that_remembers_gives_the_same_answers_with_two_copies(project):
    project.write("spoilt.py", SPOILT_BY_USE)
    probes = {f"p{n}": {"bash": f"zap {n}", "expect": "not ask"} for n in range(600)}
    project.write("many.yaml", json.dumps({"version": 1, "cases": [{"id": "a", "probes": probes}]}))
    gate = (
        "run",
        "--engine",
        "python:spoilt:Engine",
        "--cases",
        "many.yaml",
        "--baseline",
        "b.yaml",
    )
    assert project.permspec(*gate, "--update-baseline").status == 0
    assert project.permspec(*gate, "-n", "2").status == 0
