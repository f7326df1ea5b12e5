"""`permspec export`."""

from pathlib import Path

import click

from permspec import engines
from permspec.casefile import bundled_cases, load_cases
from permspec.cli.help import epilog
from permspec.suite.export import export_text
from permspec.suite.fixed import fixed_trials
from permspec.system.files import write_atomically

PROTOCOL_SCHEMA = Path(engines.__file__).with_name("protocol.schema.json")


@click.command(epilog=epilog("export -o permspec-suite.json"))
@click.option(
    "--cases",
    "paths",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A case file or folder, in place of the bundled cases and trials.",
)
@click.option(
    "--profile",
    type=click.Choice(["default", "quick"]),
    default="default",
    help="quick: only the trials that cover every two features, not every three.",
)
@click.option("--schema", is_flag=True, help="Print the protocol's JSON Schema instead.")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="A file, in place of stdout.")
def command(paths: tuple[Path, ...], profile: str, schema: bool, output: Path | None) -> None:
    """Print the suite as JSON, for an engine's own test runner."""
    if schema:
        text = PROTOCOL_SCHEMA.read_text(encoding="utf-8")
    elif paths:
        text = export_text(load_cases(paths), ())
    else:
        text = export_text(bundled_cases(), fixed_trials(quick=profile == "quick"))
    if output:
        write_atomically(output, text)
    else:
        click.echo(text, nl=False)
