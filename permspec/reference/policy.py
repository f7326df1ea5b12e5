"""The rules in force, parsed once and filed for look-up."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from permspec.model.calls import DECISIONS, Decision
from permspec.reference import mcp
from permspec.reference.any_json import as_texts
from permspec.reference.problems import SKIPPED, Problem, RuleWarning, is_announced, problems_in
from permspec.reference.rules import Origin, Rule, parse_rule
from permspec.reference.settings import Settings
from permspec.reference.wildcard import WildcardIndex

Compiled = TypeVar("Compiled")

POLICIES_KEPT = 8


class RuleList(NamedTuple):
    scope: str
    kind: Decision
    origin: Origin
    entries: list[Any]
    withheld: bool = False
    """Whether the list waits for the folder to be trusted."""


class Policy:
    settings: Settings | None = None
    """The files, already validated, if it was compiled for one set-up."""

    def __init__(self, rules: Iterable[Rule], warnings: Iterable[RuleWarning] = ()) -> None:
        self.rules, self.warnings = tuple(rules), tuple(warnings)
        self._compiled: dict[object, Any] = {}
        self._scoped: dict[tuple[str, Decision], list[Rule]] = {}
        whole: dict[Decision, list[tuple[str, Rule]]] = {kind: [] for kind in DECISIONS}
        for rule in self.rules:
            if rule.specifier is None:
                whole[rule.kind].append((_name_pattern(rule.tool), rule))
            else:
                self._scoped.setdefault((rule.tool, rule.kind), []).append(rule)
        self._whole = {kind: WildcardIndex(entries) for kind, entries in whole.items() if entries}

    def scoped(self, tool: str, kind: Decision) -> Sequence[Rule]:
        """The rules of one list that name the tool and have a specifier."""
        return self._scoped.get((tool, kind), ())

    def whole_tool(self, tool: str, kind: Decision) -> Rule | None:
        """A rule of one list that covers every call to the tool, by name, glob or server."""
        return next(iter(self.whole_tool_rules(tool, kind)), None)

    def whole_tool_rules(self, tool: str, kind: Decision) -> list[Rule]:
        return self._whole[kind].matching(tool) if kind in self._whole else []

    def compiled(self, build: Callable[["Policy"], Compiled]) -> Compiled:
        """`build(self)`, made once. Each kind of rule keeps its own index here."""
        if build not in self._compiled:
            self._compiled[build] = build(self)
        built: Compiled = self._compiled[build]
        return built


_recent: deque[tuple[list[RuleList], Policy]] = deque(maxlen=POLICIES_KEPT)


def policy_of(lists: list[RuleList]) -> Policy:
    """The lists compiled. Comparing them with recent ones is far cheaper than hashing them."""
    for known, policy in _recent.copy():
        if known == lists:
            return policy
    copies = [rules._replace(entries=as_texts(rules.entries)) for rules in lists]
    policy = _compile(copies)
    _recent.appendleft((copies, policy))
    return policy


def _compile(lists: Iterable[RuleList]) -> Policy:
    rules: list[Rule] = []
    warnings: list[RuleWarning] = []
    for scope, kind, origin, entries, withheld in lists:
        for rule in filter(None, (parse_rule(text, kind, scope, origin) for text in entries)):
            problems = [Problem.UNTRUSTED] if withheld else problems_in(rule)
            if SKIPPED.isdisjoint(problems):
                warnings += [RuleWarning(rule, p) for p in problems if is_announced(rule, p)]
                rules += [] if withheld else [rule]
    return Policy(rules, warnings)


def _name_pattern(name: str) -> str:
    """A server's name alone stands for all of its tools."""
    is_server = name == f"{mcp.PREFIX}{mcp.server_of(name)}" and "*" not in name
    return f"{name}__*" if is_server else name
