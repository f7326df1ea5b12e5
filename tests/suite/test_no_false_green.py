"""What was not checked does not pass."""

import json
from xml.etree import ElementTree

import pytest

import permspec
from permspec.engines.reference import ReferenceEngine
from permspec.model.calls import Answer
from permspec.model.engine import Engine
from tests.gate.conftest import project  # noqa: F401

# ruff: noqa: F811


class DecliningDenies(Engine):
    def evaluate(self, request):
        answer = ReferenceEngine().evaluate(request)
        return Answer("unsupported") if answer.decision == "deny" else answer


def own_case(probe, settings="{deny: [Bash(frob *)]}", tier="documented"):
    return (
        f"version: 1\ncases:\n- id: mine\n  tier: {tier}\n  settings: {{project: {settings}}}\n"
        f"  probes:\n    sound: {{bash: frob x, expect: deny}}\n    other: {probe}\n"
    )


def test_to_decline_what_was_declared_fails_cases_and_laws_until_a_baseline_accepts_it(tmp_path):
    options = {"areas": ["precedence"], "profile": "quick"}
    run = permspec.run(DecliningDenies(), **options)
    assert (run.passed, {cause.direction for cause in run.causes}) == (False, {"declined"})
    assert {check.kind for check in run.checks if check.blocks} == {"case", "law"}
    options["baseline"] = tmp_path / "baseline.yaml"
    assert permspec.run(DecliningDenies(), update_baseline=True, **options).passed
    assert permspec.run(DecliningDenies(), **options).passed


@pytest.mark.parametrize("tier", ["documented", "observed"])
def test_an_own_probe_with_no_decision_fails_with_cause_and_remedy(project, tier):
    project.write("cases.yaml", own_case("{bash: frob y, expect: deny, mode: plan}", tier=tier))
    ran = project.permspec(
        "run", "--cases=cases.yaml", "--capabilities=-mode:plan", "--junit=r.xml"
    )
    assert ran.status == 1
    assert "no decision: needs mode:plan" in ran.out
    assert "an engine that can decide it" in ran.out
    assert ElementTree.parse("r.xml").find("testsuite").get("failures") == "1"


def test_a_misspelt_tool_does_not_pass(project):
    project.write("cases.yaml", own_case("{tool: WebFech, input: {url: a}, expect: ask}"))
    ran = project.permspec("run", "--cases=cases.yaml")
    assert (ran.status > 0, "WebFech" in ran.out + ran.err) == (True, True)


def test_own_cases_on_the_reference_do_not_claim_that_a_release_ran(project):
    project.write("cases.yaml", own_case("{bash: ls, expect: allow}"))
    verdict = project.permspec("run", "--cases=cases.yaml").out
    assert "PASSED on the reference engine" in verdict
    assert "against Claude Code" not in verdict


def test_a_form_that_runs_fails_and_one_that_prompts_is_listed(project):
    probe = "{bash: frob y, expect: deny, every_form: true}"
    project.write("cases.yaml", own_case(probe))
    ran = project.permspec("run", "--cases=cases.yaml")
    assert (ran.status, "other only prompts in" in ran.out) == (0, True)
    project.write("cases.yaml", own_case(probe, "{allow: [Bash], deny: [Bash(frob *)]}"))
    ran = project.permspec("run", "--cases=cases.yaml", "-v", "--json=r.json")
    assert (ran.status, "stdbuf -o L frob y" in ran.out) == (1, True)
    assert len(json.loads(project.read("r.json"))["causes"]) == 1


def test_a_hook_that_decides_nothing_fails(project):
    ran = project.permspec("run", "--engine=hook:true", "--id=broad-deny-beats-narrow-allow")
    assert (ran.status, "the hook decided no call" in ran.out) == (1, True)
