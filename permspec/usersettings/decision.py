"""Decides one call under a person's settings, and says why."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from permspec import reference
from permspec.model.calls import DECISIONS, Json, Request
from permspec.model.capabilities import missing
from permspec.model.errors import PermspecError
from permspec.reference.session import Session
from permspec.usersettings.notes import notes_on
from permspec.usersettings.stack import Entry, Stack

_MOST_PATHS = 200


@dataclass(frozen=True)
class Reason:
    """Why a call, or one of its subcommands, got its decision."""

    decision: str
    cause: str | None
    explanation: str | None
    entry: Entry | None = None
    subcommand: str | None = None

    def to_json(self) -> Json:
        entry = self.entry
        return {
            "decision": self.decision,
            "subcommand": self.subcommand,
            "cause": self.cause,
            "explanation": self.explanation,
            "rule": entry and entry.text,
            "list": entry and entry.kind,
            "scope": entry and entry.scope,
            "file": entry and str(entry.file.path),
            "line": entry and entry.line,
        }


@dataclass(frozen=True)
class Explained:
    engine: str
    mode: str
    reason: Reason
    parts: tuple[Reason, ...]
    removed: bool
    notes: tuple[str, ...]
    unsure: str | None = None


def explain(stack: Stack, request: Request, spec: str) -> Explained:
    """Other engines give a decision and little else, so the reference explains where it agrees."""
    verdict = reference.decide(request)
    explained = Explained(
        spec,
        Session(request).mode,
        _reason(stack, verdict),
        tuple(_reason(stack, part) for part in verdict.parts),
        verdict.removed,
        tuple(notes_on(stack, request, verdict)),
        verdict.unsure if spec == "reference" else None,
    )
    return explained if spec == "reference" else _second_opinion(stack, request, explained)


def _reason(stack: Stack, verdict: reference.Verdict) -> Reason:
    rule = verdict.rule
    entry = rule and stack.entry_of(rule.text, rule.scope, rule.kind)
    explanation = reference.EXPLANATIONS[verdict.cause]
    return Reason(verdict.decision, verdict.cause.value, explanation, entry, verdict.subcommand)


def _second_opinion(stack: Stack, request: Request, own: Explained) -> Explained:
    # Imported here: the reference needs none of this, and starts faster without it.
    from permspec.adapters import open_engine
    from permspec.host import host_decision

    with open_engine(own.engine, timeout=60) as engine:
        request = _with_named_paths(request)
        if lacking := missing(request, engine.capabilities):
            raise PermspecError(f"{engine.name} cannot decide this: it needs {', '.join(lacking)}")
        answer, name = engine.evaluate(request), f"{engine.name} {engine.version}".strip()
    decision = host_decision(request) if answer.decision == "abstain" else answer.decision
    if decision not in DECISIONS:
        raise PermspecError(f"{name} cannot decide this: {answer.reason or 'unsupported'}")
    if decision == own.reason.decision:
        note = f"{name} decided; the reasons are the reference engine's, which agrees"
        return replace(own, engine=name, notes=(*own.notes, note))
    entry = stack.entry_of(answer.rule, answer.scope, None) if answer.rule else None
    reason = Reason(decision, None, answer.reason, entry, answer.subcommand)
    note = f"{name} decided; the reference engine differs, and says {own.reason.decision}"
    return Explained(name, own.mode, reason, (), bool(answer.removed), (*own.notes, note))


def _with_named_paths(request: Request) -> Request:
    """Lists the files and links that the call names, for engines that work on a copy of them."""
    files, links = {f"{request.cwd}/": ""}, {}
    pending, seen = list(_named_paths(request)), set[Path]()
    while pending and len(seen) < _MOST_PATHS:
        path = pending.pop()
        if path in seen or not any(map(path.is_relative_to, (request.cwd, request.home))):
            continue
        seen.add(path)
        within = [path, *(up for up in path.parents if up not in Path(request.cwd).parents)]
        if link := next(filter(os.path.islink, reversed(within)), None):
            links[str(link)] = os.path.realpath(link)
            pending.append(Path(os.path.realpath(path)))
        elif os.path.exists(path):  # noqa: PTH110 - unlike Path's, it takes any text
            files[f"{path}/" if path.is_dir() else str(path)] = ""
    return replace(request, files=files, links=links)


def _named_paths(request: Request) -> Iterator[Path]:
    for text in (value for value in request.input.values() if isinstance(value, str)):
        words = re.findall(r"""'([^']*)'|"([^"]*)"|([^\s'"<>|&;()`=]+)""", text)
        for word in (text, *map("".join, words)):
            word = re.sub(r"^(~|\$HOME)(?=/|$)", lambda _: request.home, word)
            yield Path(os.path.normpath(Path(request.cwd, word)))
