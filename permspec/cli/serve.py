"""`permspec serve`."""

import sys

import click

from permspec.engines import open_engine
from permspec.engines.server import serve
from permspec.model.engine import DEFAULT_TIMEOUT


@click.command()
@click.option("--engine", "spec", default="reference", metavar="SPEC", show_default=True)
@click.option("--capabilities", metavar="NAMES", help="Stand in for those that it declares.")
@click.option(
    "--engine-timeout",
    "timeout",
    default=DEFAULT_TIMEOUT,
    show_default=True,
    help="Seconds for one answer.",
)
@click.option("--hook-alone", is_flag=True, help="Apply none of Claude Code's rules behind a hook.")
def command(spec: str, capabilities: str | None, timeout: float, hook_alone: bool) -> None:
    """Answer the protocol on stdin and stdout, for any engine."""
    declared = None if capabilities is None else frozenset([capabilities])
    with open_engine(spec, timeout=timeout, capabilities=declared, hook_alone=hook_alone) as engine:
        serve(engine, sys.stdin.buffer, sys.stdout.buffer)
