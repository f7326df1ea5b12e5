"""Lints a folder of settings files, and asks the real release about every witness."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click

from permspec.adapters import open_engine
from permspec.files import read_text
from permspec.model.calls import SCOPES, Answer, Decision, Request
from permspec.model.limits import SETTINGS_FILE_BYTES
from permspec.runner import ask
from permspec.text import visible
from permspec.usersettings.found import given_settings
from permspec.usersettings.lint import lint
from permspec.usersettings.lint.findings import Finding
from permspec.workspace import Workspace


class Claim(NamedTuple):
    """A decision that a finding says its witness gets."""

    finding: Finding
    under: str
    request: Request
    decision: Decision


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--scope", type=click.Choice(SCOPES), default="project", show_default=True)
def main(folder: Path, scope: str) -> None:
    """Exits with 1 if the release does not confirm a finding in a *.json file of FOLDER."""
    stacks = [given_settings([Path(f"{scope}={path}")]) for path in sorted(folder.glob("*.json"))]
    if not stacks:
        raise click.UsageError(f"{folder} holds no *.json file")
    findings = [finding for stack in stacks for finding in lint(stack)]
    made = [claim for finding in findings for claim in claims(finding)]
    refuted = list(unconfirmed(made))
    for claim, got in refuted:
        place = f"{claim.finding.path}:{claim.finding.line}"
        click.echo(visible(f"{place}: {claim.under}, lint says {claim.decision}; got {got}"))
    rules = sum(1 for stack in stacks for _ in stack.entries())
    codes = Counter(finding.code for finding in findings).most_common()
    click.echo(f"{len(stacks)} files, {rules} rules, {len(findings)} findings")
    click.echo(", ".join(f"{code} {count}" for code, count in codes))
    click.echo(f"{sum(finding.witness is None for finding in findings)} findings have no witness")
    click.echo(f"the release confirms {len(made) - len(refuted)} of {len(made)} decisions")
    raise SystemExit(1 if refuted else 0)


def claims(finding: Finding) -> Iterator[Claim]:
    if (witness := finding.witness) is None:
        return
    text = read_text(finding.path, SETTINGS_FILE_BYTES)
    alone, fixed = (
        setup.request(witness.call, witness.mode) for setup in (witness.alone, witness.fixed)
    )
    saved = replace(alone, settings={}, settings_text={finding.scope: text})
    yield Claim(finding, "under the file as saved", saved, witness.overall_decision)
    yield Claim(finding, "under the rule alone", alone, witness.decision)
    yield Claim(finding, "with the fix", fixed, witness.fixed_decision)


def unconfirmed(made: Sequence[Claim]) -> Iterator[tuple[Claim, str]]:
    """The claims that the pinned release does not bear out, each with what it said."""
    # A raw file needs a process of its own, so its calls are asked together.
    ordered = sorted(
        made, key=lambda claim: (claim.under, claim.finding.path, str(claim.request.mode))
    )
    with open_engine("claude-code", timeout=60) as engine, Workspace() as workspace:
        answers = ask(engine, workspace, [claim.request for claim in ordered])
        for claim, (_, answer) in zip(ordered, answers, strict=True):
            got = answer.decision if isinstance(answer, Answer) else f"an error: {answer}"
            if got != claim.decision:
                yield claim, got


if __name__ == "__main__":
    main()
