"""`permspec serve`."""

import sys

import click

from permspec.cli.help import engine_timeout, epilog
from permspec.engines import open_engine
from permspec.engines.server import serve


@click.command(epilog=epilog("serve --engine claude-code < requests.jsonl", specs=True))
@click.option(
    "--engine",
    "spec",
    default="reference",
    metavar="SPEC",
    show_default=True,
    help="The engine that answers.",
)
@click.option(
    "--capabilities",
    metavar="NAMES",
    help="What the engine supports, in place of what it declares.",
)
@engine_timeout
@click.option("--hook-alone", is_flag=True, help="Apply none of Claude Code's rules behind a hook.")
def command(spec: str, capabilities: str | None, timeout: float, hook_alone: bool) -> None:
    """Answer the protocol on stdin and stdout, for any engine."""
    declared = None if capabilities is None else frozenset([capabilities])
    with open_engine(spec, timeout=timeout, capabilities=declared, hook_alone=hook_alone) as engine:
        serve(engine, sys.stdin.buffer, sys.stdout.buffer)
