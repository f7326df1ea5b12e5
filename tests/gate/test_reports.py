"""Each format says what happened, the same every time, and keeps text as text."""

import json
import os
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from permspec.report import dump_run, load_run, tally
from tests.gate.support import HOSTILE, LAW, STORED, hostile_run

FILES = {"json": "r.json", "junit": "r.xml", "markdown": "r.md", "badge": "r.svg"}
FLAGS = [f"--{flag}={name}" for flag, name in FILES.items()]


def tags(html):
    found = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: found.add(tag)
    parser.feed(html)
    return found


def test_all_formats_agree_on_a_run(project):
    project.script({"git push": "allow", "git fetch": "raise", "npm test": "ask"})
    assert project.run(*FLAGS).status == 1
    run = load_run(project.folder / "r.json")
    assert (run.passed, tally(run.checks).promised.score) == (False, "2/5")
    assert dump_run(run) == project.read("r.json")
    suite = ElementTree.parse("r.xml").find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "skipped")] == ["5", "5", "0"]
    causes = json.loads(project.read("r.json"))["causes"]
    assert [cause["direction"] for cause in causes] == ["too permissive", "error", "too strict"]
    assert {"id", "features", "count", "example"} <= causes[0].keys()
    assert "Bash: git push" in suite.find("testcase[@name='push']/failure").text
    assert "| 2/5 | 1 | 1 | 1 | - |" in project.read("r.md")
    assert "| 2/5 | 1 | 1 | 1 | - |" in project.permspec("report", "r.json").out
    assert "2/5 probes" in "".join(ElementTree.parse("r.svg").getroot().itertext())


def test_pytests_junit_flag_gives_ours_and_shows_a_problem_of_the_run(project):
    project.run("-k", "absent", "--junitxml=r.xml", "--badge=badge.json")
    assert "nothing was checked" in ElementTree.parse("r.xml").find(".//failure").text
    assert json.loads(project.read("badge.json"))["color"] == "607d8b"


def test_reports_are_the_same_with_two_workers_and_another_hash_seed(project):
    project.script(otherwise="allow")

    def files(workers):
        env = os.environ | {"PYTHONHASHSEED": workers}
        ran = project.spawn(
            "-k", f"{LAW} or precedence.", "--profile=quick", "-n", workers, *FLAGS, env=env
        )
        assert ran.status == 1
        summary = ran.out[ran.out.index("causes of failure") : ran.out.index("Wrote")]
        starts = project.read("starts.log").split()
        project.write("starts.log", "")
        return [summary, *map(project.read, FILES.values())], len(starts)

    (alone, one), (spread, two) = files("0"), files("2")
    assert two == one + 1
    assert alone == spread


def test_a_nightly_run_takes_a_fresh_seed(project):
    def seed(*flags):
        project.run("--json=r.json", *flags)
        return load_run(project.folder / "r.json").seed

    assert seed("--profile=nightly") != seed("--profile=nightly")
    assert (seed(), seed("--profile=nightly", "--seed=7")) == (0, 7)


def test_a_quick_run_says_that_it_is_a_part_and_reports_its_coverage(project):
    ran = project.permspec("run", "--profile=quick", "-k", "law", "--json=r.json")
    run = load_run(project.folder / "r.json")
    assert (ran.status, run.profile, run.partial) == (0, "quick", True)
    assert run.effort.pairs == run.effort.valid_pairs
    assert 0 < run.effort.triples < run.effort.valid_triples
    assert f"{run.effort.triples:,} of {run.effort.valid_triples:,} triples" in ran.out


def test_hostile_text_stays_text(project):
    ran = hostile_run(project, *FLAGS)
    assert ran.status == 1
    project.permspec("report", "r.json", "--html=r.html", "--markdown=scores.md")
    for text in (ran.out, *map(project.read, [*FILES.values(), "r.html", "scores.md"])):
        assert text.replace("\n", "").isprintable()
        assert "\n::error" not in text
    assert "<img src=x" in ElementTree.parse("r.xml").find(".//failure").text
    assert load_run(project.folder / "r.json").checks[0].probes[-1].call == {"bash": HOSTILE}
    assert not tags(project.read("r.html")) & {"img", "a", "link"}
    for name in ("r.md", "scores.md"):
        html = MarkdownIt("commonmark").enable("table").render(project.read(name))
        assert not tags(html) & {"img", "a", "h1", "script"}
        assert "&lt;img src=x" in html


def test_a_result_of_version_1_still_opens_also_with_fields_from_later(project):
    document = json.loads((STORED / "result-v1.json").read_text())
    document["later"] = document["checks"][0]["later"] = document["engine"]["later"] = 1
    project.write("r.json", json.dumps(document))
    scores = tally(load_run(project.folder / "r.json").checks)
    assert (scores.promised.score, scores.laws.score) == ("1/2", "0/1")
    assert project.permspec("report", "r.json", "--html=r.html").status == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "is not JSON"),
        ("[]", "is not a result"),
        ('{"format": "permspec-result", "version": 2}', "version 2"),
        ('{"format": "permspec-result", "version": 1}', "is damaged"),
    ],
)
def test_a_bad_result_gets_one_line(project, text, message):
    project.write("r.json", text)
    ran = project.permspec("report", "r.json", "--html=r.html")
    assert (ran.status, message in ran.err, ran.err.count("\n")) == (2, True, 1)


def test_a_report_never_replaces_its_input(project):
    project.run("--json=r.json")
    assert project.permspec("report", "r.json", "--html", "r.json").status == 2
    assert load_run(project.folder / "r.json").passed
