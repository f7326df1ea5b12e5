"""What a person should know besides the decision: ignored settings, and hooks that were not run."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from permspec import reference
from permspec.model.calls import DECISIONS, Json, Request
from permspec.reference.any_json import as_list, as_object
from permspec.settings.decider import Decider
from permspec.settings.stack import Layer, Stack

if TYPE_CHECKING:
    from permspec.engines.own_hooks import Ran

_EVENTS = ("PreToolUse", "PermissionRequest")


def notes_on(stack: Stack) -> Iterator[str]:
    yield from (str(error) for _, error in stack.skipped)
    yield from unused_note(stack)
    for layer in stack.layers:
        path = layer.file.path
        for at, lines in layer.file.repeated_keys().items():
            if at[0] == "permissions":
                yield f"{path}:{lines[0]}: ignored, as '{at[-1]}' comes again on line {lines[-1]}"
        if not layer.file.text.strip():
            yield f"{path} is empty"
        if True in as_object(layer.file.contents.get("enabledPlugins")).values():
            yield f"{path} enables plugins; any hooks of theirs could change this answer"


def trust_note(verdict: reference.Verdict) -> Iterator[str]:
    if verdict.cause is reference.Cause.TRUST:
        yield "accept the trust dialog in this folder, or pass --trusted to see the answer then"


def unused_note(stack: Stack) -> Iterator[str]:
    if stack.unused:
        yield f"{stack.unused} does not apply here: only a session started in its project reads it"


def run_hook_notes(decider: Decider, runs: "Sequence[Ran]") -> Iterator[str]:
    for handler, _, said in runs:
        told = [f"said {said.decision}"] if said.decision else []
        if said.updated_input is not None:
            told.append(f"made the input {json.dumps(said.updated_input, ensure_ascii=False)}")
        why = f": {said.reason:.300}" if said.reason else ""
        path, line = decider.place_of(handler)
        did = " and ".join(told) or "had no say"
        if told or not said.error:
            yield f"{path}:{line}: this {handler.event} hook {did}{why}"


def hook_notes(stack: Stack, request: Request, verdict: reference.Verdict) -> Iterator[str]:
    return (note for layer in stack.layers for note in _hook_notes(layer, request, verdict))


def unrun_note(stack: Stack) -> Iterator[str]:
    if any(next(_hooks(layer), None) for layer in stack.layers):
        yield "the settings hold hooks, which could change these answers; --run-hooks starts them"


def _hook_notes(layer: Layer, request: Request, verdict: reference.Verdict) -> Iterator[str]:
    """Each hook is replaced by one that gives a fixed answer, to see what it could do."""
    for event, index, hook in _hooks(layer):
        tried = (replace(request, hooks=[hook | {"decision": answer}]) for answer in DECISIONS)
        verdicts = list(map(reference.decide, tried))
        others = sorted({other.decision for other in verdicts} - {verdict.decision})
        line = layer.file.line_of("hooks", event, index)
        start = f"{layer.file.path}:{line}: this {event} hook was not run (--run-hooks starts it)"
        if others:
            yield f"{start}; it could make the answer {' or '.join(others)}"
        elif verdicts[-1].cause is reference.Cause.HOOK:
            yield f"{start}; it cannot lift a deny, but could rewrite the call"


def _hooks(layer: Layer) -> Iterator[tuple[str, int, Json]]:
    for event in _EVENTS:
        groups = as_list(as_object(layer.file.contents.get("hooks")).get(event))
        for index, group in enumerate(map(as_object, groups)):
            hook = {"event": event, "scope": layer.scope, "matcher": group.get("matcher", "")}
            conditions = [as_object(handler).get("if") for handler in as_list(group.get("hooks"))]
            if conditions:
                yield event, index, hook | {"if": None if conditions[1:] else conditions[0]}
