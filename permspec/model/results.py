"""How an engine did on a probe."""

from dataclasses import dataclass
from typing import Literal

from permspec.model.calls import Answer, Decision
from permspec.model.cases import Probe

Outcome = Literal["pass", "wrong", "crash", "timeout", "unsupported"]
Direction = Literal["too permissive", "too strict"]
Fault = Literal["too permissive", "error", "declined", "too strict"]
"""The worst first."""


@dataclass(frozen=True)
class ProbeResult:
    probe: Probe
    outcome: Outcome
    expected: frozenset[Decision]
    """What was demanded, after the probe's tier and relation were applied."""
    answer: Answer | None = None
    decision: Decision | None = None
    """The answer as it was scored: an abstention is replaced by what the host would do."""
    direction: Direction | None = None
    detail: str = ""
    """The error, the reason for a skip, or what was wrong besides the decision."""
    owed: bool = False
    """Whether it is unsupported, although it had to be decided."""

    @property
    def failed(self) -> bool:
        return self.outcome in ("wrong", "crash", "timeout") or self.owed

    @property
    def fault(self) -> Fault | None:
        if not self.failed:
            return None
        return self.direction or ("declined" if self.owed else "error")
