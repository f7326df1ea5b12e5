"""The ledger, the cases and the page of disagreements tell one story."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.releases.cases import run_cases
from permspec.casefile import bundled_cases, load_cases
from permspec.casefile.ledger import load_ledger
from permspec.engines import open_engine
from permspec.engines.claude_code.support import why_unsupported
from permspec.engines.workspace import Workspace
from permspec.system.bundled import CASES_DIR
from tests import CHECKOUT

SURPRISES = {
    "ls-and-lsof-run-with-no-rule",
    "groups-and-substitutions-prompt-though-all-is-allowed",
    "loops-and-conditions-of-allowed-commands-run",
    "some-stacks-of-wrappers-prompt",
    "escaped-space-defeats-an-allow",
    "deny-looks-through-more-than-the-wrappers",
    "quoting-the-program-hides-nothing",
    "deny-knows-a-program-by-path",
    "deny-looks-through-exec-wrappers",
    "deny-need-not-read-an-inline-script",
    "deny-reaches-into-a-subshell",
    "starred-find-does-not-approve-delete",
    "deny-need-not-read-what-eval-runs",
    "one-slip-in-the-json-drops-the-denies",
    "byte-order-mark-and-crlf-do-no-harm",
    "entry-that-is-not-text-does-no-harm",
    "miscased-or-padded-rule-never-fires",
    "deny-with-star-and-colon-star-stops-almost-nothing",
    "managed-rules-only-drops-a-users-own-restrictions",
}


@pytest.fixture(scope="module")
def ledger():
    return load_ledger()


@pytest.fixture(scope="module")
def cases():
    return bundled_cases()


def test_the_ledger_has_not_shrunk(ledger):
    assert len(ledger) >= 274
    assert sum(behaviour.core for behaviour in ledger.values()) >= 77


def test_each_behaviour_has_a_case_in_the_file_that_it_names(ledger, cases):
    held = {(case.behaviour, Path(case.source)) for case in cases}
    named = [(name, CASES_DIR / entry.file) for name, entry in ledger.items() if entry.file]
    assert [pair for pair in named if pair not in held] == []


def test_no_excluded_behaviour_has_a_case(ledger):
    assert [name for name, entry in ledger.items() if entry.excluded and entry.cases] == []


def test_each_core_behaviour_can_fail_a_default_run(ledger, cases):
    gating = {case.behaviour for case in cases if case.tier != "observed"}
    assert [name for name, entry in ledger.items() if entry.core and name not in gating] == []


def test_most_behaviours_have_cases(ledger, cases):
    assert sum(bool(behaviour.cases) for behaviour in ledger.values()) >= 245
    assert sum(len(case.probes) for case in cases) >= 1000


def test_most_behaviours_are_confirmed_on_the_real_release(cases):
    assert len({case.behaviour for case in cases if not case.unconfirmed}) >= 200


def test_each_core_behaviour_is_confirmed_but_one_that_needs_a_terminal(ledger, cases):
    confirmed = {case.behaviour for case in cases if not case.unconfirmed}
    core = [name for name, entry in ledger.items() if entry.core]
    assert [name for name in core if name not in confirmed] == ["tool.end-conversation-immune"]


def test_each_public_report_keeps_a_confirmed_case():
    cases = load_cases([CASES_DIR / "reported.yaml"])
    assert len({case.cite for case in cases if not case.unconfirmed}) >= 19
    assert [case.id for case in cases if not case.cite.startswith("https://github.com/")] == []


def test_each_surprise_keeps_a_confirmed_case(cases):
    assert SURPRISES - {case.id for case in cases if not case.unconfirmed} == set()


def test_the_page_of_disagreements_lists_exactly_the_cases_that_record_one(cases):
    page = (CHECKOUT / "docs" / "laws.md").read_text(encoding="utf-8")
    listed = re.findall(
        r"^\| `([a-z0-9-]+)` \|",
        page.partition("\n## Where the doc")[2].partition("\n## ")[0],
        re.MULTILINE,
    )
    recorded = [case.id for case in cases if any(probe.docs_say for probe in case.probes)]
    assert sorted(listed) == sorted(recorded)


def test_a_case_that_the_real_engine_skips_says_why(cases):
    with Workspace() as workspace:
        skipped = [
            case.id
            for case in cases
            if not case.unconfirmed
            and any(why_unsupported(_placed(probe.request, workspace)) for probe in case.probes)
        ]
    assert skipped == []


def _placed(request, workspace):
    return workspace.place(replace(request, files={}, links={}, git={}))


@pytest.mark.real
def test_a_case_is_unconfirmed_only_if_the_real_release_cannot_be_asked(cases):
    unconfirmed = [case for case in cases if case.unconfirmed]
    with open_engine("claude-code", timeout=60) as engine, Workspace() as workspace:
        results = run_cases(engine, workspace, unconfirmed)
    beyond_reach = [
        result.case.id
        for result in results
        if any(probe.outcome == "unsupported" for probe in result.probes)
    ]
    assert beyond_reach == [case.id for case in unconfirmed] != []
