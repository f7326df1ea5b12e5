"""Rules that another rule beats."""

from dataclasses import replace

from permspec.model.calls import strictness
from permspec.settings.examples import Call, matches, near_misses
from permspec.settings.lint.findings import (
    Finding,
    Judge,
    Placed,
    Setup,
    finding_on,
    named,
    placed,
)
from permspec.settings.stack import Entry


def shadowed_rule(judge: Judge, entry: Entry) -> Finding | None:
    calls = matches(entry.text, entry.scope) if entry.kind != "deny" else []
    winner = _winner(judge, entry, calls[0]) if calls else None
    if winner is None:
        return None
    # One call is not the whole rule: every other that the rule covers must lose as well.
    others = [*calls[1:], *matches(_refilled(entry.text), entry.scope)]
    alone = Setup([placed(entry)])
    nearby = (miss for call in calls for miss in near_misses(call))
    others += [call for call in nearby if judge.under(alone, call).rule]
    if not all(_winner(judge, entry, call) for call in others):
        return None
    witness = judge.witness(calls, Setup([placed(entry), winner]), alone)
    if witness is None or witness.fixed_decision != entry.kind:
        return None
    other = judge.entries[winner]
    message = f"never decides: {named(other, entry)} wins, however narrow this rule is"
    fix = f"narrow the {other.kind} rule to what it should stop, or remove this one"
    return finding_on(entry, "shadowed", message, fix, witness)


def softened_deny(judge: Judge, entry: Entry) -> Finding | None:
    """The one exception to deny first: the release tries exact Bash rules before wildcards."""
    calls = matches(entry.text, entry.scope)[:1] if entry.kind == "ask" else []
    deny = judge.denying(calls[0]) if calls else None
    if deny is None:
        return None
    loser = deny.scope, deny.kind, deny.text
    witness = judge.witness(calls, Setup([placed(entry), loser]), Setup([loser]))
    if witness is None or not witness.shows_a_gap:
        return None
    message = f"turns {named(judge.entries[loser], entry)} into a prompt, since it is exact"
    finding = finding_on(entry, "ask-beats-deny", message, "remove the ask rule", witness)
    return replace(finding, weakens=True)


def _winner(judge: Judge, entry: Entry, call: Call) -> Placed | None:
    rule = judge.overall(call).rule
    if rule is None or strictness(rule.kind) <= strictness(entry.kind):
        return None
    return rule.scope, rule.kind, rule.text


def _refilled(text: str) -> str:
    """The rule with other text for its wildcards, which no stricter rule names by chance."""
    tool, opening, pattern = text.partition("(")
    filled = pattern.replace(":*)", " *)").replace("**", "q/7").replace("*", "q7")
    return tool.replace("*", "q7") + opening + filled if pattern != "*)" else text
