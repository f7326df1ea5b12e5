"""Decides shell commands. judge.py is the place to start reading."""

from permspec.reference.bash.hook_filter import may_match
from permspec.reference.bash.judge import decide, runs_sandboxed

__all__ = ["decide", "may_match", "runs_sandboxed"]
