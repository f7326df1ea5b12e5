"""`permspec diff --before --after`: what a change of settings loosens and tightens."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from permspec.usersettings.change.compare import Comparer, Outcome
from permspec.usersettings.change.sides import Side
from permspec.usersettings.decider import Decider
from permspec.usersettings.history import History


def compare_sides(
    sides: Sequence[Side],
    *,
    mode: str | None = None,
    budget: int | None = None,
    history: History | None = None,
    run_hooks: bool = False,
) -> Outcome:
    for scope, error in sides[1].stack.skipped:
        if scope == "managed":  # Claude Code would not start, so there is nothing to compare
            raise error
    with ExitStack() as cleanup:
        before, after = (_decider(side, cleanup, run_hooks) for side in sides)
        outcome = Comparer(before, after, mode, budget).compare(history)
    outcome.notes += dict.fromkeys([*before.hook_troubles(), *after.hook_troubles()])
    outcome.notes += history.notes if history else []
    if sides[0].stack.skipped:
        outcome.notes += [f"on both sides void: {error}" for _, error in sides[1].stack.skipped]
    return outcome


def _decider(side: Side, cleanup: ExitStack, run_hooks: bool) -> Decider:
    """Both sides' `/path` rules start in the current project, wherever their files lie."""
    setup = side.stack.portable_request()
    setup = replace(setup, mode=None, cwd=str(Path.cwd()), home=str(Path.home().resolve()))
    return Decider(side.stack, setup, side.project(cleanup) if run_hooks else None)
