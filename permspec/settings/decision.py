"""Decides one call under a person's settings, and says why."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from permspec.model.calls import Answer, Decision, Json, Request
from permspec.model.capabilities import missing
from permspec.model.errors import PermspecError
from permspec.reference import EXPLANATIONS, Cause, Verdict
from permspec.reference.session import Session
from permspec.settings.decider import Decider
from permspec.settings.nearest import Miss, nearest_rule
from permspec.settings.notes import hook_notes, notes_on, run_hook_notes, trust_note
from permspec.settings.stack import Entry, Stack

_MOST_PATHS = 200
_FOR_WANT_OF_A_RULE = (Cause.MODE, Cause.OUTSIDE, Cause.WORKING_DIRECTORY)


@dataclass(frozen=True)
class Reason:
    """Why a call, or one of its subcommands, got its decision."""

    decision: str
    cause: str | None
    explanation: str | None
    entry: Entry | None = None
    subcommand: str | None = None
    nearest: Miss | None = None

    def __str__(self) -> str:
        if self.entry is None:
            return self.explanation or "the engine gives no reason"
        rule = self.entry.described
        return rule if self.cause in ("rule", None) else f"{self.explanation}: {rule}"

    def to_json(self) -> Json:
        miss = self.nearest
        return {
            "decision": self.decision,
            "subcommand": self.subcommand,
            "cause": self.cause,
            "explanation": self.explanation,
            **_entry_to_json(self.entry),
            "nearest": miss and _entry_to_json(miss.entry) | {"why": miss.why},
        }


def _entry_to_json(entry: Entry | None) -> Json:
    return {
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


def explain(decider: Decider, request: Request, spec: str) -> Explained:
    """Other engines give a decision and little else, so the reference explains where it agrees."""
    stack, runs = decider.stack, decider.runs(request)
    request = decider.hooked(request)
    verdict, mode = decider.verdict(request), Session(request).mode
    notes = [*notes_on(stack), *trust_note(verdict), *decider.hook_troubles()]
    notes += run_hook_notes(decider, runs) if decider.hooks else hook_notes(stack, request, verdict)

    def reason(part: Verdict) -> Reason:
        is_unruled = not part.rule and part.decision != "deny" and part.cause in _FOR_WANT_OF_A_RULE
        is_leaf = part.subcommand is not None if part is not verdict else not verdict.parts
        miss = nearest_rule(stack, request, part.subcommand) if is_unruled and is_leaf else None
        return replace(reason_for(stack, part), nearest=miss)

    parts = tuple(reason(_in_the_end(part, verdict, mode)) for part in verdict.parts)
    unsure = verdict.unsure if spec == "reference" else None
    own = Explained(spec, mode, reason(verdict), parts, verdict.removed, tuple(notes), unsure)
    return own if spec == "reference" else _second_opinion(stack, request, own)


def _in_the_end(part: Verdict, whole: Verdict, mode: str) -> Verdict:
    """A part's prompt, after the mode, a hook or a rule for the whole call has had its say."""
    if part.decision != "ask":
        return part
    if whole.decision == "allow" or whole.cause is Cause.NO_PROMPT:
        rule = whole.rule if whole.decision == "allow" else part.rule
        return part._replace(decision=whole.decision, cause=whole.cause, rule=rule)
    is_lifted = mode == "bypassPermissions" and not part.survives_bypass
    return part._replace(decision="allow", cause=Cause.MODE) if is_lifted else part


def reason_for(stack: Stack, verdict: Verdict) -> Reason:
    rule = verdict.rule
    entry = rule and stack.entry_of(rule.text, rule.scope, rule.kind)
    explanation = EXPLANATIONS[verdict.cause]
    return Reason(verdict.decision, verdict.cause.value, explanation, entry, verdict.subcommand)


def decisions_of(spec: str, requests: Sequence[Request]) -> list[Decision]:
    return [decision for decision, _ in _ask(spec, requests)[1]]


def _ask(spec: str, requests: Sequence[Request]) -> tuple[str, list[tuple[Decision, Answer]]]:
    # Imported here: the reference needs none of this, and starts faster without it.
    from permspec.engines import open_engine
    from permspec.model.host import host_decision

    requests = list(map(_with_named_paths, requests))
    with open_engine(spec, timeout=60) as engine:
        for request in requests:
            if lacks := ", ".join(missing(request, engine.capabilities)):
                raise PermspecError(f"{engine.name} cannot decide this: it needs {lacks}")
        answers, name = engine.evaluate_many(requests), f"{engine.name} {engine.version}".strip()
    decided: list[tuple[Decision, Answer]] = []
    for request, answer in zip(requests, answers, strict=True):
        if isinstance(answer, PermspecError):
            raise answer
        if answer.decision == "unsupported":
            raise PermspecError(f"{name} cannot decide this: {answer.reason or 'unsupported'}")
        decision = host_decision(request) if answer.decision == "abstain" else answer.decision
        decided.append((decision, answer))
    return name, decided


def _second_opinion(stack: Stack, request: Request, own: Explained) -> Explained:
    name, ((decision, answer),) = _ask(own.engine, [request])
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
