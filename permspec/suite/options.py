"""What a run is asked to do. Each option is a flag of `permspec run`; its help lists them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from permspec.model.engine import DEFAULT_TIMEOUT

DRAWS = {"default": 300, "quick": 100, "nightly": 6_000}
"""How many random trials each profile adds to the fixed ones."""


@dataclass(frozen=True, kw_only=True)
class Options:
    engine_timeout: float = DEFAULT_TIMEOUT
    capabilities: Sequence[str] = ()
    hook_alone: bool = False
    workers: int = 1

    cases: Sequence[Path | str] = ()
    run_hooks: bool = False
    ids: Sequence[str] = ()
    areas: Sequence[str] = ()
    tiers: Sequence[str] = ()

    profile: str = "default"
    seed: int | None = None
    counterexamples: Path | str | None = None
    stop_at_first_failure: bool = False

    baseline: Path | str | None = None
    update_baseline: bool = False
    accept_looser: bool = False
    gate_observed: bool = False
    permissive_only: bool = False

    def __post_init__(self) -> None:
        """One name or path stands for a list of one, and not for its letters."""
        for name in ("capabilities", "cases", "ids", "areas", "tiers"):
            if isinstance(value := getattr(self, name), str | Path):
                object.__setattr__(self, name, [value])


class Keywords(TypedDict, total=False):
    """The options, as `permspec.run` takes them."""

    engine_timeout: float
    capabilities: Sequence[str]
    hook_alone: bool
    workers: int
    cases: Sequence[Path | str]
    run_hooks: bool
    ids: Sequence[str]
    areas: Sequence[str]
    tiers: Sequence[str]
    profile: str
    seed: int | None
    counterexamples: Path | str | None
    stop_at_first_failure: bool
    baseline: Path | str | None
    update_baseline: bool
    accept_looser: bool
    gate_observed: bool
    permissive_only: bool
