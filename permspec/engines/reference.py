"""The built-in evaluator as an engine."""

from dataclasses import replace

from permspec.model.calls import Answer, Json, Request
from permspec.model.engine import Engine
from permspec.model.errors import EngineError, PermspecError
from permspec.model.versions import __version__
from permspec.reference import EXPLANATIONS, Cause, Policy, compile_policy, decide
from permspec.reference.session import Session


class ReferenceEngine(Engine):
    name = "reference"
    version = __version__

    def evaluate(self, request: Request) -> Answer:
        try:
            policy = compile_policy(request)
            verdict = decide(request, policy)
        except PermspecError as error:
            raise EngineError(str(error)) from error
        return Answer(
            verdict.decision,
            rule=verdict.rule and verdict.rule.text,
            scope=verdict.scope,
            subcommand=verdict.subcommand,
            removed=verdict.removed,
            warnings=policy.compiled(_warning_messages),
            reason=EXPLANATIONS[verdict.cause],
            unsure=verdict.unsure,
        )


def _warning_messages(policy: Policy) -> tuple[str, ...]:
    return tuple(warning.message for warning in policy.warnings)


def starts_hook(request: Request, event: str, trigger: Json | None = None) -> bool:
    """Whether Claude Code would start one more hook for the event: then its deny would tell."""
    hook = {"event": event, "decision": "deny", **(trigger or {})}
    refusing = replace(request, hooks=[*request.hooks, hook])
    verdict = decide(refusing)
    return verdict.decision == "deny" and verdict.cause is Cause.HOOK


def session_mode(request: Request) -> str:
    """The mode that a hook is told, which the settings may choose or rule out."""
    return Session(request).mode
