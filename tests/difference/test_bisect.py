import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from permspec.cli import bisect, cli
from permspec.difference.bisection import first_change
from permspec.model.errors import EngineUnavailableError

RELEASES = [f"2.1.{number}" for number in range(0, 120, 2)]

CASES = """
version: 1
cases:
  - id: subshell
    mode: bypassPermissions
    settings: {project: {deny: [Bash(deploy *)]}}
    probes:
      inside: {bash: (deploy now), expect: deny}
      control: {bash: (build now), expect: allow}
  - id: find
    settings: {project: {allow: [Bash(find *)]}}
    probes:
      delete: {bash: find . -delete, expect: ask}
"""


class History:
    """Each probe turns from allow to deny in the release at its index."""

    def __init__(self, turns, broken=(), silent=()):
        self.turns, self.broken, self.silent, self.asked = turns, broken, silent, []

    def __call__(self, release, probes, timeout=None):
        index = RELEASES.index(release)
        self.asked.append(index)
        if index in self.broken:
            raise EngineUnavailableError("it does not start")
        decided = [] if index in self.silent else probes
        return {name: "deny" if index >= self.turns.get(name, 999) else "allow" for name in decided}


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.integers(1, 59), st.sets(st.integers(1, 58), max_size=6))
def test_the_change_is_always_among_the_releases_named(turn, broken):
    history = History({"a": turn}, broken)
    change = first_change(RELEASES, {"a": None}, history)
    assert RELEASES[turn] in (*change.between, change.after)
    assert {RELEASES.index(release) for release in change.between} <= broken
    assert len(history.asked) == len(set(history.asked)) <= 2 + 8 + len(broken)


def test_a_release_that_gives_no_decision_is_not_taken_for_unchanged():
    change = first_change(RELEASES, {"a": None}, History({"a": 10}, silent={30}))
    assert (change.before, change.after) == (RELEASES[9], RELEASES[10])


def test_the_search_stops_when_nothing_can_be_asked():
    history = History({"a": 10}, broken=range(1, 59))
    assert len(first_change(RELEASES, {"a": None}, history).between) == 58
    assert len(history.asked) == 10


@pytest.fixture
def run(tmp_path):
    (tmp_path / "cases.yaml").write_text(CASES)
    return lambda line: CliRunner().invoke(
        cli, ["bisect", str(tmp_path / "cases.yaml"), *line.split()]
    )


@pytest.fixture
def history(monkeypatch):
    history = History({"subshell/inside": 40, "find/delete": 20})
    monkeypatch.setattr(bisect, "published_releases", lambda: RELEASES)
    monkeypatch.setattr(bisect, "ask_release", history)
    return history


@pytest.mark.parametrize("ends", ["--good 2.1.0 --bad 2.1.118", "--good v2.1.118 --bad 2.1.0"])
def test_the_earliest_change_is_named_in_either_order(run, history, ends):
    history.broken = {30}
    result = run(ends)
    assert (result.exit_code, result.stdout.splitlines()) == (
        0,
        [
            "2.1.40 is the first release that changed (from 2.1.38):",
            "  find/delete: allow -> deny",
            "Changed later, and found with --id: subshell/inside",
        ],
    )
    assert "skipped 2.1.60, which cannot be asked: it does not start" in result.stderr


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("--good 2.1.0 --bad 2.1.118 --id subshell", 0, "2.1.80 is the first"),
        ("--good 2.1.0 --bad 2.1.2", 1, "answer alike"),
        ("--good 2.1.0 --bad 2.1.118 --id find/delete", 1, "in one of 2.1.38, 2.1.40."),
        ("--good 2.1.38 --bad 2.1.118", 2, "it does not start"),
        ("--good 2.1.0 --bad 2.1.7", 2, "try 2.1.6 or 2.1.8"),
        ("--good 2.1.0 --bad newest", 2, "not a release number"),
        ("--good 2.1.0 --bad 2.1.0", 2, "two different"),
        ("--good 2.1.0 --bad 2.1.2 --id fin", 2, "no case or probe 'fin'"),
    ],
)
def test_outcomes(run, history, line, status, said):
    history.broken = {19}
    result = run(line)
    assert result.exit_code == status
    assert said in result.output


@pytest.mark.real
@pytest.mark.parametrize(
    ("line", "release"),
    [
        ("--id subshell --bad 2.1.251 --good 2.1.257", "2.1.257"),
        ("--id find --bad 2.1.111 --good 2.1.113", "2.1.113"),
    ],
)
def test_known_changes_of_the_real_releases(run, line, release):
    assert run(f"{line} --engine-timeout 60").stdout.startswith(f"{release} is the first release")
