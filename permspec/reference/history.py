"""What the earlier turns of a session leave behind."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlsplit

from permspec.model.calls import MODES, WRITING_TOOLS, Json, Request
from permspec.reference.any_json import as_object, as_text, as_texts
from permspec.reference.modes import BYPASS, is_available, starting_mode
from permspec.reference.settings import Settings
from permspec.reference.verdict import Cause, Verdict

Decider = Callable[[Request], Verdict]

MOST_SAVED_RULES = 5
BLOCKS_IN_A_ROW, BLOCKS_IN_ALL = 3, 20
"""The block that reaches either number is put to the user instead."""

_SUBCOMMAND = re.compile(r"[\w./-]+ [a-z][a-z0-9-]*(?= |$)")


class Present(NamedTuple):
    request: Request
    """With no history, and with the mode and the settings that it has led to."""
    blocks: int = 0
    """How many calls the classifier has refused, since that count last began anew."""


def present_of(request: Request, decide: Decider) -> Present:
    """`decide` is given requests with no history and no classifier."""
    now, blocks = replace(request, history=()), 0
    for event in request.history:
        if "tool" in event:
            call = _as_request(event, now)
            verdict = decide(call)
            if _is_blocked(verdict, request):
                blocks = (blocks + 1) % BLOCKS_IN_ALL
            elif verdict.decision == "ask" and event.get("answer") == "always":
                now = _remembering(call, verdict, now)
        elif "mode" in event:
            now = replace(now, mode=event["mode"]) if _may_enter(event["mode"], request) else now
        elif "settings" in event:
            edited = {
                scope: as_object(held) for scope, held in as_object(event["settings"]).items()
            }
            now = replace(now, settings={**now.settings, **edited})
        else:
            now, blocks = replace(now, mode=request.mode), 0
    return Present(now, blocks)


def by_classifier(asking: Verdict, present: Present, decide: Decider) -> Verdict:
    request, in_a_row, in_all = present.request, 1, present.blocks + 1
    if request.classifier == "allow":
        return asking._replace(decision="allow")
    for call in request.before:
        is_blocked = _is_blocked(decide(_as_request(call, request)), request)
        is_anew = in_all == BLOCKS_IN_ALL or not is_blocked
        in_a_row, in_all = 1 if is_anew else in_a_row + 1, (in_all % BLOCKS_IN_ALL) + is_blocked
    if in_a_row >= BLOCKS_IN_A_ROW or in_all == BLOCKS_IN_ALL:
        return asking._replace(cause=Cause.FALLBACK)
    return asking._replace(decision="deny")


def _as_request(call: Json, now: Request) -> Request:
    tool, given = as_text(call.get("tool")), as_object(call.get("input"))
    return replace(now, tool=tool, input=given, before=(), classifier="")


def _is_blocked(verdict: Verdict, request: Request) -> bool:
    return verdict.cause is Cause.CLASSIFIER and request.classifier != "allow"


def _may_enter(mode: object, launch: Request) -> bool:
    settings = Settings(launch)
    was_enabled = launch.flags.get("allow_bypass") or starting_mode(launch, settings) == BYPASS
    return (
        mode in MODES
        and is_available(str(mode), settings)
        and (mode != BYPASS or bool(was_enabled))
    )


def _remembering(call: Request, verdict: Verdict, now: Request) -> Request:
    """An edit is approved until the session ends, and anything else by a local rule."""
    if call.tool in WRITING_TOOLS:
        return replace(now, mode="acceptEdits")
    local = now.settings.get("local", {})
    lists = as_object(local.get("permissions"))
    allowed = [*as_texts(lists.get("allow")), *_saved_rules(call, verdict)]
    saved = local | {"permissions": lists | {"allow": allowed}}
    return replace(now, settings={**now.settings, "local": saved})


def _saved_rules(call: Request, verdict: Verdict) -> list[str]:
    if call.tool == "WebFetch":
        return [f"WebFetch(domain:{urlsplit(as_text(call.input.get('url'))).hostname})"]
    if call.tool != "Bash":
        return [call.tool] if call.tool.startswith("mcp__") else []
    texts = [str(part.subcommand) for part in verdict.parts if part.cause is Cause.MODE]
    patterns = [f"{found[0]} *" if (found := _SUBCOMMAND.match(text)) else text for text in texts]
    return [f"Bash({pattern})" for pattern in patterns] if len(texts) <= MOST_SAVED_RULES else []
