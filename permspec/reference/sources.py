"""Which lists of rules a session loads: files, flags and skills."""

import re
from collections.abc import Collection

from permspec.model import limits
from permspec.model.calls import DECISIONS, Decision, Request
from permspec.model.errors import PermspecError
from permspec.reference import skills
from permspec.reference.any_json import as_texts
from permspec.reference.policy import RuleList
from permspec.reference.settings import Settings

FLAGS: dict[str, Decision] = {"allowed_tools": "allow", "disallowed_tools": "deny"}

_LISTED_RULE = re.compile(r"(?:\([^)]*\)?|[^\s,(])+")
_TOO_MANY = "the {} settings hold {:,} rules, more than the limit of {:,}"


def rule_lists(request: Request, settings: Settings, withheld: Collection[str]) -> list[RuleList]:
    """`withheld` names the scopes whose allow rules wait for trust."""
    lists = [
        rules._replace(withheld=True) if rules.kind == "allow" and scope in withheld else rules
        for scope in settings.files
        for rules in _in_file(settings, scope)
    ]
    for flag, kind in FLAGS.items():
        if flag in request.flags:
            lists.append(RuleList("cli", kind, "flag", _split(as_texts(request.flags[flag]))))
    for skill in skills.invoked(request):
        lists.append(RuleList(skill.scope, "allow", "skill", _split(skill.allowed_tools)))
    if True in settings.top_level("allowManagedPermissionRulesOnly", ["managed"]):
        return list(filter(_survives_managed_only, lists))
    return lists


def _in_file(settings: Settings, scope: str) -> list[RuleList]:
    lists = [
        RuleList(scope, kind, "file", entries)
        for kind in DECISIONS
        if isinstance(entries := settings.permissions[scope].get(kind), list)
    ]
    if (count := sum(len(rules.entries) for rules in lists)) > limits.RULES_PER_FILE:
        raise PermspecError(_TOO_MANY.format(scope, count, limits.RULES_PER_FILE))
    return lists


def _split(values: list[str]) -> list[str]:
    """One value may list several rules, with commas or spaces outside their parentheses."""
    return [rule for value in values for rule in _LISTED_RULE.findall(value)]


def _survives_managed_only(rules: RuleList) -> bool:
    return rules.scope == "managed" or (rules.origin, rules.kind) == ("flag", "deny")
