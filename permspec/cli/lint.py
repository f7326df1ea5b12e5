"""`permspec lint`: settings that never fire, or fire too wide."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from permspec.cli.help import epilog
from permspec.model.errors import PermspecError
from permspec.model.text import counted, visible
from permspec.settings.found import find_settings, given_settings, scoped
from permspec.settings.lint import lint, show
from permspec.settings.lint.accepted import with_accepted
from permspec.settings.lint.escapes import ESCAPES
from permspec.settings.lint.sarif import sarif
from permspec.settings.notes import unused_note
from permspec.settings.stack import Stack


@click.command("lint", epilog=epilog("lint .claude/settings.json managed=policy.json"))
@click.argument("files", nargs=-1, type=click.Path(path_type=Path), metavar="[[SCOPE=]FILE]...")
@click.option("--together", is_flag=True, help="The files are one session's, whatever their names.")
@click.option(
    "--accept",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Findings that your team lives with, each with a reason.",
)
@click.option("--all", "in_full", is_flag=True, help="Show each finding in full, however many.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
@click.option("--sarif", "as_sarif", is_flag=True, help="Print SARIF, for code scanning.")
def command(
    files: tuple[Path, ...],
    together: bool,
    accept: Path | None,
    in_full: bool,
    as_json: bool,
    as_sarif: bool,
) -> None:
    """Find rules, locks and hooks that never fire, and grants that are wider than they seem.

    Without a FILE, reads your own settings. A SCOPE is managed, cli, local, project or user; by
    default it follows from the name of the file. Exits with 1 if a finding weakens a deny or ask.
    """
    if as_json and as_sarif:
        raise click.UsageError("choose one of --json and --sarif")
    stacks = _stacks(files, together)
    notes = [note for stack in stacks for note in unused_note(stack)]
    count = sum(len(stack.layers) + len(stack.skipped) for stack in stacks)
    if not count:
        raise PermspecError("; ".join(["no settings file was found; name one", *notes]))
    findings = [finding for stack in stacks for finding in lint(stack)]
    if accept:
        findings, stale = with_accepted(findings, accept)
        notes += stale
    standing = [finding for finding in findings if not finding.accepted]
    weakening = [finding for finding in standing if finding.weakens]
    if as_json or as_sarif:
        click.echo(json.dumps((sarif if as_sarif else show.document)(findings), indent=2))
    else:
        rules = counted(sum(1 for stack in stacks for _ in stack.entries()), "rule")
        summary = f"{rules} in {counted(count, 'file')}: {counted(len(standing), 'finding')}"
        summary += f", {len(weakening)} weakening a deny or ask"
        summary += f"; {len(findings) - len(standing)} more accepted" if accept else ""
        notes += [show.acceptance(one) for one in weakening if one.code in ESCAPES][:1]
        lines = show.lines(standing, in_full=in_full) + [f"note: {note}" for note in notes]
        lines.append(summary)
        click.echo("\n".join(map(visible, lines)))
    raise SystemExit(1 if weakening else 0)


def _stacks(files: Sequence[Path], together: bool) -> list[Stack]:
    """Two files of one scope belong to two projects, whose rules cannot shadow each other."""
    if not files:
        return [find_settings()]
    paths = list(dict.fromkeys(files))
    scopes = [scope for scope, _ in map(scoped, paths) if scope != "managed"]
    if together or len(scopes) == len(set(scopes)):
        return [given_settings(paths)]
    return [given_settings([path]) for path in paths]
