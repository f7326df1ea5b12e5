"""Lints a folder of settings files, and asks the real release about every witness."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import click

from permspec.engines import open_engine
from permspec.engines.asking import ask
from permspec.engines.workspace import Workspace
from permspec.model.calls import SCOPES, Answer, Decision, Request
from permspec.model.limits import SETTINGS_FILE_BYTES
from permspec.model.text import visible
from permspec.settings.change import compare_sides
from permspec.settings.change.sides import read_sides
from permspec.settings.examples import Call
from permspec.settings.found import given_settings
from permspec.settings.lint import lint
from permspec.settings.lint.findings import Finding, Witness
from permspec.system.files import read_text


class Claim(NamedTuple):
    """A decision that a finding or a change says its witness gets."""

    path: Path
    line: int
    under: str
    request: Request
    decision: Decision


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--scope", type=click.Choice(SCOPES), default="project", show_default=True)
@click.option("--changes", is_flag=True, help="Check `diff` instead, from each file to the next.")
def main(folder: Path, scope: str, changes: bool) -> None:
    """Exits with 1 if the release does not confirm a finding in a *.json file of FOLDER."""
    if not (paths := sorted(folder.glob("*.json"))):
        raise click.UsageError(f"{folder} holds no *.json file")
    if changes:
        made = [claim for pair in pairwise(paths) for claim in change_claims(*pair, scope)]
    else:
        made = [claim for finding in _findings(paths, scope) for claim in claims(finding)]
    refuted = list(unconfirmed(made))
    for (path, line, under, request, decision), got in refuted:
        call = Call(request.tool, request.input)
        click.echo(visible(f"{path}:{line}: {call}, {under}: said {decision}, got {got}"))
    click.echo(f"the release confirms {len(made) - len(refuted)} of {len(made)} decisions")
    raise SystemExit(1 if refuted else 0)


def _findings(paths: Sequence[Path], scope: str) -> list[Finding]:
    stacks = [given_settings([Path(f"{scope}={path}")]) for path in paths]
    findings = [finding for stack in stacks for finding in lint(stack)]
    rules = sum(1 for stack in stacks for _ in stack.entries())
    codes = Counter(finding.code for finding in findings).most_common()
    click.echo(f"{len(stacks)} files, {rules} rules, {len(findings)} findings")
    click.echo(", ".join(f"{code} {count}" for code, count in codes))
    click.echo(f"{sum(finding.witness is None for finding in findings)} findings have no witness")
    return findings


def change_claims(old: Path, new: Path, scope: str) -> Iterator[Claim]:
    sides = read_sides([f"{scope}={old}"], [f"{scope}={new}"], [])
    for change in compare_sides(sides).changes:
        call, launch, *verdicts = change.witness
        for path, side, verdict in zip((old, new), sides, verdicts, strict=True):
            saved = {scope: read_text(path, SETTINGS_FILE_BYTES)}
            # The text wins. The parsed form tells the adapter which directories to make.
            parsed = side.stack.portable_request().settings
            request = Request(*call, parsed, settings_text=saved, **launch._asdict())
            yield Claim(
                path, change.edit.line, "under the file as saved", request, verdict.decision
            )


def claims(finding: Finding) -> Iterator[Claim]:
    for witness in filter(None, (finding.witness, *finding.also)):
        yield from _claims(finding, witness)


def _claims(finding: Finding, witness: Witness) -> Iterator[Claim]:
    text = read_text(finding.path, SETTINGS_FILE_BYTES)
    alone, fixed = (
        setup.request(witness.call, witness.mode) for setup in (witness.alone, witness.fixed)
    )
    place = finding.path, finding.line
    saved = replace(alone, settings={}, settings_text={finding.scope: text})
    yield Claim(*place, "under the file as saved", saved, witness.overall_decision)
    yield Claim(*place, "under the rule alone", alone, witness.decision)
    yield Claim(*place, "with the fix", fixed, witness.fixed_decision)


def unconfirmed(made: Sequence[Claim]) -> Iterator[tuple[Claim, str]]:
    """The claims that the pinned release does not bear out, each with what it said."""
    # A raw file needs a process of its own, so its calls are asked together.
    ordered = sorted(made, key=lambda claim: (claim.under, claim.path, str(claim.request.mode)))
    with open_engine("claude-code", timeout=60) as engine, Workspace() as workspace:
        answers = ask(engine, workspace, [claim.request for claim in ordered])
        for claim, (_, answer) in zip(ordered, answers, strict=True):
            got = answer.decision if isinstance(answer, Answer) else f"an error: {answer}"
            if got != claim.decision:
                yield claim, got


if __name__ == "__main__":
    main()
