"""`Tool(parameter:value)` rules, which only deny and ask lists have."""

import json
from collections import defaultdict

from permspec.model.calls import Decision
from permspec.model.tools import PRIMARY_FIELDS
from permspec.reference.any_json import as_list
from permspec.reference.policy import Policy
from permspec.reference.rules import Rule
from permspec.reference.session import Session
from permspec.reference.wildcard import WildcardIndex

Key = tuple[str, Decision, str]


def matching_rule(session: Session, kind: Decision) -> Rule | None:
    indexes = session.policy.compiled(_by_parameter)
    for name, value in session.request.input.items():
        if index := indexes.get((session.request.tool, kind, name)):
            for member in as_list(value) or [value]:
                if isinstance(member, str | int | float) and (rule := index.first(_text(member))):
                    return rule
    return None


def _by_parameter(policy: Policy) -> dict[Key, WildcardIndex[Rule]]:
    entries: dict[Key, list[tuple[str, Rule]]] = defaultdict(list)
    for rule in policy.rules:
        name, _, value = map(str.strip, (rule.specifier or "").partition(":"))
        if value and name != PRIMARY_FIELDS.get(rule.tool):
            entries[rule.tool, rule.kind, name].append((value, rule))
    return {key: WildcardIndex(patterns) for key, patterns in entries.items()}


def _text(value: str | float) -> str:
    return value.strip() if isinstance(value, str) else json.dumps(value)
