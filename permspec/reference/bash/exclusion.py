"""The lines that `sandbox.excludedCommands` takes out of the sandbox."""

import re
from collections.abc import Sequence

from permspec.reference.bash.directories import MOVERS
from permspec.reference.bash.patterns import CommandRules
from permspec.reference.bash.quoting import unquote
from permspec.reference.bash.script import Command, Script
from permspec.reference.bash.shapes import Shape
from permspec.reference.bash.tables import names
from permspec.reference.bash.variables import SAFE_PREFIXES
from permspec.reference.bash.wrappers import without_wrappers, wrapped
from permspec.reference.rules import Rule

_STAY_INSIDE = MOVERS | names(
    "sudo doas pkexec su runuser chroot unshare busybox eval xargs command builtin noglob"
)
_INLINE_SHELL = re.compile(r"(ba|z|da|k)?sh (-\S+ )*-[a-z]*c")
_JOINTS = names("&& || | |& ; & ! >")
_SHAPES_THAT_STAY_INSIDE = (Shape.OVERLONG, Shape.BROKEN, Shape.BRACE_LIST)
_GIT_ELSEWHERE = re.compile(r"git (-\S+ )*(-C|--git-dir|--work-tree)")
_GIT_WRITES_A_TREE = re.compile(r"git (.* )?(clone|init|worktree (add|move)|bundle create) ")
_LEAVES_THE_FOLDER = re.compile(r"[ =][/~]|[ =/]\.\.(/| |$)")


def is_excluded(script: Script, patterns: Sequence[str], cwd: str) -> bool:
    """Every command must match, in a chain with no redirect, substitution or change of folder."""
    is_odd = any(shape in script.shapes for shape in _SHAPES_THAT_STAY_INSIDE)
    if not patterns or is_odd or not script.joints <= _JOINTS:
        return False
    rules = CommandRules(Rule(pattern, "allow", "", "Bash", pattern) for pattern in patterns)
    assigned = {text.partition("=")[0] for each in script.statements for text in each.assignments}
    parts = [each for each in script.statements if each.words and each.text != f"cd {cwd}"]
    if any(each.opens_files for each in script.statements) or not assigned <= SAFE_PREFIXES:
        return False
    return bool(parts) and all(_matches(part, rules) for part in parts)


def _matches(command: Command, rules: CommandRules) -> bool:
    words = command.words
    argv = wrapped(words)
    if not argv or not _STAY_INSIDE.isdisjoint(words[: len(words) - len(argv) + 1]):
        return False
    text = " ".join(argv)
    if unquote(argv[0]) != argv[0] or _GIT_ELSEWHERE.match(text) or _INLINE_SHELL.match(text):
        return False
    if _GIT_WRITES_A_TREE.match(text) and _LEAVES_THE_FOLDER.search(unquote(text)):
        return False
    return rules.match([command.text, text, without_wrappers(text)]) is not None
