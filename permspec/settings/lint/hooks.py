"""Hooks that never fire. No hook is run: a scripted one that denies stands for each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from permspec.model.calls import Json
from permspec.model.settings.events import EVENTS, GUARD_EVENTS, TOOL_EVENTS
from permspec.model.settings.shapes import At
from permspec.model.tools import FORMER_NAMES, KNOWN_TOOLS
from permspec.reference import Cause
from permspec.reference.any_json import as_list, as_object, as_text
from permspec.settings.examples import MAIN_FIELDS, Call, matches
from permspec.settings.lint.findings import Finding, Judge, Setup, Witness, finding_at
from permspec.settings.lint.repairs import repair
from permspec.settings.lint.scripts import missing_script
from permspec.settings.lint.spelling import nearest
from permspec.settings.stack import Entry, Layer

_TOOLS = (*MAIN_FIELDS, *sorted(KNOWN_TOOLS - MAIN_FIELDS.keys()))
_NAMES = (*_TOOLS, *FORMER_NAMES, "MultiEdit", "NotebookRead", "TodoRead")
_RULE = re.compile(rf"({'|'.join(_TOOLS)})\([^()]+\)")
_LONE_SERVER = re.compile(r"(?<![^|, ])mcp__((?:(?!__)[\w-])+)(?![^|, ])")


def dead_hooks(judge: Judge, layer: Layer) -> Iterator[Finding]:
    hooks = as_object(layer.file.contents.get("hooks"))
    yield from _switched_off(judge, layer, hooks)
    for event in (event for event in EVENTS if event in hooks):
        for index, group in enumerate(map(as_object, as_list(hooks[event]))):
            at: At = ("hooks", event, index)
            if event in TOOL_EVENTS:
                yield from _dead_matcher(judge, layer, at, as_text(group.get("matcher")))
            for position, handler in enumerate(map(as_object, as_list(group.get("hooks")))):
                place = (*at, "hooks", position)
                yield from missing_script(layer, place, handler)
                if event in TOOL_EVENTS:
                    yield from _dead_condition(judge, layer, place, as_text(handler.get("if")))


def event_witness(
    judge: Judge, scope: str, written: str, meant: str, groups: object
) -> Witness | None:
    """For hooks that are listed under a misspelt event."""
    if meant not in GUARD_EVENTS or written == meant:
        return None
    matcher = next((as_text(as_object(group).get("matcher")) for group in as_list(groups)), "")
    alone, fixed = (_denying(scope, event, matcher=matcher) for event in (written, meant))
    return judge.witness(_calls(matcher), alone, fixed, ["default"])


def _switched_off(judge: Judge, layer: Layer, hooks: Json) -> Iterator[Finding]:
    if event := next((event for event in EVENTS if hooks.get(event)), None):
        trial = _denying(layer.scope, GUARD_EVENTS[0])
        verdicts = (judge.overall(call, "default", trial) for call in _calls(""))
        offered = [verdict for verdict in verdicts if not verdict.removed]
        if offered and all(verdict.cause is not Cause.HOOK for verdict in offered):
            message = "no hook of this file runs, under disableAllHooks or allowManagedHooksOnly"
            fix = "remove that setting, or move the hooks to where they may run"
            yield finding_at(layer, ("hooks", event), "hooks-off", message, fix)


def _dead_matcher(judge: Judge, layer: Layer, at: At, matcher: str) -> Iterator[Finding]:
    if rule := _RULE.match(matcher):
        meant, calls = rule[1], matches(rule[0], layer.scope)
        cause = "a matcher is tried on a tool's name alone"
        fix = f'write the matcher "{meant}", and give its hook "if": "{rule[0]}"'
    elif (meant := _meant_matcher(matcher)) != matcher:
        calls, fix = _calls(meant), f'write "{meant}"'
        cause = "a name must be a tool's whole name, and case matters"
    else:
        return
    if witness := _proof(judge, layer, at, calls, {"matcher": matcher}, {"matcher": meant}):
        message = f'the {at[1]} matcher "{matcher}" never fits {witness.call.tool}: {cause}'
        finding = finding_at(layer, (*at, "matcher"), "hook-matcher", message, fix)
        yield _proven(replace(finding, subject=matcher), at, witness)


def _meant_matcher(matcher: str) -> str:
    def known(word: re.Match[str]) -> str:
        return nearest(word[0], _NAMES, 0.85) or word[0]

    if matcher.startswith("*") and matcher != "*":
        matcher = re.sub(r"(?<!\.)\*+", ".*", matcher)
    matcher = _LONE_SERVER.sub(r"mcp__\1__.*", matcher)
    # Only whole alternatives: within a longer pattern, a word may be part of an MCP tool's name.
    return re.sub(r"(?<![^|, ^(])[A-Za-z]+(?![^|, $)])", known, matcher)


def _dead_condition(judge: Judge, layer: Layer, at: At, condition: str) -> Iterator[Finding]:
    mended = condition and repair(Entry(layer.scope, layer.file, "deny", 0, condition))
    if not mended or mended.code not in ("malformed", "unknown-tool", "stray-colon"):
        return
    calls = matches(mended.text, layer.scope)
    if witness := _proof(judge, layer, at, calls, {"if": condition}, {"if": mended.text}):
        message = f"the {at[1]} condition {condition} never holds: {mended.cause}"
        finding = finding_at(layer, (*at, "if"), "hook-matcher", message, f"write {mended.text}")
        yield _proven(replace(finding, subject=condition), at, witness)


def _proof(
    judge: Judge, layer: Layer, at: At, calls: Sequence[Call], written: Json, meant: Json
) -> Witness | None:
    event = str(at[1]) if at[1] in GUARD_EVENTS else GUARD_EVENTS[0]
    alone, fixed = (_denying(layer.scope, event, **fields) for fields in (written, meant))
    witness = judge.witness(calls, alone, fixed, ["default"])
    return witness if witness and witness.fixed_decision == "deny" else None


def _proven(finding: Finding, at: At, witness: Witness) -> Finding:
    """The hooks of other events decide nothing, so no call can show their loss."""
    if at[1] not in GUARD_EVENTS:
        return finding
    return replace(finding, witness=witness, weakens=witness.shows_a_gap)


def _denying(scope: str, event: str, **fields: str) -> Setup:
    return Setup(hooks=[{"scope": scope, "event": event, "decision": "deny", **fields}])


def _calls(matcher: str) -> list[Call]:
    """One call of each tool, those that the matcher names first."""
    tools = [*_TOOLS, *re.findall(r"mcp__[\w-]+?(?=__|$)", matcher)]
    tools.sort(key=lambda tool: tool not in matcher)
    return [next(iter(matches(tool, "project")), Call(tool, {})) for tool in tools]
