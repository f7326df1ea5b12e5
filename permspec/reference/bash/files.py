"""Holds the files that a command names against Read and Edit rules and working directories."""

import posixpath
import re
from collections.abc import Iterator
from itertools import dropwhile

from permspec.reference.bash import sed
from permspec.reference.bash.directories import Whereabouts, destination
from permspec.reference.bash.operands import WRITERS, files_among, operands
from permspec.reference.bash.script import UNKNOWN, Command, Redirect
from permspec.reference.bash.variables import CWD
from permspec.reference.bash.wrappers import past_prefixes, program_name, wrapped
from permspec.reference.paths import exists, is_within, real
from permspec.reference.session import Session
from permspec.reference.verdict import Cause, Verdict, by_rule

OWN_STREAMS = ("/dev/stdin", "/dev/stdout", "/dev/fd/0", "/dev/tty")

_LONGEST_NAME = 255
_GLOB = re.compile(r"[*?]|\[(?=[^\[]*\])")
_EXPANDS = re.compile(r"[$`]|^=|^~[^/]")
_MAY_BE_MISREAD = re.compile(r"^//|(?<!^~)/=")
"""To Windows the first is a network path, and zsh may expand the second."""
_EXPANDS_IN_TARGET = re.compile(rf"{_EXPANDS.pattern}|[{{}}]")
_PLAIN_COPY = re.compile(r"cp(?:\s++(?:-[finpv]++|--|(?!-|\d++(?!\S))[^\s~#$`*?\[]++))++")
_BACKS_OUT = re.compile(r"(^|/)(?!\.\.?/)[^/]+/(.*/)?\.\.(/|$)")

_UNCERTAIN = Verdict("ask", Cause.SHELL_SYNTAX)
_ON_THE_NETWORK = Verdict("ask", Cause.NETWORK_PATH)


class FileChecks:
    """Its methods yield objections: a deny, or an ask."""

    def __init__(self, session: Session, place: Whereabouts, is_sandboxed: bool = False) -> None:
        self._session, self._place, self._is_sandboxed = session, place, is_sandboxed

    def of_command(self, command: Command, argv: list[str]) -> Iterator[Verdict]:
        """`argv` is what remains of the command past its wrappers."""
        name = argv[0] if argv else ""
        first = [
            found
            for redirect in command.redirects
            if redirect.writes
            for found in self._redirect(redirect)
        ]
        if program_name(name) in ("cp", "mv") and any(word.startswith("-") for word in argv):
            first.append(_UNCERTAIN)
        yield from first
        # After one of those the release looks only for a deny, and misses a protected path.
        yield from (v for v in self._operands(command, argv) if v.decision == "deny" or not first)
        if UNKNOWN in "".join(argv) and (placed := _from_cwd(command)) != command.argv:
            yield from (v for v in self._operands(command, wrapped(placed)) if v.decision == "deny")

    def _operands(self, command: Command, argv: list[str]) -> Iterator[Verdict]:
        is_cd = argv[:1] == ["cd"]
        for redirect in command.redirects:
            if not redirect.writes:
                yield from self._redirect(redirect)
                yield from [_UNCERTAIN] * (is_cd and not redirect.target.startswith("/"))
        if is_cd:
            yield from self._cd(argv)
        *_, text = past_prefixes(command.text) if argv[:1] == ["sed"] else ("sed",)
        is_opaque = command.has_glob or UNKNOWN in "".join(argv) or not text.startswith("sed")
        read, changed = operands(argv, is_opaque)
        if self._is_sandboxed and argv[:1] == ["sed"] and not sed.is_in_place(argv):
            changed = []
        for path in read:
            if path in changed and all(map(self._is_granted, self._places(path))):
                yield from (found for found in self._read(path) if found.decision == "deny")
                continue
            yield from self._read(path)
        # What a plain `cp` reads prompts as if it were changed, but no Edit rule denies it.
        kept = len(read) if _PLAIN_COPY.fullmatch(command.text) else 0
        for at, path in enumerate(changed):
            yield from self._change(path, is_kept=at < kept)
        if changed and (name := program_name(argv[0])) in ("rm", "mv"):
            yield from self._removal_of_home(files_among(argv[1:])[: -1 if name == "mv" else None])
        if (changed or (WRITERS - {"tee"}).intersection(argv[:1])) and not self._place.is_fixed:
            yield _UNCERTAIN

    def _removal_of_home(self, words: list[str]) -> Iterator[Verdict]:
        """A deny for all that is in the home folder also keeps that folder in its place."""
        home = self._session.home
        if any(is_within(home, path) for word in words for path in self._places(word)):
            rule = self._session.file_rule("Edit", "deny", f"{home}/unknown")
            yield from [by_rule(rule)] if rule and str(rule.specifier).startswith("~/") else ()

    def _cd(self, argv: list[str]) -> Iterator[Verdict]:
        from_start = FileChecks(self._session, Whereabouts((self._session.cwd,)))
        if len(list(dropwhile(lambda word: word.startswith("-"), argv[1:]))) > 1:
            yield _UNCERTAIN
        else:
            yield from from_start._read(destination(argv))

    def _redirect(self, redirect: Redirect) -> Iterator[Verdict]:
        writes, target = redirect
        if not writes:
            yield from self._read(target, is_literal=True)
            if (
                _GLOB.search(target)
                or UNKNOWN in target
                or not (self._place.is_fixed or target.startswith("/"))
            ):
                yield _UNCERTAIN
            return
        yield from [_ON_THE_NETWORK] * target.startswith("//")
        for path in self._places(target):
            yield from () if _EXPANDS_IN_TARGET.search(target) else self._edit(path)
            is_own = self._session.is_own_file("Edit", path)
            if not (self._is_granted(path) or is_own or self._session.accepts_edits):
                yield Verdict("ask", Cause.REDIRECT)
        if self._is_uncertain_target(target) or target.startswith("~") or not self._place.is_fixed:
            yield _UNCERTAIN

    def _read(self, word: str, *, is_literal: bool = False) -> Iterator[Verdict]:
        session = self._session
        if word in OWN_STREAMS:
            return
        if _EXPANDS.search(word):
            yield _UNCERTAIN
            return
        for path in self._places(word) if is_literal else self._places_before_a_glob(word):
            if rule := session.file_rule("Read", "deny", path):
                yield by_rule(rule)
            elif not (
                session.inside(path)
                or session.file_rule("Read", "allow", real(path))
                or session.is_own_file("Read", path)
            ):
                yield Verdict("ask", Cause.OUTSIDE)
        is_lost = not self._place.is_known and not word.startswith(("/", "~"))
        is_odd = _BACKS_OUT.search(word) or _MAY_BE_MISREAD.search(word)
        if is_odd or (is_lost and session.policy.scoped("Read", "deny")):
            yield _UNCERTAIN

    def _change(self, word: str, is_kept: bool) -> Iterator[Verdict]:
        yield from [_ON_THE_NETWORK] * word.startswith("//")
        if not _GLOB.search(word) and not _EXPANDS_IN_TARGET.search(word):
            for path in self._places(word):
                yield from self._edit(path, is_kept)
        if self._is_uncertain_target(word):
            yield _UNCERTAIN

    def _is_uncertain_target(self, word: str) -> bool:
        if _MAY_BE_MISREAD.search(word) and not all(map(self._is_granted, self._places(word))):
            return True
        patterns = (_EXPANDS_IN_TARGET, _GLOB, _BACKS_OUT)
        return UNKNOWN in word or any(pattern.search(word) for pattern in patterns)

    def _edit(self, path: str, is_kept: bool = False) -> Iterator[Verdict]:
        session = self._session
        if not is_kept and (rule := session.file_rule("Edit", "deny", path)):
            yield by_rule(rule)
        elif session.is_own_file("Edit", path):
            return
        elif not self._place.is_fixed:
            yield _UNCERTAIN
        elif session.protected(path) or _is_too_long(path):
            yield Verdict("ask", Cause.PROTECTED)
        elif not session.inside(path) and not self._is_granted(path):
            looks_inside = any(is_within(path, directory) for directory in session.directories)
            yield Verdict("ask", Cause.SYMLINK if looks_inside else Cause.OUTSIDE)

    def _is_granted(self, path: str) -> bool:
        session = self._session
        return bool(session.file_rule("Edit", "allow", path)) or session.sandbox_opens(path)

    def _places_before_a_glob(self, word: str) -> set[str]:
        """A glob is judged by where it starts, and by what is really so named, as `app/[id]` is."""
        if not (glob := _GLOB.search(word)):
            return self._places(word)
        start = word[: word.rfind("/", 0, glob.start()) + 1]
        named = map(_existing_part, self._places(word))
        return self._places(start) | set(filter(_GLOB.search, named))

    def _places(self, word: str) -> set[str]:
        word = word.replace(UNKNOWN, "unknown")
        return {self._session.absolute(word, base) for base in self._place.bases}


def _from_cwd(command: Command) -> list[str]:
    return [
        value.replace(UNKNOWN, ".", 1) if CWD.match(word.removeprefix('"')) else value
        for word, value in zip(command.words, command.argv, strict=True)
    ]


def _existing_part(path: str) -> str:
    part = "/"
    for name in path.split("/"):
        if not exists(longer := posixpath.join(part, name)):
            break
        part = longer
    return part


def _is_too_long(path: str) -> bool:
    """The release cannot look such a name up, so it cannot tell that it is no link."""
    folder, _, name = path.rpartition("/")
    return len(name.encode(errors="replace")) > _LONGEST_NAME and exists(folder)
