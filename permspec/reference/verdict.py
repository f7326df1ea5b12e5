"""A decision and its reason."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from permspec.model.calls import Decision, strictness
from permspec.reference.rules import Rule


class Cause(StrEnum):
    RULE = "rule"
    MODE = "mode"
    READ_ONLY = "read-only"
    WORKING_DIRECTORY = "working-directory"
    OUTSIDE = "outside"
    OUTSIDE_BLOCKED = "outside-blocked"
    HOST = "host"
    REDIRECT = "redirect"
    SHELL_SYNTAX = "shell-syntax"
    UNPARSED = "unparsed"
    EXEC = "exec"
    BACKGROUND = "background"
    PROTECTED = "protected"
    CRITICAL = "critical"
    SYMLINK = "symlink"
    AMBIGUOUS_PATH = "ambiguous-path"
    OWN_FILE = "own-file"
    NETWORK_PATH = "network-path"
    PREAPPROVED = "preapproved"
    INTERACTION = "interaction"
    SANDBOX = "sandbox"
    UNSANDBOXED = "unsandboxed"
    PLAN = "plan"
    CLASSIFIER = "classifier"
    FALLBACK = "fallback"
    MOD = "mod"
    TRUST = "trust"
    NEW_FOLDER = "new-folder"
    HOOK = "hook"
    NO_PROMPT = "no-prompt"
    NOT_OFFERED = "not-offered"
    INVALID_INPUT = "invalid-input"


ASKS_IN_BYPASS = frozenset({Cause.RULE, Cause.CRITICAL, Cause.OUTSIDE_BLOCKED, Cause.INTERACTION})
ASKS_DESPITE_APPROVAL = ASKS_IN_BYPASS | {
    Cause.PROTECTED,
    Cause.SYMLINK,
    Cause.NETWORK_PATH,
    Cause.PLAN,
    Cause.BACKGROUND,
    Cause.UNSANDBOXED,
}


class Verdict(NamedTuple):
    decision: Decision
    cause: Cause
    rule: Rule | None = None
    subcommand: str | None = None
    parts: tuple["Verdict", ...] = ()
    """For a shell command, the verdict on each subcommand, before the mode has its say."""
    removed: bool = False
    """Whether the tool is withheld from the model altogether."""
    unsure: str | None = None
    """Why the release may well decide otherwise. None inside the reference's stated grammar."""

    @property
    def scope(self) -> str | None:
        return self.rule and self.rule.scope

    @property
    def survives_bypass(self) -> bool:
        return self.decision == "deny" or (self.decision == "ask" and self.cause in ASKS_IN_BYPASS)

    @property
    def survives_approval(self) -> bool:
        """Whether it stands against a hook's allow, or an allow rule for the whole tool."""
        asks = self.decision == "ask" and self.cause in ASKS_DESPITE_APPROVAL
        return self.decision == "deny" or asks


def by_rule(rule: Rule, subcommand: str | None = None) -> Verdict:
    return Verdict(rule.kind, Cause.RULE, rule, subcommand)


def strictest(verdicts: Iterable[Verdict]) -> Verdict:
    """The first of those that are hardest to lift. There must be one."""
    return max(verdicts, key=_weight)


def _weight(verdict: Verdict) -> tuple[int, bool, bool, bool, bool]:
    return (
        strictness(verdict.decision),
        verdict.survives_bypass,
        verdict.survives_approval,
        verdict.cause is Cause.RULE,
        verdict.cause is not Cause.HOST,
    )
