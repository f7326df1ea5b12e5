"""`Agent(type)` and `Skill(name)` rules."""

import re

from permspec.reference import skills
from permspec.reference.any_json import as_text
from permspec.reference.policy import Policy
from permspec.reference.rules import Rule
from permspec.reference.session import Session
from permspec.reference.verdict import Cause, Verdict, by_rule
from permspec.reference.wildcard import WildcardIndex

DEFAULT_AGENT = "general-purpose"
BUILT_IN_AGENTS = {name.lower(): name for name in (DEFAULT_AGENT, "Explore", "Plan")}

GRANTING_KEYS = ("allowed-tools", "hooks")
"""A skill whose front matter has one of these needs approval."""

_SKILL_NAME = re.compile(r"/?([^*]*?)([ :]\*)?")


def decide_agent(session: Session) -> Verdict:
    agent = as_text(session.request.input.get("subagent_type")) or DEFAULT_AGENT
    denied = session.policy.compiled(_denied_agents)
    rule = denied.get(agent) or denied.get(BUILT_IN_AGENTS.get(agent.lower(), agent))
    if rule:
        return by_rule(rule)
    return Verdict("ask" if session.mode == "auto" else "allow", Cause.MODE)


def decide_skill(session: Session) -> Verdict:
    """A deny rule finds a skill under any of its names. An ask rule has no effect."""
    name = skills.name_in(session.request.input)
    skill = skills.find(session.request, name) or skills.Skill(name, "user", {})
    denied, allowed = session.policy.compiled(_skill_rules)
    found = [*map(denied.first, skill.names), allowed.first(name), allowed.first(skill.name)]
    if rule := next(filter(None, found), None):
        return by_rule(rule)
    grants = any(map(skill.front_matter.get, GRANTING_KEYS))
    return Verdict("ask" if grants else "allow", Cause.MODE)


def _denied_agents(policy: Policy) -> dict[str | None, Rule]:
    return {rule.specifier: rule for rule in policy.scoped("Agent", "deny")}


def _skill_rules(policy: Policy) -> tuple[WildcardIndex[Rule], WildcardIndex[Rule]]:
    denied = [(str(r.specifier).removeprefix("skill:"), r) for r in policy.scoped("Skill", "deny")]
    allowed = [(str(rule.specifier), rule) for rule in policy.scoped("Skill", "allow")]
    return _by_name(denied), _by_name(allowed)


def _by_name(rules: list[tuple[str, Rule]]) -> WildcardIndex[Rule]:
    """The only wildcard is a final ` *` or `:*`, which lets the name go on in any way."""
    return WildcardIndex(
        (found[1] + ("*" if found[2] else ""), rule)
        for text, rule in rules
        if (found := _SKILL_NAME.fullmatch(text))
    )
