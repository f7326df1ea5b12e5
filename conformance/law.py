"""A law is a premise and a conclusion about a scenario."""

from collections.abc import Callable
from dataclasses import dataclass

from permspec.model.calls import Decision
from permspec.model.cases import ALLOW, ANY, ASK, DENY, NOT_ALLOW
from permspec.strategies.scenario import Scenario, Trial

Decisions = frozenset[Decision]

BYPASS = "bypassPermissions"
CLASSIFIED_MODES = ("plan", "auto")
"""Where a classifier may have a say in a call that no rule restricts."""


@dataclass(frozen=True, eq=False)
class Law:
    id: str
    statement: str
    behaviour: str
    cite: str
    premise: Callable[[Scenario], object]
    conclusion: Callable[[Scenario], Decisions]

    @property
    def area(self) -> str:
        return self.behaviour.split(".")[0]


def not_allowed(_: Scenario) -> Decisions:
    return NOT_ALLOW


def the_strictest_match(scenario: Scenario) -> Decisions:
    return outcome(scenario.trial)


def a_prompt(trial: Trial) -> Decisions:
    return DENY if trial.request.mode == "dontAsk" or trial.hook == "deny a prompt" else ASK


def outcome(trial: Trial) -> Decisions:
    """Deny, then ask, then whatever approves. An open fact leaves both of its answers open."""
    if trial.denied or trial.hook == "deny":
        return DENY
    answers = DENY if trial.denied is None else frozenset()
    if trial.hook == "ask":
        # The documentation does not say what dontAsk makes of a hook's ask.
        return answers | ASK | a_prompt(trial)
    if trial.asked:
        return answers | a_prompt(trial)
    if trial.request.mode in CLASSIFIED_MODES:
        uncovered = trial.approved is False and trial.hook != "allow"
        return NOT_ALLOW if uncovered and trial.request.tool != "Read" else ANY
    if trial.asked is None:
        answers |= a_prompt(trial)
    if trial.approved or trial.request.mode == BYPASS or trial.hook == "allow":
        return answers | ALLOW
    return answers | a_prompt(trial) | (ALLOW if trial.approved is None else frozenset())
