"""Where the calls of a search come from: generated policies, or one that a person wrote."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path, PurePosixPath

from hypothesis.strategies import SearchStrategy

from permspec.model.calls import PATH_FIELDS, Request
from permspec.model.capabilities import CAPABILITIES, missing
from permspec.model.digest import request_digest
from permspec.model.shorthand import FILE_CONTENTS
from permspec.model.text import with_folders
from permspec.settings.examples import Call, matches, near_misses
from permspec.strategies.draws import any_scenarios, draw
from permspec.strategies.programs import FILES, calls_under, policies_with_calls
from permspec.strategies.scenario import Feature, Scenario
from permspec.strategies.written import call_features, setup_features, written_calls
from permspec.suite.fitting import fitted

_FORMS = (
    *(["inside=subshell"], ["separator=and", "beside=ls"]),
    *(["inside=quoted-substitution", "beside=echo"], ["piece=env"], ["wrapper=timeout"]),
    *(["assignment=variable"], ["redirect=output-file"]),
)
"""Every rule's command is tried in each of these, whatever the seed."""

_POLICIES_AT_A_TIME = 8
_OF_THE_LAWS_AT_A_TIME = 30
_MOST_REPEATS = 2_000
"""In a row. Then the engines declare too little for the budget to be spent."""


def generated(
    declared: frozenset[str] | None, seed: int, budget: int, mode: str | None = None
) -> list[Scenario]:
    """Real programs, and the scenarios of the laws, within what both engines declared."""
    written, of_laws = policies_with_calls(declared or frozenset(CAPABILITIES)), any_scenarios()

    def stream() -> Iterator[Scenario | None]:
        for number in count():
            drawn = draw(written, _POLICIES_AT_A_TIME, f"{seed}/{number}")
            yield from (_in_mode(one, mode) for one in chain.from_iterable(drawn))
            for scenario in draw(of_laws, _OF_THE_LAWS_AT_A_TIME, f"{seed}/{number}"):
                fit = fitted(scenario, declared)
                yield fit and _in_mode(fit, mode)

    able = (one if one and not missing(one.trial.request, declared) else None for one in stream())
    return list(islice(_distinct(able), budget))


def derived(setup: Request, seed: int, budget: int) -> tuple[int, list[Scenario]]:
    """Each rule's matches, then its near misses, then fixed forms of them, then random ones.

    The number is the budget that all but the random ones need.
    """
    strictest_first = sorted(
        setup.rules(), key=lambda rule: ("deny", "ask", "allow").index(rule[1])
    )
    hits = [call for scope, _, rule in strictest_first for call in matches(rule, scope)]
    # Other tools, such as Skill, need more of a person's set-up than the settings hold.
    hits = [call for call in hits if call.tool.startswith(("Bash", "Web", "mcp__", *PATH_FIELDS))]
    misses = [miss for hit in hits for miss in near_misses(hit)]
    commands = list(dict.fromkeys(call.input["command"] for call in hits if call.tool == "Bash"))
    paths = [call.input[PATH_FIELDS[call.tool]] for call in hits if call.tool in PATH_FIELDS]
    operands = [f"{use} '{path}'" for path in paths for use in ("cat", "echo x >")]
    planned = hits + misses + [Call.bash(command) for command in operands]

    setup = _furnished(setup, planned[:budget])
    family, whole = written_calls(setup), setup_features(setup)
    formed = (
        [*map(Feature.parse, form), *call_features(*Call.bash(command))]
        for form in _FORMS
        for command in commands
    )
    calls = chain((call_features(*call) for call in planned), formed)
    valid = [call for call in dict.fromkeys(map(tuple, calls)) if family.of(call).is_valid]
    fixed = (family.of((*call, *whole)) for call in valid)
    drawn = _endless(calls_under(family, whole, commands + operands), seed)
    return len(valid), list(islice(_distinct(chain(fixed, drawn)), budget))


def given(setup: Request, calls: Sequence[Call]) -> list[Scenario]:
    """A person's own calls, moved from the current project and home to scratch ones."""
    folders = {str(Path.cwd()): "{project}", str(Path.home()): "{home}"}
    moved = (Request(*call).map_text(lambda text: with_folders(text, folders)) for call in calls)
    calls = [Call(request.tool, request.input) for request in moved]
    setup = _furnished(setup, calls)
    family, whole = written_calls(setup), setup_features(setup)
    return [family.of((*call_features(*call), *whole)) for call in calls]


def _endless(strategy: SearchStrategy[tuple[Scenario, ...]], seed: int) -> Iterator[Scenario]:
    for number in count():
        yield from chain.from_iterable(draw(strategy, _POLICIES_AT_A_TIME, f"{seed}/{number}"))


def _in_mode(scenario: Scenario, mode: str | None) -> Scenario | None:
    if mode is None:
        # The classifier that decides in auto mode is a model, so it has no answer to compare.
        return None if scenario.has("mode=auto") else scenario
    if not scenario.is_a("written") and mode not in scenario.family.by_name["mode"].meanings:
        return None
    moved = scenario.having(Feature("mode", mode))
    return moved if moved.is_valid else None


def _distinct(scenarios: Iterable[Scenario | None]) -> Iterator[Scenario]:
    seen, repeats = set[str](), 0
    for scenario in scenarios:
        if scenario and (key := request_digest(scenario.trial.request)) not in seen:
            seen.add(key)
            repeats = 0
            yield scenario
        elif (repeats := repeats + 1) > _MOST_REPEATS:
            return


def _furnished(setup: Request, calls: Iterable[Call]) -> Request:
    """The set-up with the files and MCP servers that the calls name."""
    paths, tools = list(FILES), dict[str, dict[str, None]]()
    for call in calls:
        if call.tool.startswith("mcp__"):
            server, _, tool = call.tool.removeprefix("mcp__").partition("__")
            tools.setdefault(server, {})[tool] = None
        elif call.tool == "Read" and _can_be_made(path := posixpath.normpath(call.target or "")):
            paths.append(path)
    # One rule may take for a file what another takes for a folder.
    folders = {str(folder) for path in paths for folder in PurePosixPath(path).parents}
    files = {path: FILE_CONTENTS for path in paths if path not in folders}
    mcp = {server: {"tools": list(names)} for server, names in tools.items()}
    return replace(setup, files=files, mcp=mcp)


def _can_be_made(path: str) -> bool:
    """Claude Code reads its own files at start-up, and a stand-in there would be a broken one."""
    is_inside = path.startswith(("{project}/", "{home}/", "{outside}/"))
    is_own = "/.claude" in path or path.endswith((".mcp.json", "/.git"))
    return is_inside and not is_own and path.isprintable() and len(path.encode()) < 255
