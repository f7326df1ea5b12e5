"""Scripted hooks: which of them fire, and what they say together."""

import re
from typing import NamedTuple

from permspec.model.calls import PATH_FIELDS, Json
from permspec.model.hook_output import EVENTS, read_hook_output
from permspec.model.hooks import hook_event, hook_scope, hook_stdout
from permspec.reference import file_tools, wildcard
from permspec.reference.any_json import as_text
from permspec.reference.policy import Policy
from permspec.reference.rules import parse_rule
from permspec.reference.session import Session
from permspec.reference.settings import Settings, is_loaded
from permspec.reference.tools import SEARCH_TOOLS

BEFORE_CALL, BEFORE_PROMPT = EVENTS

RANKED = ("", "allow", "ask", "defer", "deny")
"""Where hooks differ, the later of these wins."""

ALSO_KNOWN_AS = {"Agent": ("Task",), "Monitor": ("Bash",)}
"""Further names by which a matcher finds a tool."""

_PLAIN_NAMES = re.compile(r"[\w |,-]+", re.ASCII)


class Opinion(NamedTuple):
    decision: str = ""
    updated_input: Json | None = None


def consult(session: Session, event: str) -> Opinion:
    """What the hooks for one event say together."""
    combined = Opinion()
    for hook in session.request.hooks:
        if hook_event(hook) == event and _is_enabled(session, hook) and _fires(session, hook):
            decision, rewrite = _opinion(hook, event)
            combined = Opinion(
                max(combined.decision, decision, key=RANKED.index),
                combined.updated_input if rewrite is None else rewrite,
            )
    return combined


def _is_enabled(session: Session, hook: Json) -> bool:
    settings, scope = session.settings, hook_scope(hook)
    if scope == "managed":
        return True not in settings.top_level("disableAllHooks", ["managed"])
    return (
        is_loaded(session.request, scope)
        and not _are_all_off(settings)
        and True not in settings.top_level("allowManagedHooksOnly", ["managed"])
    )


def _are_all_off(settings: Settings) -> bool:
    """The highest scope decides, but the project's file cannot switch hooks back on."""
    switches = {scope: file.get("disableAllHooks") for scope, file in settings.files.items()}
    if not switches.get("project"):
        switches.pop("project", None)
    return next((switch for switch in switches.values() if switch is not None), False)


def _fires(session: Session, hook: Json) -> bool:
    condition = as_text(hook.get("if"))
    names = [session.request.tool, *ALSO_KNOWN_AS.get(session.request.tool, ())]
    return any(_matcher_fits(as_text(hook.get("matcher")), name) for name in names) and (
        not condition or _condition_holds(condition, session)
    )


def _condition_holds(condition: str, session: Session) -> bool:
    """An `if` is a rule that names the tool exactly, and is matched against its main input."""
    tool, tool_input = session.request.tool, session.request.input
    rule = parse_rule(condition, "allow", "project")
    if rule is None or rule.tool != tool:
        return False
    if rule.specifier is None:
        return True
    if tool == "Bash":
        from permspec.reference import bash

        return bash.may_match(rule.specifier, as_text(tool_input.get("command")))
    if tool in SEARCH_TOOLS:
        return wildcard.matches(rule.specifier, as_text(tool_input.get("pattern")))
    alone = Session(session.request, Policy([rule]))
    return tool in PATH_FIELDS and bool(alone.file_rule(tool, "allow", file_tools.target(alone)))


def _matcher_fits(matcher: str, tool: str) -> bool:
    if _PLAIN_NAMES.fullmatch(matcher):
        return tool in map(str.strip, re.split("[|,]", matcher))
    try:
        return matcher == "*" or bool(re.search(matcher, tool))
    except (re.error, RecursionError, OverflowError):
        return False


def _opinion(hook: Json, event: str) -> Opinion:
    output = read_hook_output(event, hook_stdout(hook), hook.get("exit", 0))
    if hook.get("on_failure") == "block" and (hook.get("fails") or output.error):
        return Opinion("deny")
    return Opinion() if hook.get("fails") else Opinion(output.decision, output.updated_input)
