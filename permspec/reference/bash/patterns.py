"""Which rule of a list covers the text of one command."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from itertools import product

from permspec.reference.bash.loose_rules import LooseRules
from permspec.reference.bash.operands import READING_PROGRAMS, WRITERS
from permspec.reference.bash.wrappers import WRAPPERS
from permspec.reference.policy import Policy
from permspec.reference.rules import Rule
from permspec.reference.wildcard import LITERAL_STAR, WildcardIndex

_BLANKS = re.compile(r"[ \t]+")
_NAME_END = re.compile(r"[ *]")
_ANY_FOLDERS = re.compile(r"/(?:\*\*/)++")
_MOST_OPTIONAL_FOLDERS = 4
"""Each doubles the patterns of a rule. Further ones must match something."""
_MAY_WRITE = frozenset(
    {
        "sed",
        "awk",
        "gawk",
        "mawk",
        "nawk",
        "base64",
        "cd",
        "file",
        "ln",
        "man",
        "rg",
        "sort",
        "uniq",
    }
)
_RULE_ESCAPE = re.compile(r"\\([()\\])")


class CommandRules:
    """Rules filed by the program that they name, so that a look-up tries few of them."""

    def __init__(self, rules: Iterable[Rule], not_by_xargs: Container[str] = ()) -> None:
        self.exact: dict[str, Rule] = {}
        """The rules without a wildcard, by their text."""
        self.spelt_out: dict[str, Rule] = {}
        """Those, and the rules that end in `:*`, by the text before it."""
        self._specifiers: list[str] = []
        filed: dict[str | None, list[tuple[str, Rule]]] = defaultdict(list)
        for rule in rules:
            specifier = _RULE_ESCAPE.sub(r"\1", rule.specifier or "")
            self._specifiers.append(specifier)
            is_exact = "*" not in specifier.replace(r"\*", "")
            if is_exact or specifier.endswith(":*"):
                self.spelt_out.setdefault(specifier.removesuffix(":*"), rule)
            if is_exact:
                self.exact.setdefault(specifier, rule)
                continue
            is_open_ended = specifier.endswith("*") or rule.kind != "allow"
            by_xargs = (
                is_open_ended
                and _NAME_END.split(specifier.removesuffix(":*"))[0] not in not_by_xargs
            )
            for pattern in _patterns(specifier, by_xargs):
                program = pattern.partition(" ")[0]
                filed[None if "*" in program else program].append((pattern, rule))
        self._indexes = {program: WildcardIndex(entries) for program, entries in filed.items()}
        self._any_program = self._indexes.get(None)

    @cached_property
    def loosely(self) -> LooseRules:
        return LooseRules(self._specifiers)

    def match(self, texts: Iterable[str]) -> Rule | None:
        if self.exact or self._indexes:
            for text in dict.fromkeys(texts):
                if rule := self.exact.get(text) or self._match_wildcard(text):
                    return rule
        return None

    def _match_wildcard(self, text: str) -> Rule | None:
        if "  " in text or "\t" in text:
            text = _BLANKS.sub(" ", text)
        text = text.replace("*", LITERAL_STAR)
        index = self._indexes.get(text.partition(" ")[0])
        rule = index.first(text) if index else None
        return rule or (self._any_program.first(text) if self._any_program else None)


class BashRules:
    def __init__(self, policy: Policy) -> None:
        self.restricts_reads = any(
            policy.scoped("Read", kind) or policy.whole_tool("Read", kind)
            for kind in ("ask", "deny")
        )
        self.restricts_files = self.restricts_reads or bool(policy.scoped("Edit", "deny"))
        # Nobody knows which files `xargs` would hand on, so no path rule can be held to them.
        on_files = (
            WRITERS | _MAY_WRITE | (READING_PROGRAMS - {"git"} if self.restricts_reads else set())
        )
        self.allow = CommandRules(policy.scoped("Bash", "allow"), on_files | WRAPPERS)
        self.ask = CommandRules(policy.scoped("Bash", "ask"))
        self.deny = CommandRules(policy.scoped("Bash", "deny"))
        self.restricts = any(policy.scoped("Bash", kind) for kind in ("ask", "deny"))


def _patterns(specifier: str, by_xargs: bool) -> Iterator[str]:
    """Plain wildcard patterns that together match what the specifier does."""
    specifier = _BLANKS.sub(" ", specifier)
    if specifier.endswith(":*"):
        pattern = specifier[:-2].replace("*", LITERAL_STAR) + " *"
    else:
        pattern = specifier.strip().replace(r"\*", LITERAL_STAR)
    for runner in ("", "xargs ") if by_xargs else ("",):
        yield from (runner + spelling for spelling in _with_and_without_folders(pattern))
        if pattern.endswith(" *") and pattern.count("*") == 1:
            yield runner + pattern[:-2]


def _with_and_without_folders(pattern: str) -> Iterator[str]:
    """As in a path, `a/**/b` also matches `a/b`."""
    first, *others = _ANY_FOLDERS.split(pattern, maxsplit=_MOST_OPTIONAL_FOLDERS)
    for rest in product(*((f"/*/{other}", f"/{other}") for other in others)):
        yield first + "".join(rest)
