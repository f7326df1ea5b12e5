"""Findings for a terminal, and as JSON."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence

from permspec.model.calls import Json
from permspec.settings.lint.findings import Finding, Setup, Witness

JSON_VERSION = 1

_LINES_IN_FULL = 40
_WIDTH = 100


def lines(findings: Sequence[Finding], *, in_full: bool) -> list[str]:
    """A long list shows the first of each kind in each file, errors first, and names the rest."""
    every = [line for finding in findings for line in _finding(finding)]
    if in_full or len(every) <= _LINES_IN_FULL:
        return every
    kinds: dict[object, list[Finding]] = defaultdict(list)
    for finding in sorted(findings, key=lambda finding: not finding.weakens):
        is_on_a_rule = finding.subject == finding.rule  # any other cause has a fix of its own
        kinds[finding.path, finding.code, finding.weakens, is_on_a_rule].append(finding)
    short = [line for first, *rest in kinds.values() for line in (*_finding(first), *_named(rest))]
    return short + ["--all shows each finding in full"] * (len(kinds) < len(findings))


def evidence(witness: Witness) -> tuple[str, str]:
    """The call, and what it gets."""
    alone = witness.alone
    rules = " and ".join(f"{kind} {text}" for _, kind, text in alone.rules)
    is_masked = witness.overall_decision != witness.decision
    said = [f"gets {witness.decision}"]
    said += [f"in {witness.mode} mode"] * (witness.mode not in ("default", None))
    said += [f"with --allowedTools '{rule}'" for rule in alone.flags.get("allowed_tools", ())]
    said += [f"if a {hook['scope']} hook says {hook['decision']}" for hook in alone.hooks]
    if is_masked or witness.is_moved:
        said.append(f"under {rules} alone" if rules else "without the other settings")
    changes = witness.fixed_decision != witness.decision
    then = f"with the fix, {witness.fixed_decision}" if changes else "as it does without the rule"
    then = "no rule changes that" if witness.fixed is alone else then
    return str(witness.call), f"{' '.join(said)}; {then}"


def document(findings: Sequence[Finding]) -> Json:
    return {"version": JSON_VERSION, "findings": list(map(_to_json, findings))}


def _finding(finding: Finding) -> Iterator[str]:
    yield f"{finding.path}:{finding.line}: {finding.level}: {finding.message} [{finding.code}]"
    yield f"  fix: {finding.fix}"
    if finding.witness:
        call, outcome = evidence(finding.witness)
        yield f"  witness: {call}"
        yield f"    {outcome}"
    if finding.also:
        yield f"  also: {_fitting([str(one.call.target) for one in finding.also], ' · ')}"


def _named(findings: Sequence[Finding]) -> Iterator[str]:
    if findings:
        yield f"  likewise: {_fitting([f'{f.subject} (line {f.line})' for f in findings], ', ')}"


def _fitting(texts: Sequence[str], joint: str) -> str:
    named = list(texts[:_WIDTH])
    while named[1:] and len(joint.join(named)) > _WIDTH - len("  likewise:  and 99 more"):
        named.pop()
    more = len(texts) - len(named)
    return joint.join(named) + (f" and {more} more" if more else "")


def acceptance(finding: Finding) -> str:
    """How to accept this finding, as an example for all."""
    subject = json.dumps(finding.subject, ensure_ascii=False)
    entry = f"{{code: {finding.code}, subject: {subject}, reason: WHY}}"
    return f"to live with a finding, list it in a file for --accept: {entry}"


def _to_json(finding: Finding) -> Json:
    return {
        "file": str(finding.path),
        **{key: getattr(finding, key) for key in ("line", "code", "rule", "message", "fix")},
        **{key: getattr(finding, key) for key in ("subject", "weakens", "accepted")},
        "also": [witness.call._asdict() for witness in finding.also],
        "witness": finding.witness and _witness_to_json(finding.witness),
    }


def _witness_to_json(witness: Witness) -> Json:
    def listed(setup: Setup, decision: str) -> Json:
        rules = [dict(zip(("scope", "list", "rule"), rule, strict=True)) for rule in setup.rules]
        given = {key: held for key, held in setup._asdict().items() if held}
        return given | {"rules": rules, "decision": decision}

    return {
        **witness.call._asdict(),
        "mode": witness.mode,
        "decision": witness.overall_decision,
        "alone": listed(witness.alone, witness.decision),
        "fixed": listed(witness.fixed, witness.fixed_decision),
    }
