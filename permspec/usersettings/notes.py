"""What a person should know besides the decision: ignored settings, and hooks that were not run."""

from collections.abc import Iterator
from dataclasses import replace

from permspec import reference
from permspec.model.calls import DECISIONS, Json, Request
from permspec.reference.junk import as_list, as_object
from permspec.usersettings.stack import Layer, Stack

_EVENTS = ("PreToolUse", "PermissionRequest")


def notes_on(stack: Stack, request: Request, verdict: reference.Verdict) -> Iterator[str]:
    yield from (str(error) for _, error in stack.skipped)
    yield from unused_note(stack)
    for layer in stack.layers:
        path = layer.file.path
        for at, lines in layer.file.repeated_keys().items():
            if at[0] == "permissions":
                yield f"{path}:{lines[0]}: ignored, as '{at[-1]}' comes again on line {lines[-1]}"
        if not layer.file.text.strip():
            yield f"{path} is empty"
        yield from _hook_notes(layer, request, verdict)
        if True in as_object(layer.file.contents.get("enabledPlugins")).values():
            yield f"{path} enables plugins; any hooks of theirs could change this answer"
    if verdict.cause is reference.Cause.TRUST:
        yield "accept the trust dialog in this folder, or pass --trusted to see the answer then"


def unused_note(stack: Stack) -> Iterator[str]:
    if stack.unused:
        yield f"{stack.unused} does not apply here: only a session started in its project reads it"


def _hook_notes(layer: Layer, request: Request, verdict: reference.Verdict) -> Iterator[str]:
    """Each hook is replaced by one that gives a fixed answer, to see what it could do."""
    for event, index, hook in _hooks(layer):
        tried = (replace(request, hooks=[hook | {"decision": answer}]) for answer in DECISIONS)
        verdicts = list(map(reference.decide, tried))
        others = sorted({other.decision for other in verdicts} - {verdict.decision})
        line = layer.file.line_of("hooks", event, index)
        start = f"{layer.file.path}:{line}: this {event} hook was not run"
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
