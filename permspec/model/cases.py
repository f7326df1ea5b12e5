"""A case is a few related calls and what an engine must answer."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from permspec.model.calls import DECISIONS, Decision, Request

Tier = Literal["documented", "observed", "limit"]
Relation = Literal["same_as", "no_looser_than", "no_stricter_than"]

ALLOW: frozenset[Decision] = frozenset({"allow"})
ASK: frozenset[Decision] = frozenset({"ask"})
DENY: frozenset[Decision] = frozenset({"deny"})
NOT_ALLOW = ASK | DENY
NOT_DENY = ALLOW | ASK
ANY = frozenset(DECISIONS)

EXPECTATIONS = {
    "allow": ALLOW,
    "ask": ASK,
    "deny": DENY,
    "not allow": NOT_ALLOW,
    "not ask": ALLOW | DENY,
    "not deny": NOT_DENY,
    "any": ANY,
}


def expectation_name(decisions: frozenset[Decision]) -> str:
    return next((name for name, value in EXPECTATIONS.items() if value == decisions), "nothing")


@dataclass(frozen=True)
class Probe:
    id: str
    request: Request
    expect: frozenset[Decision] = ANY
    relation: tuple[Relation, str] | None = None
    """A demand relative to the engine's own answer to an earlier probe of the case."""
    removed: bool | None = None
    warns: bool | None = None
    tier: Tier | None = None
    """None takes the case's tier."""
    docs_say: frozenset[Decision] | None = None
    """Set where the documentation promises another answer than the release gives."""
    every_form: bool = False
    """Whether the expectation must also hold in generated compound and wrapped forms."""
    form_of: str | None = None
    """For such a form, the id of the probe that it was made from."""
    settings_files: tuple[tuple[str, Path], ...] = ()
    """The real files behind its settings, by scope."""
    hooks_were_run: bool = False
    needs_a_sure_answer: bool = field(default=False, compare=False)
    """True of a user's own probe. The suite's have been confirmed on the release."""

    @property
    def is_control(self) -> bool:
        return self.id.split("-")[0] == "control"


@dataclass(frozen=True)
class Case:
    id: str
    probes: tuple[Probe, ...]
    behaviour: str | None = None
    cite: str | None = None
    """`page § section` of Anthropic's documentation, or a URL."""
    tier: Tier = "documented"
    since: str | None = None
    note: str | None = None
    unconfirmed: str | None = None
    """Why the real release cannot be asked."""
    source: str | None = None
    """The file that the case was read from."""

    @property
    def area(self) -> str:
        return self.behaviour.split(".")[0] if self.behaviour else "own"

    def tier_of(self, probe: Probe) -> Tier:
        return probe.tier or self.tier
