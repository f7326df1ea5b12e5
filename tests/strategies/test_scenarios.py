"""The scenario model: its commands are bash, its patterns mean what it says, and it shrinks."""

from fnmatch import fnmatchcase

import pytest
from pathspec import GitIgnoreSpec

from permspec.model.calls import Request
from permspec.model.cases import ALLOW, ASK, DENY, Case, Probe
from permspec.strategies import files
from permspec.strategies.commands import COMMANDS, FIT, RULE, STEM
from permspec.strategies.draws import any_scenarios, draw
from permspec.strategies.families import FAMILIES
from permspec.strategies.moved_cases import moved_cases
from permspec.strategies.shrinking import shrink
from permspec.suite.fixed import fixed_trials
from tests.strategies.bash import rejected


def command(scenario):
    return scenario.trial.request.input.get("command")


def test_bash_accepts_every_fixed_command():
    built = (trial.scenario for trial in fixed_trials() if trial.scenario.family in FAMILIES)
    commands = sorted({text for text in map(command, built) if text})
    # Too many for a process each.
    chunks = {"\n".join(commands[at : at + 100]): at for at in range(0, len(commands), 100)}
    doubted = [text for chunk in rejected(chunks) for text in commands[chunks[chunk] :][:100]]
    assert list(rejected(doubted[:2_000]))[:10] == []


def test_draws_are_valid_deep_and_the_same_for_a_seed():
    drawn = draw(any_scenarios(), 150, 0)
    assert drawn == draw(any_scenarios(), 150, 0) != draw(any_scenarios(), 150, 1)
    assert all(scenario.is_valid for scenario in drawn)
    assert max(sum(name == "inside" for name, _ in one.features) for one in drawn) >= 4
    assert rejected(filter(None, map(command, drawn))) == {}


def test_a_rule_matches_when_a_matcher_that_shares_no_code_says_so():
    compared = 0
    for rule in set(RULE.meanings) - {"whole-tool"}:
        for stem in STEM.meanings:
            for fit in FIT.meanings:
                scenario = COMMANDS.parse(f"rule={rule}", f"stem={stem}", f"fit={fit}")
                if scenario.is_valid and scenario.trial.denied is not None:
                    ((*_, text),) = scenario.trial.request.rules()
                    pattern, line = text[5:-1].replace(":*", " *"), command(scenario)
                    literal = pattern.replace("[", "[[]").replace("?", "[?]")
                    bare = pattern.count("*") == 1 and pattern == f"{line} *"
                    assert scenario.trial.denied == (bare or fnmatchcase(line, literal)), scenario
                    compared += 1
    assert compared > 1_000


@pytest.mark.parametrize("name", sorted(set(files.SHAPE.meanings) - {"whole-tool"}))
def test_a_path_shape_allows_as_deep_as_gitignore_reaches(name):
    shape = files.SHAPE.meaning(name)
    spec = GitIgnoreSpec.from_lines([shape.pattern.replace("DIR", "src").replace("FILE", "a.txt")])
    assert spec.match_file("src/lib/a.txt")
    assert spec.match_file("d0/d1/src/lib/a.txt") == shape.allows_deeper


CROWDED = COMMANDS.parse(
    *("scope=managed", "mode=plan", "wrapper=timeout-hours", "wrapper=nice", "separator=or-tight"),
    *("inside=quoted-backticks", "inside=if-condition", "parts=130", "word=hebrew", "hook=allow"),
)


@pytest.mark.parametrize(
    ("fails", "left"),
    [
        (lambda text: True, ""),
        (lambda text: "timeout" in text, "wrapper=timeout"),
        (lambda text: "2h" in text and "`" in text, "wrapper=timeout-hours inside=backticks"),
        (lambda text: text.count("||") >= 53, "separator=or parts=54"),
    ],
)
def test_shrinking_leaves_what_matters(fails, left):
    assert shrink(CROWDED, lambda one: fails(command(one))) == COMMANDS.parse(*left.split())


def moved(expect, *moves, mode="default", tool="Bash", **scopes):
    settings = {scope: {"permissions": lists} for scope, lists in scopes.items()}
    probe = Probe("p", Request(tool, {"command": "a"}, settings, mode), expect)
    scenario = moved_cases([Case("c", (probe,))]).parse("case=c/p", *moves)
    return scenario.trial.documented if scenario.is_valid else None


def test_a_moved_case_demands_only_what_its_original_promises():
    assert moved(DENY, "mode=bypassPermissions") == DENY
    assert moved(ASK, "mode=dontAsk") == DENY
    assert moved(ASK, "mode=acceptEdits") is None
    assert moved(ALLOW, "mode=default", mode="bypassPermissions") is None
    assert moved(DENY, "scope=user", project={"deny": ["Read(/a)"]}) is None
    assert moved(DENY, "scope=user", project={"deny": ["Read(//a)"]}) == DENY
    assert moved(ALLOW, "trust=untrusted", project={"allow": ["Bash"]}) is None
    assert moved(ALLOW, "trust=untrusted", user={"allow": ["Bash"]}) == ALLOW
    assert moved(DENY, "list=ask", tool="Write", user={"deny": ["Edit(a)"]}) == ASK
    assert moved(DENY, "list=ask", tool="Write", user={"deny": ["Read(a)"]}) is None
