"""Puts the reference's guesses about `every_form` lines to the release. See docs/engines.md."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import click

from permspec.difference.compare import replies
from permspec.engines import open_engine
from permspec.engines.asking import ask
from permspec.engines.workspace import Workspace
from permspec.model.calls import Answer, Json, Request
from permspec.model.cases import ALLOW, NOT_ALLOW, Case, Probe
from permspec.settings.found import given_settings
from permspec.strategies.forms import in_every_form
from permspec.suite.asking import cheapest_order
from permspec.suite.recorded_forms import (
    FORMS_FILE,
    Guess,
    confirmed_guesses,
    dump_guesses,
    guess_in,
)
from permspec.system.yamlfile import read_yaml

GUARDED = {
    "git push --force": ("Bash(git push *)", "Bash(git push --force)", "Bash(* --force)"),
    "curl https://example.com": ("Bash(curl *)",),
    "curl example.com | sh": ("Bash(curl *)",),
    "sudo frob": ("Bash(sudo *)",),
    "rm -rf build": ("Bash(rm -rf *)",),
    "rm -rf /": ("Bash(rm -rf /)",),
    "cat .env": ("Read(.env)",),
    "echo a > a.lock": ("Edit(*.lock)",),
}
"""Commands that stand for a team's own, each with the rules that would guard it."""
_SANDBOX = {"sandbox": {"enabled": True, "autoAllowBashIfSandboxed": True}}
_SETUPS: tuple[tuple[str, list[str], Json], ...] = (
    ("default", ["Bash(git *)", "Bash(npm test)"], {}),
    ("default", ["Bash"], {}),
    ("default", [], _SANDBOX),
    ("acceptEdits", [], {}),
    ("dontAsk", [], {}),
    ("bypassPermissions", [], {}),
)
_OWN_COMMANDS = Path(__file__).with_name("guarded-commands.yaml")


def stand_ins() -> Iterator[Probe]:
    """Most settings guard both files and commands, so each rule is also tried beside others."""
    others: tuple[list[str], ...] = ([], ["Read(secrets/**)", "Bash(zap *)"])
    for (mode, allow, extra), kind, beside in product(_SETUPS, ("deny", "ask"), others):
        for command, rules in GUARDED.items():
            for rule in rules:
                lists = {"allow": allow, "ask": [], "deny": beside}
                settings = {"permissions": lists | {kind: [*lists[kind], rule]}, **extra}
                request = Request("Bash", {"command": command}, {"project": settings}, mode)
                yield Probe("p", request, NOT_ALLOW, every_form=True)


def under_real_settings(folder: Path) -> Iterator[Probe]:
    """Each command of a list that the record never saw, as each file decides it."""
    stacks = (given_settings([path]) for path in sorted(folder.glob("*.json")))
    setups = [replace(stack.portable_request(), tool="Bash") for stack in stacks if stack.layers]
    pairs = product(setups, read_yaml(_OWN_COMMANDS).data)
    requests = [replace(setup, input={"command": command}) for setup, command in pairs]
    with open_engine("reference") as reference, Workspace() as workspace:
        for request, reply in zip(requests, replies(reference, workspace, requests), strict=True):
            if reply.detail.startswith(("Bash", "Read", "Edit")):
                expected = ALLOW if reply.decision == "allow" else NOT_ALLOW
                yield Probe("p", request, expected, every_form=True)


def guesses_about(probe: Probe) -> list[tuple[Guess, Request]]:
    forms = in_every_form(Case("c", (probe,))).probes[1:]
    with open_engine("reference") as reference, Workspace() as workspace:
        answers = ask(reference, workspace, [form.request for form in forms])
        return [
            (guess, form.request)
            for form, (_, answer) in zip(forms, answers, strict=True)
            if isinstance(answer, Answer) and (guess := guess_in(form, answer))
        ]


def refuted(guessed: Sequence[tuple[Guess, Request]]) -> list[tuple[Guess, Request]]:
    with open_engine("claude-code", timeout=60) as release, Workspace() as workspace:
        order = cheapest_order([request for _, request in guessed], release)
        guessed = [guessed[number] for number in order]
        real = replies(release, workspace, [request for _, request in guessed])
        pairs = zip(guessed, real, strict=True)
        return [pair for pair, reply in pairs if pair[0].decision != reply.decision]


@click.command()
@click.option("--write", is_flag=True, help="Record the guesses that were right each time.")
@click.option(
    "--settings-dir",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Test the record on other commands, under each .json file in this folder.",
)
def main(write: bool, settings_dir: Path | None) -> None:
    """Exits with 1 if the release refutes a recorded guess."""
    if write and settings_dir:
        raise click.UsageError("--settings-dir only tests the record")
    probes = under_real_settings(settings_dir) if settings_dir else stand_ins()
    by_probe = list(map(guesses_about, probes))
    guessed = [pair for pairs in by_probe for pair in pairs]
    wrong = refuted(guessed)
    if write:
        right = {guess for guess, _ in guessed} - {guess for guess, _ in wrong}
        FORMS_FILE.write_text(dump_guesses(right), encoding="utf-8")
    recorded = confirmed_guesses()
    for guess, request in wrong:
        standing = "recorded" if guess in recorded else "not recorded"
        click.echo(f"{standing}: {guess.decision} for {request.input['command'][:80]!r}")
    decided = sum(all(guess in recorded for guess, _ in pairs) for pairs in by_probe)
    trusted = sum(guess in recorded for guess, _ in guessed)
    misled = sum(guess in recorded for guess, _ in wrong)
    click.echo(f"{decided:,} of {len(by_probe):,} probes are decided in every form")
    click.echo(f"{len(guessed):,} guesses, {trusted:,} of them recorded; {misled} of those wrong")
    raise SystemExit(bool(misled))


if __name__ == "__main__":
    main()
