"""The order in which a call is decided: removal, hooks, rules, the mode, the prompt, a mod."""

from copy import copy
from dataclasses import replace

from permspec.model.calls import (
    DECISIONS,
    MENTION,
    PATH_FIELDS,
    WRITING_TOOLS,
    Json,
    Request,
    strictness,
)
from permspec.reference import calls, file_tools, history, hooks
from permspec.reference.modes import BYPASS, is_available
from permspec.reference.policy import Policy
from permspec.reference.rules import FORMER_NAMES
from permspec.reference.session import Session
from permspec.reference.settings import OWN_SCOPES
from permspec.reference.tools import READ_ONLY_TOOLS
from permspec.reference.verdict import ASKS_IN_BYPASS, Cause, Verdict

PROMPTS_IN_AUTO = ASKS_IN_BYPASS | {Cause.NETWORK_PATH, Cause.SYMLINK}
"""Every other prompt goes to the classifier, whose verdict a request may give."""


def compile_policy(request: Request) -> Policy:
    """The rules that the request's session loads, with their start-up warnings."""
    session = Session(request)
    policy = copy(session.loaded)  # other set-ups may share its rules
    policy.settings = session.settings
    return policy


def decide(request: Request, policy: Policy | None = None) -> Verdict:
    """`policy` must come from `compile_policy`, for a request with the same set-up."""
    present = history.present_of(request, decide) if request.history else history.Present(request)
    now = present.request
    if now.tool in FORMER_NAMES:
        now = replace(now, tool=FORMER_NAMES[now.tool])
    session = Session(now, None if request.history else policy)
    verdict = _by_mod(session, _decide(session))
    if verdict.cause is Cause.CLASSIFIER and now.classifier:
        verdict = history.by_classifier(verdict, present, decide)
        is_unheard = verdict.cause is Cause.FALLBACK and _has_nobody_to_ask(session)
        verdict = _refused(verdict) if is_unheard else verdict
    if verdict.decision == "allow" and file_tools.fails_on_opening(session):
        verdict = Verdict("deny", Cause.SYMLINK)
    if _is_unconfirmed(session):
        return verdict._replace(unsure="it follows the documentation alone here")
    if request.mod or any(event.get("answer") == "always" for event in request.history):
        return verdict._replace(unsure="only the plainest mods and lasting approvals are known")
    return verdict


def _by_mod(session: Session, verdict: Verdict) -> Verdict:
    """A mod has the last word, but for what a managed file or plan mode keeps it from lifting."""
    request = session.request
    decision = next((known for known in DECISIONS if known == request.mod), None)
    is_invalid = request.tool in PATH_FIELDS and verdict.decision == "deny" and verdict.rule
    if not decision or verdict.removed or is_invalid or request.tool == MENTION:
        return verdict
    is_guarded = "managed" in session.settings.files or verdict.cause is Cause.INTERACTION
    is_held = is_guarded or (session.mode == "plan" and request.tool not in READ_ONLY_TOOLS)
    if is_held and strictness(decision) < strictness(verdict.decision):
        return verdict
    return Verdict(decision, Cause.MOD, parts=verdict.parts)


def _is_unconfirmed(session: Session) -> bool:
    request = session.request
    is_known_in_a_terminal = (
        request.tool in ("Bash", *WRITING_TOOLS)
        or (request.tool in PATH_FIELDS and session.mode != "auto")
        or (request.tool == "Cd" and session.mode == "default")
    )
    return request.platform != "linux" or (request.interactive and not is_known_in_a_terminal)


def _decide(session: Session) -> Verdict:
    if session.request.tool == "EndConversation":
        return calls.end_conversation(session)
    if session.request.tool == MENTION:
        return file_tools.decide_mention(session)
    if removed := calls.removal(session):
        return removed
    opinion = hooks.consult(session, hooks.BEFORE_CALL)
    if opinion.decision in ("deny", "defer"):
        return Verdict("deny", Cause.HOOK)
    session = _rewritten(session, opinion.updated_input)
    verdict = calls.by_rules(session)
    return _after_rules(session, verdict, opinion)._replace(unsure=verdict.unsure)


def _after_rules(session: Session, verdict: Verdict, opinion: hooks.Opinion) -> Verdict:
    if verdict.decision == "deny":
        return verdict
    if opinion.decision == "ask" and not verdict.survives_approval:
        return _prompt(session, Verdict("ask", Cause.HOOK, parts=verdict.parts))
    if verdict.decision == "allow":
        return verdict
    if opinion.decision == "allow" and _hook_may_approve(session, verdict):
        return Verdict("allow", Cause.HOOK, parts=verdict.parts)
    return _by_mode(session, verdict)


def _rewritten(session: Session, tool_input: Json | None) -> Session:
    if tool_input is None:
        return session
    return Session(replace(session.request, input=tool_input), session.loaded)


def _hook_may_approve(session: Session, asking: Verdict) -> bool:
    is_held_by_plan = session.mode == "plan" and session.request.tool not in READ_ONLY_TOOLS
    return not asking.survives_approval and not is_held_by_plan


def _by_mode(session: Session, asking: Verdict) -> Verdict:
    if _skips_prompts(session) and not asking.survives_bypass:
        return Verdict("allow", Cause.MODE, parts=asking.parts)
    if session.mode == "auto" and asking.cause in (Cause.CRITICAL, Cause.HOST):
        return asking if session.request.interactive else asking._replace(decision="deny")
    if session.mode == "auto" and asking.cause not in PROMPTS_IN_AUTO:
        return asking._replace(cause=Cause.CLASSIFIER)
    if session.mode == "dontAsk":
        return _refused(asking)
    return _prompt(session, _blaming_trust(session, asking))


def _skips_prompts(session: Session) -> bool:
    request = session.request
    if session.mode == "plan" and request.interactive and request.flags.get("allow_bypass"):
        return is_available(BYPASS, session.settings)
    return session.mode == BYPASS


def _prompt(session: Session, asking: Verdict) -> Verdict:
    opinion = hooks.consult(session, hooks.BEFORE_PROMPT)
    if opinion.decision == "deny":
        return Verdict("deny", Cause.HOOK, parts=asking.parts)
    if opinion.decision == "allow" and asking.cause is not Cause.INTERACTION:
        if opinion.updated_input is not None:
            recheck = calls.by_rules(_rewritten(session, opinion.updated_input))
            if recheck.survives_bypass:
                return recheck._replace(decision="deny")
        return Verdict("allow", Cause.HOOK, parts=asking.parts)
    return _refused(asking) if _has_nobody_to_ask(session) else asking


def _has_nobody_to_ask(session: Session) -> bool:
    flags = session.request.flags
    return (
        bool(flags.get("no_prompt_tool"))
        or flags.get("permission_prompts") == "none"
        or (session.mode, session.request.subagent_mode) == ("plan", "dontAsk")
        or True in session.settings.values("denyInsteadOfPrompting", OWN_SCOPES)
    )


def _refused(asking: Verdict) -> Verdict:
    return asking._replace(decision="deny", cause=Cause.NO_PROMPT)


def _blaming_trust(session: Session, asking: Verdict) -> Verdict:
    """Name trust as the cause where the call would have run in a trusted folder."""
    if session.withheld:
        trusting = calls.by_rules(Session(replace(session.request, trusted=True)))
        if trusting.decision == "allow":
            return asking._replace(cause=Cause.TRUST, rule=trusting.rule)
    return asking
