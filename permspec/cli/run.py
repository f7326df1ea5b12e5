"""`permspec run`: pytest on the bundled suite, shut off from the project around it."""

import os
from collections.abc import Generator
from pathlib import Path

import click

from permspec.cli.help import epilog
from permspec.model.errors import PermspecError
from permspec.system.bundled import CONFORMANCE_DIR

_PYTEST_FLAGS = [
    ("-k TEXT", "Only cases and laws whose id or behaviour holds TEXT."),
    ("-n N", "Ask N copies of the engine at once."),
    ("-v", "Show every cause, known ones too."),
    ("-x", "Stop at the first failure."),
    ("--collect-only", "List the ids."),
]


class _RunCommand(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from permspec.plugin.options import OPTIONS

        for title, options in OPTIONS.items():
            rows = [(f"{flag} {o.get('metavar', '')}", o["help"]) for flag, o in options.items()]
            with formatter.section(title):
                formatter.write_dl(rows)
        with formatter.section("Other arguments go to pytest, such as"):
            formatter.write_dl(_PYTEST_FLAGS)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # click would take the h of `-khook` for a plea for help.
        super().parse_args(ctx, [arg for arg in args if arg in ctx.help_option_names])
        ctx.args = args
        return args


@click.command(
    cls=_RunCommand,
    options_metavar="[OPTIONS] [PYTEST ARGUMENTS]",
    epilog=epilog(
        "run --engine python:my_engine:Engine --baseline gate.yaml",
        "run --cases permissions.yaml --engine claude-code",
        specs=True,
    ),
)
@click.pass_context
def command(ctx: click.Context) -> None:
    """Run the conformance suite against an engine.

    Exits with 0 if it conforms, 1 if it does not, and 2 or more if the suite could not run.
    """
    import pytest

    from permspec import plugin

    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(name, None)
    isolated = [
        f"--config-file={Path(plugin.__file__).with_name('pytest.ini')}",
        f"--rootdir={CONFORMANCE_DIR.parent}",
        *("--noconftest", "--disable-plugin-autoload", "--assert=plain", "--quiet"),
        *("-p", "no:cacheprovider", "-p", "xdist.plugin", "-p", plugin.__name__),
    ]

    class RefusePaths:
        @pytest.hookimpl(wrapper=True)
        def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, int, int]:
            for path in config.args[1:]:
                raise PermspecError(f"unexpected argument '{path}'; a case file goes after --cases")
            return (yield)

    ctx.exit(int(pytest.main([*isolated, str(CONFORMANCE_DIR), *ctx.args], [RefusePaths()])))
