"""Help that several commands share."""

import click

from permspec.model.engine import DEFAULT_TIMEOUT

SPECS = """\b
A SPEC names an engine:
  reference               the built-in model of Claude Code
  claude-code             the real release, installed from npm on first use
  claude-code@VERSION     another release, or @latest or @stable
  claude-code:PATH        a given binary
  python:MODULE:NAME      a Python object with an evaluate method
  exec:COMMAND            a process that speaks permspec's protocol
  hook:COMMAND            a PreToolUse or PermissionRequest hook
  qwen-code, agentperm, context-mode, claude-code-acp
                          published engines, installed on first use"""

engine_timeout = click.option(
    "--engine-timeout",
    "timeout",
    default=DEFAULT_TIMEOUT,
    show_default=True,
    metavar="SECONDS",
    help="How long one call may take.",
)


def epilog(*examples: str, specs: bool = False) -> str:
    shown = "\n".join(["\b", "For example:", *(f"  permspec {line}" for line in examples)])
    return f"{SPECS}\n\n{shown}" if specs else shown
