"""The family of documented cases, moved to another mode, scope, tool, list or chain.

A case shows one of each. Each move gives up where the documentation promises nothing about it.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from permspec.model.calls import PATH_FIELDS, Decision, Request
from permspec.model.cases import ALLOW, ANY, ASK, DENY, Case, Probe
from permspec.model.shorthand import CALLS, FILE_CONTENTS
from permspec.strategies.scenario import Dimension, Family, Scenario, Trial, apart, named
from permspec.strategies.setups import SCOPES, TRUST

_LOOSENING = ("default", "acceptEdits", "bypassPermissions")
"""Each answers yes to more prompts than the one before. dontAsk answers no to those of default."""

_TOOLS = ("Bash", "WebFetch", "mcp__", *PATH_FIELDS)
"""Each call of another tool would cost the real release a process."""

_ANCHORED_BY_SCOPE = re.compile(r"\(!?/(?![/{])")
_MAY_MATCH_PWD = re.compile(r"^[^(]*$|\([*p]")
_JOINS_COMMANDS = re.compile(r"[;&|\n]")
_HOLDS_ITS_LINE = re.compile(r"[#\n\\]|<<|[;&|]\s*$|^\s*[!;&|]|^\s*$|.{5000}")
_RULE_TOOLS = {"Write": "Edit", "NotebookEdit": "Edit", "Grep": "Read", "Glob": "Read"}

AS_WRITTEN = named("as-written")
MODE = Dimension("mode", AS_WRITTEN, *apart(named(*_LOOSENING, "dontAsk")), share=0.75)
SCOPE = Dimension("scope", AS_WRITTEN, *apart(named(*SCOPES)), share=0.8)
LIST = Dimension("list", AS_WRITTEN, named("ask"), share=0.4)
TOOL = Dimension("tool", AS_WRITTEN, named("Edit"), share=0.5)
CHAIN = Dimension(
    "separator",
    {"none": "LINE"},
    {"and": "pwd && LINE && pwd"},
    {"or": "pwd; " * 6 + "pwd || LINE"},
    {"pipe": "pwd | LINE"},
    share=0.6,
)


def moved_cases(cases: Iterable[Case]) -> Family:
    """Its dimension `case` names the probe, so that a failure leads back to it."""
    probes = {
        f"{case.id}/{probe.id}": replace(case, probes=(probe,))
        for case in cases
        for probe in case.probes
        if not case.unconfirmed and case.tier_of(probe) == "documented" and _is_movable(probe)
    }
    source: Dimension[Case | None] = Dimension("case", {"none": None}, *apart(probes))

    def moved(scenario: Scenario) -> Probe | None:
        case = source(scenario)
        probe = case.probes[0] if case else None
        for dimension, move in _MOVES:
            if probe and scenario.has(dimension.name):
                probe = move(probe, str(dimension(scenario)))
        return probe if probe and probe.expect != ANY else None

    def build(scenario: Scenario) -> Trial:
        probe = moved(scenario)
        assert probe
        return Trial(probe.request, None, None, None, documented=probe.expect)

    dimensions = (source, *(dimension for dimension, _ in _MOVES))
    return Family("case", dimensions, build, lambda scenario: moved(scenario) is not None)


def source_of(scenario: Scenario) -> Case:
    case: Case = scenario.family.by_name["case"](scenario)
    return case


def _is_movable(probe: Probe) -> bool:
    """Whether the answer rests on only rules, the mode, the disk and PreToolUse hooks."""
    request = probe.request
    rules_alone = all(
        contents.keys() == {"permissions"}
        and isinstance(lists := contents["permissions"], dict)
        and lists.keys() <= set(ANY)
        and all(isinstance(texts, list) for texts in lists.values())
        for contents in request.settings.values()
    )
    essentials = Request(request.tool, request.input, request.settings, request.mode)
    return (
        probe.relation is None
        and request.tool.startswith(_TOOLS)
        and request.mode in _LOOSENING
        and replace(request, files={}, links={}, hooks=(), mcp={}) == essentials
        and rules_alone
        and "PermissionRequest" not in str(request.hooks)
        and ".claude" not in str([*request.files, *request.links])
    )


def _with(probe: Probe, **changes: object) -> Probe:
    return replace(probe, request=replace(probe.request, **changes))  # type: ignore[arg-type]


def _in_mode(probe: Probe, mode: str) -> Probe | None:
    """A mode moves prompts: what is denied stays denied, and what runs unasked still runs."""
    known = _LOOSENING.index(str(probe.request.mode))
    wanted = _LOOSENING.index("default" if mode == "dontAsk" else mode)
    expect: set[Decision] = set(probe.expect)
    if wanted > known and "ask" in probe.expect:
        expect.add("allow")
    if wanted < known and "allow" in probe.expect:
        expect.add("ask")
    if mode == "dontAsk" and "ask" in expect:
        # The documentation does not say what becomes of a hook's ask.
        expect = {*ANY} if "ask" in str(probe.request.hooks) else expect - {"ask"} | {"deny"}
    if mode == probe.request.mode or len(expect) > len(probe.expect):
        return None
    return replace(_with(probe, mode=mode), expect=frozenset(expect))


def _in_scopes(probe: Probe, first: str) -> Probe | None:
    """The settings files take the scopes from this one on. Files that were apart stay apart."""
    request, at = probe.request, SCOPES.index(first)
    if not request.settings or any(_ANCHORED_BY_SCOPE.search(r[2]) for r in request.rules()):
        return None
    settings = dict(zip((*SCOPES[at:], *SCOPES[:at]), request.settings.values(), strict=False))
    hooks = [hook | {"scope": first} for hook in request.hooks] or ()
    return _with(probe, settings=settings, hooks=hooks)


def _untrusted(probe: Probe, _: str) -> Probe | None:
    """Trust gates only what the project's shared file grants."""
    grants = any(rule[:2] == ("project", "allow") for rule in probe.request.rules())
    return None if grants else _with(probe, trusted=False)


def _as_edit(probe: Probe, _: str) -> Probe | None:
    """Edit is judged as Write is, unless a rule or a hook names one of the two tools."""
    request = probe.request
    by_path_alone = all(text.startswith(("Edit(", "Read(")) for _, _, text in request.rules())
    if request.tool != "Write" or request.hooks or request.links or not by_path_alone:
        return None
    path = request.input["file_path"]
    if not path.startswith(("{project}/", "{outside}/", "{home}/")) or ".claude" in path:
        return None
    tool, field, rest = CALLS["edit"]
    files = {**request.files, path: FILE_CONTENTS}
    return _with(probe, tool=tool, input={field: path} | rest, files=files)


def _denies_as_asks(probe: Probe, _: str) -> Probe | None:
    """An ask rule matches what the same deny rule does, if both are rules of the called tool."""
    request = probe.request
    restrictions = [(kind, text) for _, kind, text in request.rules() if kind != "allow"]
    names = (request.tool, _RULE_TOOLS.get(request.tool, request.tool))
    movable = all(
        kind == "deny" and (text.startswith(names) or request.tool.startswith("mcp__"))
        for kind, text in restrictions
    )
    # In dontAsk an ask would look like the deny.
    if not restrictions or not movable or request.hooks or request.mode == "dontAsk":
        return None
    settings = {
        scope: {
            "permissions": {
                "ask" if kind == "deny" else kind: texts
                for kind, texts in contents["permissions"].items()
                if texts
            }
        }
        for scope, contents in request.settings.items()
    }
    expect = {DENY: ASK, ALLOW: ALLOW}.get(probe.expect, ANY)
    return replace(_with(probe, settings=settings), expect=expect)


def _in_chain(probe: Probe, template: str) -> Probe | None:
    """Read-only neighbours hide no prompt or deny. An allow is promised only for plain ones."""
    request = probe.request
    command = str(request.input.get("command", ""))
    sees_more = any(
        _JOINS_COMMANDS.search(text) or (kind != "allow" and _MAY_MATCH_PWD.search(text))
        for _, kind, text in request.rules()
    )
    if request.tool != "Bash" or request.hooks or sees_more or _HOLDS_ITS_LINE.search(command):
        return None
    chained = request.input | {"command": template.replace("LINE", command)}
    return None if "allow" in probe.expect else _with(probe, input=chained)


_MOVES = (
    (MODE, _in_mode),
    (LIST, _denies_as_asks),
    (CHAIN, _in_chain),
    (SCOPE, _in_scopes),
    (TRUST, _untrusted),
    (TOOL, _as_edit),
)
