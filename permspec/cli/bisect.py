"""`permspec bisect`."""

from functools import partial
from pathlib import Path

import click

from permspec.casefile import load_cases
from permspec.cli.help import engine_timeout, epilog
from permspec.difference.bisection import Change, first_change
from permspec.difference.verdicts import ask_release
from permspec.engines.claude_code.install import published_releases, version_key
from permspec.model.cases import Probe
from permspec.model.errors import PermspecError

NO_RELEASE_NAMED = 1


@click.command(epilog=epilog("bisect subshell.yaml --bad 2.1.220 --good 2.1.358"))
@click.argument("casefile", type=click.Path(path_type=Path))
@click.option("--good", required=True, metavar="VERSION", help="A release that answers one way.")
@click.option("--bad", required=True, metavar="VERSION", help="One that answers another way.")
@click.option("--id", "ids", multiple=True, metavar="ID", help="Only this case, or CASE/PROBE.")
@engine_timeout
def command(casefile: Path, good: str, bad: str, ids: tuple[str, ...], timeout: float) -> None:
    """Find the first release of Claude Code that changed an answer.

    CASEFILE holds the calls to watch. Either of --good and --bad may be the older one.
    """
    probes = _probes(casefile, ids)
    releases = _releases(good, bad)
    change = first_change(releases, probes, partial(ask_release, timeout=timeout))
    if change is None:
        click.echo(f"{releases[0]} and {releases[-1]} answer alike, so there is nothing to find.")
    else:
        _show(change)
    if change is None or change.between:
        raise click.exceptions.Exit(NO_RELEASE_NAMED)


def _probes(casefile: Path, ids: tuple[str, ...]) -> dict[str, Probe]:
    probes = {f"{case.id}/{p.id}": p for case in load_cases([casefile]) for p in case.probes}
    chosen: dict[str, Probe] = {}
    for wanted in ids:
        found = {name: p for name, p in probes.items() if wanted in (name, name.split("/")[0])}
        if not found:
            raise PermspecError(f"{casefile} has no case or probe {wanted!r}")
        chosen |= found
    return chosen or probes


def _releases(*ends: str) -> list[str]:
    versions = (end.removeprefix("claude-code@").removeprefix("v") for end in ends)
    old, new = sorted(versions, key=version_key)
    if old == new:
        raise PermspecError("--good and --bad must be two different releases")
    published = published_releases()
    for end in (old, new):
        if end not in published:
            earlier = [release for release in published if version_key(release) < version_key(end)]
            nearest = published[max(len(earlier) - 1, 0) : len(earlier) + 1]
            raise PermspecError(f"npm has no release {end}; try {' or '.join(nearest)}")
    return published[published.index(old) : published.index(new) + 1]


def _show(change: Change) -> None:
    if change.between:
        suspects = ", ".join([*change.between, change.after])
        click.echo(f"The change came after {change.before}, in one of {suspects}.")
        click.echo("The search could not tell which, since releases had to be skipped.")
    else:
        click.echo(f"{change.after} is the first release that changed (from {change.before}):")
    for name, (before, after) in change.probes.items():
        click.echo(f"  {name}: {before} -> {after}")
    if change.later:
        click.echo(f"Changed later, and found with --id: {', '.join(change.later)}")
