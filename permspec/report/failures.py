"""Failures in words. Every format shows the same facts."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from permspec.model.records import Check, ProbeRecord, Run
from permspec.model.shorthand import CALLS
from permspec.model.text import spelt, visible
from permspec.report.tallies import MARKS, mark, rank

_DOCUMENTATION = "https://code.claude.com/docs/en/"


@dataclass(frozen=True)
class NamedProbe:
    check: Check
    probe: ProbeRecord

    @property
    def name(self) -> str:
        if self.check.kind == "law":
            return f"law {self.check.id}"
        return f"{self.check.id}/{self.probe.id}"

    @property
    def label(self) -> str:
        return "declined" if self.probe.outcome == "unsupported" else MARKS[mark(self.probe)]

    @property
    def got(self) -> str:
        return self.probe.got or self.probe.outcome

    @property
    def order(self) -> tuple[int, bool, int, str]:
        """Too permissive first, then the smallest. A control shows a behaviour less well."""
        size = len(json.dumps([self.probe.call, self.probe.setup]))
        return rank(self.probe), self.probe.id.startswith("control"), size, self.name


def named_probes(
    checks: Iterable[Check], wanted: Callable[[ProbeRecord], bool]
) -> list[NamedProbe]:
    found = []
    for check in checks:
        own = sorted(
            (NamedProbe(check, p) for p in check.probes if wanted(p)), key=lambda f: f.order
        )
        found += own[:1] if check.kind == "law" else own
    return sorted(found, key=lambda named: named.order)


def statement(run: Run, behaviour: str) -> str:
    return run.behaviours[behaviour].statement if behaviour in run.behaviours else ""


def citation_url(cite: str) -> str | None:
    if " § " in cite:
        return _DOCUMENTATION + cite.split(" § ")[0]
    return cite if cite.startswith("https://") else None


def cited(cite: str) -> str:
    return f"{cite} ({citation_url(cite)})" if " § " in cite else cite


def call_text(probe: ProbeRecord) -> str:
    if "tool" in probe.call:
        return f"{spelt(probe.call['tool'])} {spelt(probe.call.get('input', {}))}"
    key, value = next(iter(probe.call.items()))
    return f"{CALLS[key].tool if key in CALLS else spelt(key)}: {spelt(value)}"


def described(named: NamedProbe) -> list[str]:
    """The named as aligned lines, ending with the command that replays it."""
    rows = [("case" if named.check.kind == "case" else "law", named.name.removeprefix("law "))]
    rows += [*probe_facts(named.check, named.probe), *check_facts(named.check)]
    return aligned(rows)


def aligned(rows: Iterable[tuple[str, str]]) -> list[str]:
    return [f"{label:<10}{visible(text)}" for label, text in rows]


def probe_facts(check: Check | None, probe: ProbeRecord) -> Iterator[tuple[str, str]]:
    yield from _setup_facts(probe)
    yield "call", call_text(probe)
    if probe.relation:
        relation, other = probe.relation
        yield "expected", f"{probe.expected}: {relation.replace('_', ' ')} its answer to"
        for base in (base for base in (check.probes if check else ()) if base.id == other):
            yield "", f"  {call_text(base)} (got {base.got})"
            if base.setup != probe.setup:
                yield from (("", f"  {text}") for _, text in _setup_facts(base))
    else:
        yield "expected", probe.expected
    yield from _answer_facts(probe)
    if probe.docs_say:
        yield "docs say", f"{probe.docs_say}, but the release decides"
    if probe.tier != "documented":
        yield "tier", probe.tier
    if probe.baseline:
        yield "baseline", probe.baseline


def check_facts(check: Check) -> Iterator[tuple[str, str]]:
    facts = [
        ("states" if check.kind == "law" else "note", check.note and " ".join(check.note.split())),
        ("since", check.since and f"Claude Code {check.since}"),
        ("cite", check.cite and cited(check.cite)),
        ("caveat", check.unconfirmed and f"not confirmed on the release: {check.unconfirmed}"),
        *(("caveat", remark) for remark in check.remarks),
        ("replay", check.replay),
    ]
    yield from ((label, text) for label, text in facts if text)


def _setup_facts(probe: ProbeRecord) -> Iterator[tuple[str, str]]:
    scopes = [f"{name}: {spelt(scope)}" for name, scope in probe.setup.get("settings", {}).items()]
    others = [f"{key}: {spelt(value)}" for key, value in probe.setup.items() if key != "settings"]
    for index, text in enumerate([*(scopes or ["no rules"]), *others]):
        yield "" if index else "settings", text


def _answer_facts(probe: ProbeRecord) -> Iterator[tuple[str, str]]:
    answer = probe.answer or {}
    got: str = probe.got or probe.outcome
    if answer.get("decision") == "abstain":
        got = f"abstain, so the mode gives {got}"
    yield "got", f"{got} ({probe.direction})" if probe.direction else got
    yield from (("", f"| {line}") for line in (probe.detail or "").splitlines())
    said = {k: v for k, v in answer.items() if k != "decision" and v and v != probe.detail}
    if said:
        yield "engine", ", ".join(f"{key}: {spelt(value)}" for key, value in said.items())


def failure_text(check: Check) -> str:
    """All that one check holds against the engine."""
    blocks = [
        [visible(f"{named.label}: {check.behaviour or check.id}"), *described(named)]
        for named in named_probes([check], lambda probe: probe.blocks)
    ]
    return "\n\n".join([*map("\n".join, blocks), *map(visible, check.stale)])
