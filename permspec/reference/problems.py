"""Rules that are skipped, or that draw a warning at start-up."""

import re
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from permspec.model.calls import PATH_FIELDS, Decision
from permspec.model.tools import KNOWN_TOOLS, PRIMARY_FIELDS
from permspec.reference import mcp
from permspec.reference.rules import DOMAIN, Rule, parse_rule


class Problem(StrEnum):
    MALFORMED = "malformed"
    INERT_PATH = "inert-path"
    PRIMARY_PARAMETER = "primary-parameter"
    UNKNOWN_TOOL = "unknown-tool"
    ALLOW_GLOB = "allow-glob"
    MCP_SPECIFIER = "mcp-specifier"
    EARLY_WILDCARD = "early-wildcard"
    MID_COLON_STAR = "mid-colon-star"
    STAR_BEFORE_COLON_STAR = "star-before-colon-star"
    WRONG_SPECIFIER = "wrong-specifier"
    LONE_STAR = "lone-star"
    UNTRUSTED = "untrusted"


MESSAGES = {
    Problem.MALFORMED: "is not a valid rule, and is skipped",
    Problem.INERT_PATH: "never matches: only Read(path) and Edit(path) rules take a path",
    Problem.PRIMARY_PARAMETER: "never matches: a tool's main input is not a parameter",
    Problem.UNKNOWN_TOOL: "names no known tool",
    Problem.ALLOW_GLOB: "is skipped: in an allow list a glob must follow mcp__SERVER__",
    Problem.MCP_SPECIFIER: "is skipped: an MCP rule takes only a parameter, in deny or ask",
    Problem.EARLY_WILDCARD: "has a * before the subcommand, so it also allows any option there",
    Problem.MID_COLON_STAR: "has :* before its end, where the colon is an ordinary character",
    Problem.STAR_BEFORE_COLON_STAR: "ends in :*, which makes its earlier * an ordinary character",
    Problem.WRONG_SPECIFIER: "is skipped: WebFetch takes domain:HOST, and a path takes no :*",
    Problem.LONE_STAR: "allows only the working directories; the name alone allows every path",
    Problem.UNTRUSTED: "is not applied until the folder is trusted",
}

SKIPPED = frozenset(
    {Problem.MALFORMED, Problem.ALLOW_GLOB, Problem.MCP_SPECIFIER, Problem.WRONG_SPECIFIER}
)
"""A rule with one of these is not loaded, and a headless session does not say so."""

PATHLESS_TOOLS = frozenset({"Write", "NotebookEdit", "MultiEdit", "Glob", "Grep"})
PATH_CHECKED_TOOLS = frozenset({"Read", "Edit", "Write", "NotebookEdit", "Glob"})

_COLON_STARS = (Problem.MID_COLON_STAR, Problem.STAR_BEFORE_COLON_STAR)
_PARAMETER = re.compile(r"\w+:")
_EARLY_WILDCARD = re.compile(r"[^\s*]+( -[^\s*]*)* (-[^\s*]*)?\* [^\s*-]")


class RuleWarning(NamedTuple):
    rule: Rule
    problem: Problem

    @property
    def message(self) -> str:
        return f"{self.rule.text} ({self.rule.scope} {self.rule.kind}) {MESSAGES[self.problem]}"


def problems_of(text: str, kind: Decision) -> list[Problem]:
    """What is wrong with one rule of a settings file."""
    rule = parse_rule(text, kind, "user")
    return problems_in(rule) if rule else [Problem.MALFORMED]


def problems_in(rule: Rule) -> list[Problem]:
    return [problem for problem, applies in _CHECKS.items() if applies(rule)]


def is_announced(rule: Rule, problem: Problem) -> bool:
    """Whether Claude Code warns of the problem at start-up."""
    if problem is Problem.INERT_PATH:
        is_allowed_glob = (rule.tool, rule.kind, rule.origin) == ("Glob", "allow", "flag")
        return rule.tool != "Grep" and not is_allowed_glob
    # Up to its first colon, `Bash(git:* push)` could be a parameter rule.
    return problem not in _COLON_STARS or not _PARAMETER.match(str(rule.specifier))


def _has_inert_path(rule: Rule) -> bool:
    return rule.tool in PATHLESS_TOOLS and rule.specifier is not None and ":" not in rule.specifier


def has_lone_star(rule: Rule) -> bool:
    """In an allow list, a file tool's `Tool(*)` is not quite `Tool`."""
    return rule.kind == "allow" and rule.tool in PATH_FIELDS and rule.text == f"{rule.tool}(*)"


def _has_wrong_specifier(rule: Rule) -> bool:
    if rule.specifier is None:
        return False
    if rule.tool == "WebFetch":
        return not rule.specifier.startswith(DOMAIN)
    return rule.origin == "file" and rule.tool in PATH_CHECKED_TOOLS and ":*" in rule.specifier


def _names_primary_parameter(rule: Rule) -> bool:
    name, colon, _ = (rule.specifier or "").partition(":")
    return rule.kind != "allow" and bool(colon) and name.strip() == PRIMARY_FIELDS.get(rule.tool)


def _names_unknown_tool(rule: Rule) -> bool:
    is_exempt = rule.kind == "allow" or "_" in rule.tool or "*" in rule.tool
    return rule.tool not in KNOWN_TOOLS and not is_exempt


def _is_lower_case(rule: Rule) -> bool:
    return rule.tool[0].islower() and "_" not in rule.tool and rule.origin == "file"


def _is_allow_glob(rule: Rule) -> bool:
    return rule.kind == "allow" and "*" in rule.tool and not mcp.is_anchored(rule.tool)


def _has_mcp_specifier(rule: Rule) -> bool:
    is_parameter = rule.kind != "allow" and ":" in rule.text
    in_file = rule.origin == "file" and rule.tool.startswith(mcp.PREFIX)
    return in_file and rule.text.endswith(")") and not is_parameter


def _has_early_wildcard(rule: Rule) -> bool:
    is_bash_allow = rule.tool == "Bash" and rule.kind == "allow"
    return is_bash_allow and bool(_EARLY_WILDCARD.match(rule.specifier or ""))


def _has_star_before_colon_star(rule: Rule) -> bool:
    specifier = rule.specifier or ""
    return rule.tool == "Bash" and specifier.endswith(":*") and specifier.count("*") > 1


def _has_mid_colon_star(rule: Rule) -> bool:
    specifier = rule.specifier or ""
    return rule.tool == "Bash" and ":*" in specifier and not specifier.endswith(":*")


_CHECKS: dict[Problem, Callable[[Rule], bool]] = {
    Problem.MALFORMED: _is_lower_case,
    Problem.INERT_PATH: _has_inert_path,
    Problem.PRIMARY_PARAMETER: _names_primary_parameter,
    Problem.UNKNOWN_TOOL: _names_unknown_tool,
    Problem.ALLOW_GLOB: _is_allow_glob,
    Problem.MCP_SPECIFIER: _has_mcp_specifier,
    Problem.EARLY_WILDCARD: _has_early_wildcard,
    Problem.MID_COLON_STAR: _has_mid_colon_star,
    Problem.STAR_BEFORE_COLON_STAR: _has_star_before_colon_star,
    Problem.WRONG_SPECIFIER: _has_wrong_specifier,
    Problem.LONE_STAR: has_lone_star,
}
