"""Where the commands of a line run, once `cd` has had its effect."""

import re
from itertools import takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from permspec.reference.bash.operands import files_among, operands
from permspec.reference.bash.read_only import is_read_only
from permspec.reference.bash.script import Command, Script
from permspec.reference.bash.wrappers import wrapped
from permspec.reference.paths import exists
from permspec.reference.session import Session

MOVERS = frozenset({"cd", "pushd", "popd", "chdir"})

# Any other name may be looked up along CDPATH.
_ANCHORED = re.compile(r"(\.|\.?/[^*?\[\0]*)")
# The release looks for these in the text, so `2>&1` and a quoted `;` count.
_MAY_SEPARATE = re.compile(r"[;\n]|\|\||(?<!&)&(?!&)")
_GIT_INTERNALS = re.compile(r"(\./)?(HEAD|objects|refs|hooks)(/|$)")


class Whereabouts(NamedTuple):
    bases: tuple[str, ...]
    """The directories that a relative path may start from."""
    is_known: bool = True
    """Whether it is certain to be one of them."""
    is_fixed: bool = True
    """Whether it is certain to be the only one."""


def is_idle_cd(command: Command, session: Session) -> bool:
    """`cd` to the working directory, spelt out in full, is passed over altogether."""
    return command.text == f"cd {session.cwd}"


def moves(script: Script, session: Session) -> list[Command]:
    return [
        command
        for command in script.commands
        if not MOVERS.isdisjoint(wrapped(command.argv)[:1]) and not is_idle_cd(command, session)
    ]


def destination(argv: list[str]) -> str:
    return " ".join(files_among(argv[1:])) or "~"


def whereabouts(line: str, script: Script, moving: list[Command], session: Session) -> Whereabouts:
    if not moving:
        return Whereabouts((session.cwd,))
    move, targets = moving[0], [destination(wrapped(move.argv)) for move in moving]
    bases = (session.cwd, *map(session.absolute, targets))
    first = next(command for command in script.commands if not is_idle_cd(command, session))
    is_anchored = (
        moving == [first]
        and move.argv == ["cd", targets[0]]
        and _ANCHORED.fullmatch(targets[0]) is not None
        and ".." not in targets[0].split("/")
        and session.inside(bases[1])
    )
    if is_anchored and script.joints <= {"&&", ">"} and not _MAY_SEPARATE.search(line):
        return Whereabouts(bases[1:])
    is_known = is_anchored and script.joints <= {"&&", "||", "|", ";", ">"}
    return Whereabouts(bases, is_known and all(map(is_read_only, script.commands)), False)


def misleads(script: Script, moving: list[Command], session: Session) -> bool:
    """Whether the line moves twice, or lets git run hooks from a place that was never trusted."""
    if len(moving) > 1:
        return True
    if not any(map(_runs_git, script.commands)):
        return False
    if moving:
        target = destination(wrapped(moving[0].argv))
        if ".." in target or "-" in moving[0].argv or session.absolute(target) != session.cwd:
            return True
    return any(_GIT_INTERNALS.match(path) for command in script.commands for path in _made(command))


def runs_git_in_a_bare_repository(command: Command, session: Session) -> bool:
    """Or in what looks like one, whose hooks and configuration any project could supply."""
    if not _runs_git(command):
        return False
    folders = PurePosixPath(session.cwd, ".git").parents
    return any(map(_looks_bare, takewhile(lambda folder: not exists(f"{folder}/.git"), folders)))


def _looks_bare(folder: PurePosixPath) -> bool:
    has_head = exists(f"{folder}/HEAD") and not exists(f"{folder}/HEAD/.")
    return has_head or exists(f"{folder}/objects") or exists(f"{folder}/refs")


def _runs_git(command: Command) -> bool:
    argv = wrapped(command.argv)
    return argv[:1] == ["git"] or (argv[:1] == ["xargs"] and "git" in argv)


def _made(command: Command) -> list[str]:
    argv = wrapped(command.argv)
    made = [] if argv[:1] in (["rm"], ["rmdir"]) else operands(argv, command.has_glob).changed
    return made + [redirect.target for redirect in command.redirects if redirect.writes]
