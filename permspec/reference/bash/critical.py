"""Finds removals that could wipe out a system, a home or a project, and that always ask."""

import re
from collections.abc import Callable, Iterator
from itertools import chain

from permspec.model.hooks import hook_event
from permspec.reference.bash.critical_paths import is_critical
from permspec.reference.bash.directories import MOVERS, Whereabouts
from permspec.reference.bash.launchers import LAUNCHERS, launched
from permspec.reference.bash.operands import FIND_RUNNERS, REMOVERS, files_among
from permspec.reference.bash.quoting import unquote
from permspec.reference.bash.reader import read
from permspec.reference.bash.script import DECLARATIONS, Command
from permspec.reference.bash.shapes import Effect, Shape
from permspec.reference.bash.tables import names
from permspec.reference.bash.words import SUBSTITUTIONS
from permspec.reference.bash.wrappers import program_name, wrapped
from permspec.reference.session import Session

Judge = Callable[[str], bool]

SHELLS = names("sh bash zsh dash ksh")
MAX_DEPTH = 8
"""Of launchers behind launchers, and of scripts within scripts."""
TOP_DIRECTORIES = names(
    """
    bin boot dev etc home lib lib32 lib64 libx32 lost+found media mnt nix opt proc root run sbin
    snap srv sys tmp usr var Applications Library System Users Volumes cores private
    """
)

SUBSTITUTION_OPT_OUT = "CLAUDE_CODE_DISABLE_SUBSTITUTION_RM_PROMPT"
INLINE_SHELL_OPT_OUT = "CLAUDE_CODE_DISABLE_INLINE_SHELL_RM_PROMPT"
GENERAL_OPT_OUT = "CLAUDE_CODE_EVEN_MORE_DANGEROUSLY_SKIP_PERMISSIONS"

_MENTIONS_REMOVAL = re.compile(r"""r['"\\]*+m""", re.IGNORECASE)
_RUNS_REMOVAL = re.compile(
    r"""(?:^|[;&|(`{\n/!]|-exec(?:dir)?|-ok|\b(?:sudo|xargs|then|do))[\s\\'"]*+rm(?:dir)?\b"""
)
_REMOVAL_IN_TEXT = re.compile(r"\brm(?:dir)?\s[^;&|\n]*")
_UNDER_VARIABLE = re.compile(
    r"\$(?:[A-Za-z_]\w*|[\d@*]|\{\w+(?:\}|:?-\}|[?%#/][^}]*\}))/+(?P<rest>.*)", re.DOTALL
)
_SUBSTITUTION = re.compile(r"(?P<before>(?:[^$`]|\$(?!\())*+)(?:\$\(.*\)|`.*`)([/*]*)", re.DOTALL)
_NAMED = re.compile(r"\$(?:(\w+)|\{(\w++)(?::?[?-][^{}]*+)?\})")
_WORKING_DIRECTORY = re.compile(r"\$\((?:pwd(?: -[LP])?|git rev-parse --show-toplevel)\)|`pwd`")
_RECURSIVE = re.compile(r"-[a-zA-Z]*[rR]|--recursive")
_INLINE_OPTION = re.compile(r"-(?=.*c)[a-zA-Z]+")
_DOUBLE_QUOTED_SCRIPT = re.compile(r'c[ \t]+"')


def removes_critical_path(
    line: str, place: Whereabouts | None, session: Session, is_denied: Judge | None
) -> bool:
    """`place` is None if the line could not be read in full.

    `is_denied` judges an inline script. Without it, such scripts are not looked at.
    """
    if not _MENTIONS_REMOVAL.search(line) or _is_lifted(session):
        return False
    return _Search(session, place, {}, 0, is_denied).finds(line)


def _is_lifted(session: Session) -> bool:
    """The general opt-out holds only where nothing else would guard the session either."""
    request = session.request
    return bool(
        request.env.get(GENERAL_OPT_OUT)
        and session.mode == "bypassPermissions"
        and request.flags.get("no_prompt_tool")
        and "PermissionRequest" not in map(hook_event, request.hooks)
        and not any(
            session.policy.scoped(tool, kind) or session.policy.whole_tool(tool, kind)
            for tool in ("Bash", "Read", "Edit")
            for kind in ("deny", "ask")
        )
    )


class _Search:
    def __init__(
        self,
        session: Session,
        place: Whereabouts | None,
        arguments: dict[str, str],
        depth: int,
        is_denied: Judge | None,
    ) -> None:
        self._session, self._depth = session, depth
        self._is_denied = is_denied
        self._trusts_values = place is not None or bool(arguments)
        self._is_placed = place is not None
        self._place = place or Whereabouts((session.cwd,))
        self._variables = {"HOME": "~", "PWD": session.cwd, **arguments}
        self._holds_unset: dict[str, bool] = {}
        self._expands_early = self._is_broken = self._is_literal = False

    def finds(self, line: str) -> bool:
        script = read(line, self._session.home)
        if Shape.OVERLONG in script.shapes:
            return False
        if self._depth and Effect.ALWAYS_ASKS in script.effect:
            return True
        for name, written in chain(*map(_assigned, script.statements)):
            value = self._resolved(_WORKING_DIRECTORY.sub(".", written))
            if value and "$" not in value and "`" not in value:
                self._variables[name] = value
        self._expands_early = _DOUBLE_QUOTED_SCRIPT.search(line) is not None
        self._is_broken = Shape.BROKEN in script.shapes or Shape.BLOCK in script.shapes
        self._is_literal = self._is_placed and SUBSTITUTIONS.isdisjoint(script.joints)
        commands = [list(map(unquote, each.words)) for each in script.statements]
        if not self._is_placed and any(MOVERS.intersection(wrapped(argv)[:1]) for argv in commands):
            self._place = self._place._replace(is_fixed=False)
        for each, argv in zip(script.statements, commands, strict=True):
            if argv and self._in_command(argv):
                return True
            self._holds_unset |= {name: self._is_unset(value) for name, value in _assigned(each)}
        return False

    def _in_command(self, argv: list[str]) -> bool:
        for (word, *arguments), is_direct in _started(argv):
            name = program_name(self._resolved(word))
            if name.lower() in ("rm", "rmdir"):
                if self._in_removal(arguments, is_direct and name.islower()):
                    return True
            elif name in SHELLS and any(map(_INLINE_OPTION.fullmatch, arguments)):
                return self._in_inline_script(arguments)
            elif name in ("eval", "trap"):
                removals = _REMOVAL_IN_TEXT.findall(unquote(" ".join(arguments)))
                return any(map(self._is_unset, " ".join(removals).split()))
        return False

    def _in_removal(self, arguments: list[str], is_direct: bool) -> bool:
        """Behind a launcher, only a target with an expansion counts."""
        recurses = any(map(_RECURSIVE.match, arguments))
        return any(
            self._is_unset(target)
            or self._is_substituted(target, recurses)
            or (is_direct and self._is_critical(self._resolved(target), recurses))
            for target in files_among(arguments)
        )

    def _in_inline_script(self, arguments: list[str]) -> bool:
        if not self._is_denied or self._opted_out(INLINE_SHELL_OPT_OUT) or self._depth == MAX_DEPTH:
            return False
        script, *rest = [word for word in files_among(arguments) if word != "pipefail"] or [""]
        # The outer shell expands a script in double quotes, before it is given its parameters.
        bound = {} if self._expands_early else {str(at): word for at, word in enumerate(rest)}
        if self._is_broken and _RUNS_REMOVAL.search(script):
            return True
        if self._runs_a_removal(script) and self._is_denied(script):
            return True
        return _Search(self._session, None, bound, self._depth + 1, self._is_denied).finds(script)

    def _runs_a_removal(self, script: str) -> bool:
        statements = read(script, self._session.home).statements
        started = (argv[0] for each in statements for argv, _ in _started(each.argv))
        return bool(_RUNS_REMOVAL.search(script)) or not REMOVERS.isdisjoint(started)

    def _is_unset(self, target: str) -> bool:
        """Whether it starts from the root if its variable is empty."""
        if named := _NAMED.fullmatch(target):
            return self._holds_unset.get(named[1] or named[2], False)
        found = _UNDER_VARIABLE.fullmatch(target)
        if not found or (self._trusts_values and not re.search("[$`]", self._resolved(target))):
            return False
        return found["rest"][:1] in "*$`" or found["rest"].rstrip("/") in TOP_DIRECTORIES

    def _is_substituted(self, target: str, recurses: bool) -> bool:
        """Whether a substitution could make it anything, or leave a critical path."""
        found = _SUBSTITUTION.fullmatch(target)
        if not found or (self._is_literal and not found["before"]):
            return False
        if found["before"]:
            return self._is_critical(found["before"] + found[2], recurses)
        if recurses:
            return not self._opted_out(SUBSTITUTION_OPT_OUT)
        return target.startswith(("$(pwd)", "`pwd`"))

    def _is_critical(self, target: str, recurses: bool) -> bool:
        return is_critical(target, recurses, self._place, self._session)

    def _resolved(self, word: str) -> str:
        return _NAMED.sub(lambda found: self._variables.get(found[1] or found[2], found[0]), word)

    def _opted_out(self, variable: str) -> bool:
        return bool(self._session.request.env.get(variable))


def _assigned(command: Command) -> Iterator[tuple[str, str]]:
    declares = command.words[:1] and command.words[0] in DECLARATIONS
    for text in (*command.written_assignments, *(command.words[1:] if declares else ())):
        name, _, value = text.partition("=")
        yield name, unquote(value)


def _started(argv: list[str]) -> Iterator[tuple[list[str], bool]]:
    """The command and those that it starts, each with whether only wrappers come before it."""
    is_direct = True
    for _ in range(MAX_DEPTH):
        if not (argv := wrapped(argv)):
            return
        yield argv, is_direct
        name, is_direct = program_name(argv[0]), False
        if name in LAUNCHERS:
            argv = launched(LAUNCHERS[name], argv[1:])
        elif name == "find":
            argv = next(
                (argv[at + 1 :] for at, word in enumerate(argv) if word in FIND_RUNNERS), []
            )
        else:
            argv = argv[1:] if name in ("coproc", "-p") else []  # `-p` is left of `time -p`
