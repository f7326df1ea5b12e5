"""A finding, and the call that proves it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from permspec import reference
from permspec.model.calls import DECISIONS, Decision, Json, Request, strictness
from permspec.model.settings import deciding
from permspec.model.settings.shapes import At, spelt
from permspec.reference.any_json import as_object
from permspec.reference.bash.judge import runs_sandboxed
from permspec.reference.session import Session
from permspec.reference.validity import usable
from permspec.settings.examples import Call
from permspec.settings.stack import Entry, Layer, Stack

Placed = tuple[str, Decision, str]
"""A rule with its scope and list, as `Request.rules` gives it."""

# An ask rule shows only in a mode that would not have asked anyway.
_MODES = ("default", "acceptEdits", "bypassPermissions")
# No such folders exist, so nothing on this machine bears on a finding.
_FOLDERS = {
    "{project}": "/permspec/project",
    "{home}": "/permspec/home",
    "{outside}": "/permspec/x",
}


class Setup(NamedTuple):
    """The little of a person's settings that a finding is about."""

    rules: Sequence[Placed] = ()
    settings: Mapping[str, Json] = {}
    """Other keys, by scope."""
    hooks: Sequence[Json] = ()
    """Scripted hooks, which stand for real ones."""
    flags: Json = {}  # noqa: RUF012 - never changed

    def request(self, call: Call, mode: str | None) -> Request:
        settings = deepcopy(dict(self.settings))
        for scope, kind, text in self.rules:
            lists = settings.setdefault(scope, {}).setdefault("permissions", {})
            lists.setdefault(kind, []).append(text)
        return Request(call.tool, call.input, settings, mode, hooks=self.hooks, flags=self.flags)


_NOTHING = Setup()


@dataclass(frozen=True)
class Witness:
    call: Call
    mode: str | None
    """None if the settings choose it."""
    alone: Setup
    decision: Decision
    """Under that set-up alone."""
    fixed: Setup
    fixed_decision: Decision
    overall_decision: Decision
    """Under all the settings that were read."""
    is_moved: bool = False
    """Whether the rule is tried in another list than its own."""

    @property
    def shows_a_gap(self) -> bool:
        return strictness(self.overall_decision) < strictness(self.fixed_decision)


@dataclass(frozen=True)
class Finding:
    code: str
    scope: str
    path: Path
    line: int
    subject: str
    """The rule, key or matcher, as it was written."""
    message: str
    fix: str
    witness: Witness | None = None
    weakens: bool = False
    """Whether a call that a deny, an ask, a lock or a hook was meant to stop gets further."""
    rule: str | None = None
    also: Sequence[Witness] = ()
    """Further calls that show it, under the same rules and the same fix."""
    accepted: str | None = None
    """The team's reason for living with it."""

    @property
    def level(self) -> str:
        return "error" if self.weakens else "warning"


def finding_on(entry: Entry, code: str, message: str, fix: str, witness: Witness | None) -> Finding:
    said, text = f"{entry.kind} {entry.text} {message}", entry.text
    place = entry.scope, entry.file.path, entry.line
    return Finding(code, *place, text, said, fix, witness, rule=text)


def finding_at(layer: Layer, at: At, code: str, message: str, fix: str) -> Finding:
    place = layer.scope, layer.file.path, layer.file.line_of(*at)
    return Finding(code, *place, spelt(at), message, fix)


def placed(entry: Entry) -> Placed:
    return entry.scope, entry.kind, entry.text


def named(other: Entry, beside: Entry) -> str:
    place = "line " if other.file is beside.file else f"{other.file.path}:"
    return f"{other.kind} {other.text} ({place}{other.line})"


class Judge:
    """Decides calls under a few rules, and under all of a stack, which it compiles once."""

    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self.entries = {placed(entry): entry for entry in stack.entries()}
        self._all = _somewhere(replace(stack.portable_request(), trusted=True))
        self._policy = reference.compile_policy(self._all)
        self._reduced = frozenset[Placed](), self._policy
        denies = [rule for rule in self.entries if rule[1] == "deny"]
        self._denies = _somewhere(Setup(denies).request(Call("", {}), "default"))
        self._deny_policy = reference.compile_policy(self._denies)

    def with_rules(self, rules: Sequence[Placed]) -> Setup:
        """These rules alone, beside the mode, the directories, the locks and the sandbox."""
        return Setup(rules, self._other_settings)

    @cached_property
    def _other_settings(self) -> dict[str, Json]:
        settings = {}
        for scope, contents in self._all.settings.items():
            held = deciding(usable(contents, scope))
            block = as_object(held.pop("permissions", None))
            others = {key: value for key, value in block.items() if key not in DECISIONS}
            settings[scope] = held | ({"permissions": others} if others else {})
        return {scope: held for scope, held in settings.items() if held}

    def without(self, rules: Collection[Placed], call: Call) -> reference.Verdict:
        """Under all the settings but these rules."""
        if not rules:
            return self.overall(call, None)
        gone = frozenset(rules)
        if self._reduced[0] != gone:
            kept = (r for r in self._policy.rules if (r.scope, r.kind, r.text) not in gone)
            self._reduced = gone, reference.Policy(kept)
        request = _somewhere(replace(call.under(self._all), mode=None))
        return reference.decide(request, self._reduced[1])

    def sandboxes(self, call: Call) -> bool:
        session = Session(call.under(self._all), self._policy)
        return runs_sandboxed(call.input["command"], session)

    def denying(self, call: Call) -> reference.Rule | None:
        """A deny rule that would stop the call if there were no other lists."""
        return reference.decide(_somewhere(call.under(self._denies)), self._deny_policy).rule

    def overall(
        self, call: Call, mode: str | None = "default", beside: Setup = _NOTHING
    ) -> reference.Verdict:
        """Of `beside`, the hooks and flags count."""
        request = replace(call.under(self._all), mode=mode, hooks=beside.hooks, flags=beside.flags)
        return reference.decide(_somewhere(request), None if beside.flags else self._policy)

    def under(self, setup: Setup, call: Call, mode: str | None = "default") -> reference.Verdict:
        return reference.decide(_somewhere(setup.request(call, mode)))

    def witness(
        self,
        calls: Iterable[Call],
        alone: Setup,
        fixed: Setup,
        modes: Sequence[str | None] = _MODES,
    ) -> Witness | None:
        """The first of the calls whose decision the fix changes."""
        trials = (self.trial(call, mode, alone, fixed) for call in calls for mode in modes)
        return next((trial for trial in trials if trial.decision != trial.fixed_decision), None)

    def trial(self, call: Call, mode: str | None, alone: Setup, fixed: Setup) -> Witness:
        now, then = (self.under(setup, call, mode).decision for setup in (alone, fixed))
        return Witness(
            call, mode, alone, now, fixed, then, self.overall(call, mode, alone).decision
        )


def _somewhere(request: Request) -> Request:
    def filled(value: object) -> object:
        folder, slash, rest = str(value).partition("/")
        return _FOLDERS[folder] + slash + rest if folder in _FOLDERS else value

    fields = {key: filled(value) for key, value in request.input.items()}
    return replace(request, input=fields, cwd=_FOLDERS["{project}"], home=_FOLDERS["{home}"])
