"""The `permspec` command. Each subcommand is the `command` of the module of its name."""

import io
import sys
from importlib import import_module

import click

from permspec.cli.help import epilog
from permspec.model.errors import COULD_NOT_RUN, INTERRUPTED, PermspecError
from permspec.model.versions import __version__
from permspec.system.collector import rare_collections
from permspec.system.stopping import interruptible

COMMANDS = ("run", "serve", "check", "lint", "diff", "bisect", "report", "export")


class _LazyGroup(click.Group):
    """Imports only the command that runs, so that `check` does not wait for pytest."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"permspec.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except PermspecError as error:
            click.echo(f"permspec: {error}", err=True)
            ctx.exit(COULD_NOT_RUN)
        except KeyboardInterrupt:
            # click would exit with 1, which here means "does not conform".
            ctx.exit(INTERRUPTED)


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=epilog("run --help", "check 'git push --force'"),
)
@click.version_option(__version__, prog_name="permspec")
def cli() -> None:
    """Test whether an engine decides tool calls as Claude Code does."""


def main() -> None:
    # Output is saved and read back as case files, JSON and Markdown, whatever the locale.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    with interruptible(), rare_collections():
        cli(sys.argv[1:], prog_name="permspec")
