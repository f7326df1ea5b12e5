"""`permspec diff --before --after`: what a change of settings loosens and tightens."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from permspec.settings.change.compare import Comparer, Effects
from permspec.settings.change.sides import Side
from permspec.settings.decider import Decider
from permspec.settings.history import History


def compare_sides(
    sides: Sequence[Side],
    *,
    mode: str | None = None,
    budget: int | None = None,
    history: History | None = None,
    run_hooks: bool = False,
) -> Effects:
    for scope, error in sides[1].stack.skipped:
        if scope == "managed":  # Claude Code would not start, so there is nothing to compare
            raise error
    with ExitStack() as cleanup:
        before, after = (_decider(side, cleanup, run_hooks) for side in sides)
        effects = Comparer(before, after, mode, budget).compare(history)
    effects.notes += dict.fromkeys([*before.hook_troubles(), *after.hook_troubles()])
    effects.notes += history.notes if history else []
    if sides[0].stack.skipped:
        effects.notes += [f"on both sides void: {error}" for _, error in sides[1].stack.skipped]
    return effects


def _decider(side: Side, cleanup: ExitStack, run_hooks: bool) -> Decider:
    """Both sides' `/path` rules start in the current project, wherever their files lie."""
    setup = side.stack.portable_request()
    setup = replace(setup, mode=None, cwd=str(Path.cwd()), home=str(Path.home().resolve()))
    return Decider(side.stack, setup, side.project(cleanup) if run_hooks else None)
