"""Read, Grep, Glob, Edit, Write and NotebookEdit."""

import re
from itertools import takewhile

from permspec.model.calls import PATH_FIELDS, WRITING_TOOLS
from permspec.reference import gitignore, paths, protected
from permspec.reference.any_json import as_text
from permspec.reference.rules import Rule
from permspec.reference.session import Session
from permspec.reference.verdict import Cause, Verdict, by_rule, strictest

_UNC_PATH = re.compile(r"[\\/]{2}[^\\/]")
_AUTOMOUNT = "/net"


def decide_read(session: Session) -> Verdict:
    return _read(session, target(session))


def decide_glob(session: Session) -> Verdict:
    """The folders that a pattern spells out are read too."""
    root = target(session)
    folders = as_text(session.request.input.get("pattern")).split("/")[:-1]
    start = session.absolute("/".join(takewhile(gitignore.is_literal, folders)), root)
    return strictest([_read(session, root), _read(session, start)])


def decide_write(session: Session) -> Verdict:
    path = target(session)
    if session.request.tool != "NotebookEdit" and (rule := _read_denial(session, path)):
        return by_rule(rule)
    if paths.is_link(path) or paths.is_loop(path):
        return Verdict("deny", Cause.SYMLINK)
    if session.settings.block_writes and (
        session.fenced_out(path) or protected.is_settings_file(path)
    ):
        return Verdict("deny", Cause.OUTSIDE_BLOCKED)
    return session.write(path)


def decide_mention(session: Session) -> Verdict:
    """The user chose the file, so nothing asks. It is attached unless something denies it."""
    path = session.absolute(as_text(session.request.input.get("file_path")))
    if rule := _read_denial(session, path):
        return by_rule(rule)
    verdict = session.read(path)
    return verdict if verdict.decision == "deny" else Verdict("allow", Cause.MODE)


def fails_on_opening(session: Session) -> bool:
    """Whether an approved write is refused after all, since a link on its way leads nowhere."""
    return session.request.tool in WRITING_TOOLS and paths.has_dangling_link(target(session))


def _read(session: Session, path: str) -> Verdict:
    verdict = session.read(path)
    if _is_network_path(session, path):
        return strictest([verdict, Verdict("ask", Cause.NETWORK_PATH)])
    if paths.is_loop(path):
        return Verdict("deny", Cause.SYMLINK)
    if session.mode == "auto" and verdict.cause in (Cause.OUTSIDE, Cause.AMBIGUOUS_PATH):
        return Verdict("ask" if session.request.interactive else "allow", verdict.cause)
    return verdict


def _read_denial(session: Session, path: str) -> Rule | None:
    return session.policy.whole_tool("Read", "deny") or session.file_rule("Read", "deny", path)


def target(session: Session) -> str:
    return session.absolute(_as_given(session))


def _as_given(session: Session) -> str:
    return as_text(session.request.input.get(PATH_FIELDS[session.request.tool])).strip()


def _is_network_path(session: Session, path: str) -> bool:
    if session.request.platform == "windows":
        return bool(_UNC_PATH.match(_as_given(session)))
    return paths.is_within(path, _AUTOMOUNT)
