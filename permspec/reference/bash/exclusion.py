"""The lines that `sandbox.excludedCommands` takes out of the sandbox."""

import re
from collections.abc import Sequence

from tree_sitter import Node

from permspec.reference.bash.directories import MOVERS
from permspec.reference.bash.grammar import is_too_long, parse, statements, text_of, unquote
from permspec.reference.bash.patterns import CommandRules
from permspec.reference.bash.tables import names
from permspec.reference.bash.variables import SAFE_PREFIXES
from permspec.reference.bash.wrappers import without_wrappers, wrapped
from permspec.reference.rules import Rule

_STAY_INSIDE = MOVERS | names(
    "sudo doas pkexec su runuser chroot unshare busybox eval xargs command builtin noglob"
)
_INLINE_SHELL = re.compile(r"(ba|z|da|k)?sh (-\S+ )*-[a-z]*c")
_NESTED = re.compile(r"[$<>]\(|`|(?<!\$)\{[^}]*(,|\.\.)")
_SINGLE_QUOTED = re.compile(r"""("(?:[^"\\]|\\.)*+")|'[^']*+'""")
_DUPLICATION = re.compile(r"\d?[<>]&\d")
_GIT_ELSEWHERE = re.compile(r"git (-\S+ )*(-C|--git-dir|--work-tree)")
_GIT_WRITES_A_TREE = re.compile(r"git (.* )?(clone|init|worktree (add|move)|bundle create) ")
_LEAVES_THE_FOLDER = re.compile(r"[ =][/~]|[ =/]\.\.(/| |$)")


def is_excluded(line: str, patterns: Sequence[str], cwd: str) -> bool:
    """Every command must match, in a chain with no redirect, substitution or change of folder."""
    if not patterns or is_too_long(line) or _NESTED.search(_SINGLE_QUOTED.sub(r"\1", line)):
        return False
    rules = CommandRules(Rule(pattern, "ask", "", "Bash", pattern) for pattern in patterns)
    root = parse(line)
    parts = [node for node in statements(root) if not _is_passed_over(node, cwd)]
    return bool(parts) and not root.has_error and all(_matches(node, rules) for node in parts)


def _is_passed_over(node: Node, cwd: str) -> bool:
    text = text_of(node)
    if node.type == "variable_assignment":
        return text.partition("=")[0] in SAFE_PREFIXES
    return node.type == "comment" or text == f"cd {cwd}" or bool(_DUPLICATION.fullmatch(text))


def _matches(node: Node, rules: CommandRules) -> bool:
    if node.type != "command" or any(part.type.endswith("_redirect") for part in node.children):
        return False
    assigned = [part for part in node.children if part.type == "variable_assignment"]
    if not SAFE_PREFIXES.issuperset(text_of(part).partition("=")[0] for part in assigned):
        return False
    words = [text_of(part) for part in node.children[len(assigned) :]]
    argv = wrapped(words)
    if not argv or not _STAY_INSIDE.isdisjoint(words[: len(words) - len(argv) + 1]):
        return False
    text = " ".join(argv)
    if unquote(argv[0]) != argv[0] or _GIT_ELSEWHERE.match(text) or _INLINE_SHELL.match(text):
        return False
    if _GIT_WRITES_A_TREE.match(text) and _LEAVES_THE_FOLDER.search(unquote(text)):
        return False
    return rules.match([text_of(node), text, without_wrappers(text)]) is not None
