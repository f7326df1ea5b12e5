"""Holds the files that a command names against Read and Edit rules and working directories."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from permspec.reference.bash.directories import Whereabouts, destination
from permspec.reference.bash.operands import WRITERS, operands
from permspec.reference.bash.script import UNKNOWN, Command, Redirect
from permspec.reference.bash.wrappers import program_name
from permspec.reference.paths import is_within
from permspec.reference.session import Session
from permspec.reference.verdict import Cause, Verdict, by_rule

OWN_STREAMS = ("/dev/stdin", "/dev/stdout", "/dev/fd/0", "/dev/tty")

_GLOB = re.compile(r"[*?\[]")
_EXPANDS = re.compile(r"[$`]|^=|^~[^/]")
_EXPANDS_IN_TARGET = re.compile(r"[*?\[{}\0]")
_BACKS_OUT = re.compile(r"(^|/)(?!\.\.?/)[^/]+/(.*/)?\.\.(/|$)")

_UNCERTAIN = Verdict("ask", Cause.SHELL_SYNTAX)


class FileChecks:
    """Its methods yield objections: a deny, or an ask."""

    def __init__(self, session: Session, place: Whereabouts) -> None:
        self._session, self._place = session, place

    def of_command(self, command: Command, argv: list[str]) -> Iterator[Verdict]:
        """`argv` is what remains of the command past its wrappers."""
        name = argv[0] if argv else ""
        for redirect in command.redirects:
            yield from self._redirect(redirect)
            if name == "cd" and not redirect.writes and not redirect.target.startswith("/"):
                yield _UNCERTAIN
        if name == "cd":
            yield from self._cd(argv)
        read, changed = operands(argv, command.has_glob)
        for path in read:
            if path in changed and all(map(self._session.sandbox_opens, self._places(path))):
                yield from (found for found in self._read(path) if found.decision == "deny")
                continue
            yield from self._read(path)
        for path in changed:
            yield from self._change(path)
        if program_name(name) in ("cp", "mv") and any(word.startswith("-") for word in argv):
            yield _UNCERTAIN
        if (changed or name in WRITERS - {"tee"}) and not self._place.is_fixed:
            yield _UNCERTAIN

    def _cd(self, argv: list[str]) -> Iterator[Verdict]:
        from_start = FileChecks(self._session, Whereabouts((self._session.cwd,)))
        yield from from_start._read(destination(argv))
        if len(list(dropwhile(lambda word: word.startswith("-"), argv[1:]))) > 1:
            yield _UNCERTAIN

    def _redirect(self, redirect: Redirect) -> Iterator[Verdict]:
        writes, target = redirect
        if not writes:
            yield from self._read(target)
            if (
                _GLOB.search(target)
                or UNKNOWN in target
                or not (self._place.is_fixed or target.startswith("/"))
            ):
                yield _UNCERTAIN
            return
        for path in self._places(target):
            yield from self._edit(path)
            is_own = self._session.is_own_file("Edit", path)
            if not (self._is_granted(path) or is_own or self._session.accepts_edits):
                yield Verdict("ask", Cause.REDIRECT)
        if _is_uncertain_target(target) or target.startswith("~") or not self._place.is_fixed:
            yield _UNCERTAIN

    def _read(self, word: str) -> Iterator[Verdict]:
        session = self._session
        if word in OWN_STREAMS:
            return
        if _EXPANDS.search(word):
            yield _UNCERTAIN
            return
        for path in self._places(_before_glob(word)):
            if rule := session.file_rule("Read", "deny", path):
                yield by_rule(rule)
            elif not (
                session.inside(path)
                or session.file_rule("Read", "allow", path)
                or session.is_own_file("Read", path)
            ):
                yield Verdict("ask", Cause.OUTSIDE)
        is_lost = not self._place.is_known and not word.startswith(("/", "~"))
        if _BACKS_OUT.search(word) or (is_lost and session.policy.scoped("Read", "deny")):
            yield _UNCERTAIN

    def _change(self, word: str) -> Iterator[Verdict]:
        if not _GLOB.search(word):
            for path in self._places(word):
                yield from self._edit(path)
        if _is_uncertain_target(word):
            yield _UNCERTAIN

    def _edit(self, path: str) -> Iterator[Verdict]:
        session = self._session
        if rule := session.file_rule("Edit", "deny", path):
            yield by_rule(rule)
        elif session.is_own_file("Edit", path):
            return
        elif session.protected(path):
            yield Verdict("ask", Cause.PROTECTED)
        elif not session.inside(path) and not self._is_granted(path):
            looks_inside = any(is_within(path, directory) for directory in session.directories)
            yield Verdict("ask", Cause.SYMLINK if looks_inside else Cause.OUTSIDE)

    def _is_granted(self, path: str) -> bool:
        session = self._session
        return bool(session.file_rule("Edit", "allow", path)) or session.sandbox_opens(path)

    def _places(self, word: str) -> set[str]:
        word = word.replace(UNKNOWN, "unknown")
        return {self._session.absolute(word, base) for base in self._place.bases}


def _is_uncertain_target(word: str) -> bool:
    return any(pattern.search(word) for pattern in (_EXPANDS, _EXPANDS_IN_TARGET, _BACKS_OUT))


def _before_glob(word: str) -> str:
    """A glob is judged by the directory in which it starts."""
    glob = _GLOB.search(word)
    return word[: word.rfind("/", 0, glob.start()) + 1] if glob else word
