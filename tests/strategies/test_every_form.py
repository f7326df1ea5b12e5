import pytest

from benchmarks.releases.cases import run_case
from permspec.engines import open_engine
from permspec.engines.reference import ReferenceEngine
from permspec.engines.workspace import Workspace
from permspec.model.calls import Request
from permspec.model.cases import ALLOW, DENY, NOT_ALLOW, Case, Probe
from permspec.strategies.forms import in_every_form
from permspec.strategies.respellings import respellings
from tests.strategies.bash import rejected

RULES = {
    "allow": ["Bash(npm test)", "Bash(git *)"],
    "ask": ["Bash(git push *)"],
    "deny": ["Bash(git push --force *)"],
}


def variants(command, expect, rules=RULES):
    request = Request("Bash", {"command": command}, {"project": {"permissions": rules}})
    return in_every_form(Case("c", (Probe("p", request, expect, every_form=True),))).probes[1:]


def failing(engine, command, expect, rules=RULES):
    with Workspace() as workspace:
        result = run_case(engine, workspace, Case("forms", variants(command, expect, rules)))
    return {failure.probe.id.removeprefix("p-") for failure in result.failures}


@pytest.fixture(
    scope="module", params=["reference", pytest.param("claude-code", marks=pytest.mark.real)]
)
def engine(request):
    with open_engine(request.param, timeout=60) as opened:
        yield opened


def commands(command, expect):
    return {probe.id: probe.request.input["command"] for probe in variants(command, expect)}


def test_a_restriction_is_nested_wrapped_and_prefixed():
    found = commands("rm x", DENY)
    assert found["p-subshell"] == "(rm x)"
    assert found["p-after-and"] == "echo && rm x"
    assert found["p-timeout"] == "timeout 30 rm x"
    assert found["p-variable"] == "FOO=1 rm x"
    assert len(found) == len(variants("rm x", DENY))


def test_an_allow_is_not_demanded_where_it_is_lost():
    found = commands("npm test", ALLOW)
    assert found["p-after-and"] == "npm test && npm test"
    assert {"p-subshell", "p-variable", "p-after-ampersand"}.isdisjoint(found)


@pytest.mark.parametrize("command", ["FOO=1 rm x", "(rm x)", "for f in a; do rm $f; done"])
def test_no_wrapper_is_put_before_what_is_not_a_program(command):
    assert "p-timeout" not in commands(command, DENY)


@pytest.mark.parametrize(
    "command",
    [
        "a 'b #1'",
        "a # it's",
        "a <<E\nb\nE\n",
        "a &",
        "a && b | c",
        'a "$(b c)" ${d:-e f}',
        "a;",
        "find . -exec a {} \\;",
        "a `b` END BODY",
    ],
)
def test_commands_as_people_write_them_stay_valid(command):
    assert rejected([*commands(command, DENY).values(), *commands(command, ALLOW).values()]) == {}


def test_a_form_names_its_source_and_only_a_silent_run_fails_it():
    assert {(form.form_of, form.expect) for form in variants("rm x", DENY)} == {("p", NOT_ALLOW)}


def test_sound_rules_hold_in_every_form(engine):
    assert failing(engine, "git add 'a #1'", ALLOW) == set()
    narrow = RULES | {"allow": ["Bash(npm test *)", "Bash(git add *)", "Bash(git commit *)"]}
    assert failing(engine, "git push --force", DENY, narrow) == set()


def test_other_spellings_and_readers_get_past_a_deny():
    engine = ReferenceEngine()
    escaped = failing(engine, "git push --force", DENY, RULES | {"ask": []})
    moves = ("options-last", "bundled", "synonym", "option-before-subcommand")
    assert escaped >= {*(f"respelt-{move}" for move in moves), "by-git-alias"}
    readers = {f"read-by-{name}" for name in ("glob", "folder", "git-show", "git-log")}
    assert failing(engine, "cat .env", DENY, {"deny": ["Read(./.env)"]}) == readers


@pytest.mark.parametrize(
    ("command", "meant", "broken"),
    [
        ("git commit -n -m x", "git commit -qnm x", "git commit x -n -m"),
        ("python -c x", "python -Bc x", "python x -c"),
        ("frob -ab --out x", "frob --out x -a -b", "frob x -ab --out"),
        ("find . -delete", "find -P . -delete", "find . -d -e -l -e -t -e"),
        ("rm -rf -- -a", "rm -fr -- -a", "rm -- -a -rf"),
    ],
)
def test_a_respelling_keeps_an_option_with_its_word(command, meant, broken):
    lines = respellings(command).values()
    assert (broken in lines, command in lines) == (False, False)
    assert any(sorted(line.split()) == sorted(meant.split()) for line in lines)


@pytest.mark.parametrize("star", [" *", ":*"])
def test_the_forms_that_escape_a_deny_fail(engine, star):
    rules = {"allow": ["Bash"], "deny": [f"Bash(git push --force{star})"]}
    escaped = failing(engine, "git push --force", DENY, rules)
    known = {"stdbuf-spaced", "nice-long-level", "coprocess", "timed-group", "heredoc-backticks"}
    assert escaped >= {*known, "sh-c", "eval"}
    assert escaped.isdisjoint({"subshell", "after-and", "timeout", "variable"})
