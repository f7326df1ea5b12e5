"""`permspec export`."""

import json
from pathlib import Path

import click

from permspec import engines
from permspec.casefile import bundled_cases, load_cases
from permspec.suite.export import export_cases
from permspec.system.files import write_atomically

PROTOCOL_SCHEMA = Path(engines.__file__).with_name("protocol.schema.json")


@click.command()
@click.option(
    "--cases",
    "paths",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A case file or folder, in place of the bundled cases.",
)
@click.option("--schema", is_flag=True, help="Print the protocol's JSON Schema instead.")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="A file, in place of stdout.")
def command(paths: tuple[Path, ...], schema: bool, output: Path | None) -> None:
    """Print the cases as JSON, for an engine's own test runner."""
    if schema:
        text = PROTOCOL_SCHEMA.read_text(encoding="utf-8")
    else:
        cases = load_cases(paths) if paths else bundled_cases()
        text = f"{json.dumps(export_cases(cases), indent=1)}\n"
    if output:
        write_atomically(output, text)
    else:
        click.echo(text, nl=False)
