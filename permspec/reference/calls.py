"""What the rules alone say about a call, before hooks and the mode have their turn."""

import re
from collections.abc import Callable
from functools import partial

from permspec.model.calls import PATH_FIELDS, WRITING_TOOLS, Decision
from permspec.model.tools import FREE_TOOLS, INTERACTIVE_TOOLS, PRIMARY_FIELDS
from permspec.reference import cd, delegation, domains, file_tools, mcp, parameters
from permspec.reference.any_json import as_text, as_texts
from permspec.reference.problems import has_lone_star
from permspec.reference.rules import Rule
from permspec.reference.session import Session
from permspec.reference.tools import SEARCH_TOOLS
from permspec.reference.verdict import Cause, Verdict, by_rule, strictest

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def removal(session: Session) -> Verdict | None:
    """The verdict on a tool that the model is not offered."""
    tool = session.request.tool
    if rule := _whole_tool(session, "deny") or (
        tool in mcp.STAND_INS and session.policy.whole_tool(mcp.STAND_INS[tool], "deny")
    ):
        return Verdict("deny", Cause.RULE, rule, removed=True)
    chosen = session.request.flags.get("tools")
    if chosen is not None and not tool.startswith(mcp.PREFIX) and tool not in as_texts(chosen):
        return Verdict("deny", Cause.NOT_OFFERED, removed=True)
    return None


def end_conversation(session: Session) -> Verdict:
    """No rule or hook touches this tool, but it is not left as the only one."""
    if not session.request.interactive:
        return Verdict("deny", Cause.NOT_OFFERED, removed=True)
    tool, policy = session.request.tool, session.policy
    rule = policy.whole_tool(tool, "deny")
    is_last = all(policy.whole_tool(other, "deny") for other in PRIMARY_FIELDS)
    if rule and is_last and not policy.whole_tool(tool, "allow"):
        return Verdict("deny", Cause.RULE, rule, removed=True)
    return Verdict("allow", Cause.MODE)


def by_rules(session: Session) -> Verdict:
    if _lacks_main_input(session) or _hides_characters(session):
        return Verdict("deny", Cause.INVALID_INPUT)
    if rule := parameters.matching_rule(session, "deny"):
        return by_rule(rule)
    verdict = _BY_TOOL.get(session.request.tool, _decide_other)(session)
    return _by_whole_tool_rules(session, verdict)._replace(unsure=verdict.unsure)


def _by_whole_tool_rules(session: Session, verdict: Verdict) -> Verdict:
    if verdict.decision == "deny":
        return verdict
    if rule := _asking_rule(session):
        return by_rule(rule)._replace(parts=verdict.parts)
    if _is_held_by_plan(session, verdict):
        return strictest([verdict, Verdict("ask", Cause.PLAN)])
    if rule := _approving_rule(session, verdict):
        return by_rule(rule)._replace(parts=verdict.parts)
    return verdict


def _lacks_main_input(session: Session) -> bool:
    tool = session.request.tool
    is_required = tool in PRIMARY_FIELDS and tool not in SEARCH_TOOLS
    return is_required and not isinstance(session.request.input.get(PRIMARY_FIELDS[tool]), str)


def _hides_characters(session: Session) -> bool:
    """A prompt could not show them, so the tool rejects the command."""
    return session.request.tool == "Bash" and _CONTROL.search(_command(session)) is not None


def _asking_rule(session: Session) -> Rule | None:
    whole = _whole_tool(session, "ask")
    if whole and session.request.tool == "Bash" and session.sandbox_approves:
        from permspec.reference import bash

        # The sandbox stands in for the prompt of a rule that covers the whole tool.
        whole = None if bash.runs_sandboxed(_command(session), session) else whole
    return parameters.matching_rule(session, "ask") or whole


def _approving_rule(session: Session, verdict: Verdict) -> Rule | None:
    if verdict.decision == "allow" or verdict.survives_approval:
        return None
    rules = _whole_tool_rules(session, "allow")
    is_outside = verdict.cause is Cause.OUTSIDE
    return next((rule for rule in rules if not (is_outside and has_lone_star(rule))), None)


def _is_held_by_plan(session: Session, verdict: Verdict) -> bool:
    """Claude may still take notes while it plans."""
    tool = session.request.tool
    if verdict.cause is Cause.OWN_FILE and file_tools.target(session).endswith(".md"):
        return False
    return session.mode == "plan" and (tool in WRITING_TOOLS or tool.startswith(mcp.PREFIX))


def _whole_tool(session: Session, kind: Decision) -> Rule | None:
    return next(iter(_whole_tool_rules(session, kind)), None)


def _whole_tool_rules(session: Session, kind: Decision) -> list[Rule]:
    rules_for = partial(session.policy.whole_tool_rules, kind=kind)
    if session.request.tool.startswith(mcp.PREFIX):
        return mcp.covering(session.request, rules_for, kind)
    return rules_for(session.request.tool)


def _command(session: Session) -> str:
    return as_text(session.request.input.get("command"))


def _decide_bash(session: Session) -> Verdict:
    from permspec.reference import bash

    return bash.decide(_command(session), session)


def _decide_monitor(session: Session) -> Verdict:
    if rule := session.policy.whole_tool("Bash", "deny"):
        return by_rule(rule)
    rule = session.policy.whole_tool("Bash", "ask")
    verdict = _decide_bash(session)
    return strictest([verdict, *([by_rule(rule)] if rule else [])])._replace(unsure=verdict.unsure)


def _decide_powershell(session: Session) -> Verdict:
    from permspec.reference import powershell

    return powershell.decide(_command(session), session)


def _decide_other(session: Session) -> Verdict:
    if session.request.tool in INTERACTIVE_TOOLS or mcp.requires_interaction(session.request):
        return Verdict("ask", Cause.INTERACTION)
    return Verdict("allow" if session.request.tool in FREE_TOOLS else "ask", Cause.MODE)


_BY_TOOL: dict[str, Callable[[Session], Verdict]] = {
    **dict.fromkeys(PATH_FIELDS, file_tools.decide_read),
    **dict.fromkeys(WRITING_TOOLS, file_tools.decide_write),
    "Glob": file_tools.decide_glob,
    "Bash": _decide_bash,
    "Monitor": _decide_monitor,
    "PowerShell": _decide_powershell,
    "WebFetch": domains.decide,
    "Cd": cd.decide,
    "Agent": delegation.decide_agent,
    "Skill": delegation.decide_skill,
}
