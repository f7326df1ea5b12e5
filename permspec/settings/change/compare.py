"""Finds, for each edit of the settings, a call whose decision it changes."""

import json
import posixpath
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from permspec.model.calls import Json, Request, strictness, unsure_text
from permspec.reference import Cause, Rule, Verdict
from permspec.settings.change.edits import (
    Edit,
    KeyEdit,
    Written,
    hook_edits,
    key_edits,
    rule_edit,
)
from permspec.settings.change.patterns import Patterns
from permspec.settings.decider import Decider
from permspec.settings.examples import Call, matches
from permspec.settings.history import History


class Launch(NamedTuple):
    """How the session is started. A lock shows only against what it locks out."""

    mode: str | None = None
    flags: Json = {}  # noqa: RUF012 - never changed
    hooks: Sequence[Json] = ()


# An ask rule shows only in a mode that would not have asked anyway.
_MODES = (Launch(), *map(Launch, ("default", "acceptEdits", "bypassPermissions")))
_AGAINST_LOCKS = (
    *(*_MODES, Launch("auto"), Launch(flags={"allowed_tools": ["Bash(frob x)"]})),
    *(Launch(hooks=[{"scope": "local", "decision": said}]) for said in ("allow", "deny")),
)
_EVERYDAY = (
    *map(Call.bash, ("frob x", "ls", "touch x")),
    Call("Bash", {"command": "frob x", "dangerouslyDisableSandbox": True}),
    *(Call.on(t, f"{{{top}}}/x") for top in ("project", "outside") for t in ("Read", "Write")),
    Call.on("WebFetch", "https://a.test/"),
)
_OUTSIDE = "/permspec/x"


class Moved(NamedTuple):
    """A call that the two sides decide differently."""

    call: Call
    launch: Launch
    before: Verdict
    after: Verdict

    @property
    def loosens(self) -> bool:
        return strictness(self.after.decision) < strictness(self.before.decision)

    @property
    def weight(self) -> tuple[bool, bool, int, int]:
        """The best witness needs no special launch, is sure, moves the furthest and is short."""
        steps = abs(strictness(self.after.decision) - strictness(self.before.decision))
        is_sure = not (self.before.unsure or self.after.unsure)
        return self.launch == Launch(), is_sure, steps, -len(str(self.call))


@dataclass
class Change:
    edit: Edit
    witness: Moved
    real_calls: int = 0
    """How many of those of `--calls` it moves."""


@dataclass
class Effects:
    changes: list[Change]
    """Those that loosen first."""
    unjudged: list[Edit]
    """No decision shows what they do."""
    idle: list[Edit]
    calls: int
    real_calls: Counter[str]
    gaps: list[str]
    """Why the search may have missed a change."""
    notes: list[str] = field(default_factory=list)

    def going(self, *, looser: bool) -> list[Change]:
        return [change for change in self.changes if change.witness.loosens == looser]


class _OutOfBudgetError(Exception):
    pass


class Comparer:
    def __init__(self, before: Decider, after: Decider, mode: str | None, budget: int | None):
        self._sides, self._budget, self._mode = (before, after), budget, mode
        self._written = Written(before.stack), Written(after.stack)
        self._loaded = [dict.fromkeys(side.policy.rules) for side in self._sides]
        self._keys = list(key_edits(before.stack, after.stack))
        self._changes: dict[tuple[Edit, bool], Change] = {}
        self._tried: set[str] = set()
        self._in_part: dict[int, list[Decider]] = {}
        self._guesses: list[str] = []
        """Of calls that seem not to move."""
        self._guessed_for: dict[Rule, str] = {}

    def compare(self, history: History | None) -> Effects:
        real = Counter[str]()
        for call, count in history or ():
            moved = self._moved(call, Launch(self._mode))
            real[("looser" if moved.loosens else "stricter") if moved else "same"] += count
            for change in self._record(moved):
                change.real_calls += count
        patterns = Patterns([*self._loaded[0], *self._loaded[1]])
        gaps = self._guesses[:1] if self._keys or self._new_rules() else []
        try:
            self._search(patterns)
        except _OutOfBudgetError:
            gaps.append(f"a budget of {self._budget} calls is too small for these rules")
        gaps += [f"{rule.text} overlaps others in too many ways" for rule in patterns.cut_short]
        edits = [*self._rule_edits(), *(key.edit for key in self._keys)]
        edits += hook_edits(*(side.stack for side in self._sides))
        shown = {edit for edit, _ in self._changes}
        for rule, guess in self._guessed_for.items():
            if self._edit_of(rule in self._loaded[1], rule) not in shown:
                gaps.append(guess)
        left = [edit for edit in dict.fromkeys(edits) if edit not in shown]
        changes = sorted(self._changes.values(), key=_order)
        unjudged, idle = ([e for e in left if e.shows_in_calls == is_so] for is_so in (False, True))
        return Effects(changes, unjudged, idle, len(self._tried), real, sorted(gaps))

    def _search(self, patterns: Patterns) -> None:
        old, new = self._loaded
        every = [*old, *(rule for rule in new if rule not in old)]
        # Under a `!`, the order of a list counts.
        has_order = any((r.specifier or "").startswith("!") for r in every) and [*old] != [*new]
        new_rules = self._new_rules()
        for rule in every:
            if (rule in old) != (rule in new) or (has_order and rule.tool in ("Read", "Edit")):
                self._guesses.clear()
                self._try(patterns.calls(rule), _MODES)
                if self._guesses and rule in new_rules:
                    self._guessed_for[rule] = self._guesses[0]
        if self._keys or self._sides[0].hooks:
            added = [call for key in self._keys for call in _in_directory(key)]
            self._try([*added, *_EVERYDAY], _AGAINST_LOCKS, each=True)
            self._try((c for rule in every for c in matches(rule.text, rule.scope)), _MODES[:1])

    def _new_rules(self) -> set[Rule]:
        """Those that stand on one side only, in any spelling."""
        spelt = [{_spelt_alike(rule) for rule in rules} for rules in self._loaded]
        return {r for n in (0, 1) for r in self._loaded[n] if _spelt_alike(r) not in spelt[1 - n]}

    def _try(self, calls: Iterable[Call], launches: Sequence[Launch], each: bool = False) -> None:
        if self._mode:
            launches = [one._replace(mode=self._mode) for one in launches if one.mode is None]
        for call in calls:
            if (key := json.dumps(call)) in self._tried and not each:
                continue
            if key not in self._tried and len(self._tried) == self._budget:
                raise _OutOfBudgetError
            self._tried.add(key)
            for launch in launches:
                old, new = self._verdicts(call, launch)
                if old.decision != new.decision:
                    self._record(Moved(call, launch, old, new))
                # Another mode can only bring out a difference that is hidden in the reasons.
                is_hidden = old.decision == new.decision and _grounds(old) != _grounds(new)
                if not each and not is_hidden:
                    break

    def _request(self, side: Decider, call: Call, launch: Launch) -> Request:
        folders = {"{project}": side.setup.cwd, "{home}": side.setup.home, "{outside}": _OUTSIDE}

        def filled(value: object) -> object:
            folder, slash, rest = str(value).partition("/")
            return folders[folder] + slash + rest if folder in folders else value

        call = Call(call.tool, {key: filled(value) for key, value in call.input.items()})
        setup = replace(side.in_mode(launch.mode), flags=launch.flags, hooks=launch.hooks)
        return side.hooked(call.under(setup))

    def _verdicts(self, call: Call, launch: Launch, sides: Sequence[Decider] = ()) -> list[Verdict]:
        old, new = (
            side.verdict(self._request(side, call, launch)) for side in sides or self._sides
        )
        if old.decision == new.decision and (why := old.unsure or new.unsure):
            self._guesses.append(f"`check` says of {call}: {unsure_text(new.decision, why)}")
        return [old, new]

    def _moved(self, call: Call, launch: Launch, sides: Sequence[Decider] = ()) -> Moved | None:
        old, new = self._verdicts(call, launch, sides)
        return Moved(call, launch, old, new) if old.decision != new.decision else None

    def _record(self, moved: Moved | None) -> list[Change]:
        if moved is None:
            return []
        changes = []
        for edit in dict.fromkeys(self._responsible(moved)):
            change = self._changes.setdefault((edit, moved.loosens), Change(edit, moved))
            if moved.weight > change.witness.weight and not change.real_calls:
                change.witness = moved
            changes.append(change)
        return changes

    def _responsible(self, moved: Moved) -> list[Edit]:
        """The rules that came or went, else the hooks, else the keys, else whatever is left."""
        edits = [
            edit
            for n, verdict in enumerate((moved.before, moved.after))
            for part in (verdict, *verdict.parts)
            if part.rule and part.decision == verdict.decision and self._pushes(n, part.rule, moved)
            if (edit := self._edit_of(n, part.rule))
        ]
        return edits or self._by_hook(moved) or self._by_key(moved) or [self._by_order(moved)]

    def _pushes(self, n: int, rule: Rule, moved: Moved) -> bool:
        """Whether the rule is on that side alone, and can move a call that way."""
        is_looser_side = moved.loosens == bool(n)
        return rule not in self._loaded[1 - n] and rule.kind != (
            "deny" if is_looser_side else "allow"
        )

    def _edit_of(self, n: int, rule: Rule) -> Edit | None:
        """None if the rule stands on both sides, so that a lock must have kept it out."""
        if void := self._written[1 - n].void(rule.scope):
            return void._replace(what=f"mended: {void.what}") if n else void
        entry = self._written[n].entry(rule)
        if entry is None or self._written[1 - n].entry(rule):
            return None
        return rule_edit(entry, "added" if n else "removed")

    def _rule_edits(self) -> Iterator[Edit]:
        for n, rules in enumerate(self._loaded):
            own = (rule for rule in rules if rule not in self._loaded[1 - n])
            yield from filter(None, (self._edit_of(n, rule) for rule in own))

    def _by_hook(self, moved: Moved) -> list[Edit]:
        said = [
            {
                (ran.handler.spec, ran.output.decision, json.dumps(ran.output.updated_input)): ran
                for ran in side.runs(replace(self._request(side, *moved[:2]), hooks=()))
                if ran.output.has_say or "on_failure" in ran.scripted
            }
            for side in self._sides
        ]
        edits = []
        for n, side in enumerate(self._sides):
            written = list(hook_edits(*(one.stack for one in self._sides)))
            for ran in (ran for key, ran in said[n].items() if key not in said[1 - n]):
                place = side.place_of(ran.handler)
                same = Edit(f"a {ran.handler.event} hook answers otherwise", *place)
                verb = "added" if n else "removed"
                known = (e for e in written if e[1:3] == place and e.what.startswith(verb))
                edits.append(next(known, same))
        return edits

    def _by_key(self, moved: Moved) -> list[Edit]:
        """Those that move the call when made alone, or when all but they are made."""
        found = [key for n, key in enumerate(self._keys) if self._moves(n, key, moved)]
        if not found and Cause.RULE not in (moved.before.cause, moved.after.cause):
            found = [key for key in self._keys if key.edit.shows_in_calls]
        voids = [written.void(key.scope) for key in found for written in self._written[1:]]
        return [void or key.edit for key, void in zip(found, voids, strict=True)]

    def _moves(self, number: int, key: KeyEdit, moved: Moved) -> bool:
        if number not in self._in_part:
            old, new = (
                Decider(side.stack, replace(side.setup, settings=key.made(settings, undone=undone)))
                for side, undone in zip(self._sides, (False, True), strict=True)
                for settings in [dict(side.setup.settings)]
            )
            self._in_part[number] = [self._sides[0], old, new, self._sides[1]]
        pairs = self._in_part[number][:2], self._in_part[number][2:]
        trials = (self._moved(moved.call, moved.launch, pair) for pair in pairs)
        return any(trial and trial.loosens == moved.loosens for trial in trials)

    def _by_order(self, moved: Moved) -> Edit:
        """A rule that stays, and that a `!` rule, its place or a bad value beside it changes."""
        verdicts = (moved.before, moved.after)
        for n, rule in ((n, v.rule) for n, v in enumerate(verdicts) if v.rule):
            for side in (1 - n, n):
                for other in self._loaded[side]:
                    is_beside = (other.kind, other.tool) == (rule.kind, rule.tool)
                    is_exception = is_beside and (other.specifier or "").startswith("!")
                    if is_exception and (edit := self._edit_of(side, other)):
                        return edit
            if entry := self._written[1].entry(rule) or self._written[0].entry(rule):
                return rule_edit(entry, "changed the effect of")
        files = [file.path for side in self._sides[::-1] for _, file in side.stack.layers]
        return Edit("changed the settings", next(iter(files), Path()), 1)


def _spelt_alike(rule: Rule) -> tuple[str, str]:
    return rule.kind, rule.text.replace(":*)", " *)")


def _grounds(verdict: Verdict) -> tuple[Cause, str | None]:
    return verdict.cause, verdict.rule and verdict.rule.kind


def _in_directory(key: KeyEdit) -> Iterator[Call]:
    if key.at == ("permissions", "additionalDirectories"):
        folder = str(key.new or key.old)
        top = "" if folder.startswith("/") else "{project}/"
        path = f"{{home}}{folder[1:]}" if folder.startswith("~") else top + folder
        yield from (Call.on(tool, posixpath.join(path, "x")) for tool in ("Read", "Write"))


def _order(change: Change) -> tuple[object, ...]:
    is_own_mode, _, steps, _ = change.witness.weight
    edit = change.edit
    return not change.witness.loosens, -change.real_calls, not is_own_mode, -steps, edit[1:3]
