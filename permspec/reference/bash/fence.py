"""With reads outside the working directories blocked: commands that might make one."""

import re

from permspec.reference.bash import sed
from permspec.reference.bash.operands import WRITERS, operands
from permspec.reference.bash.script import UNKNOWN, Command
from permspec.reference.bash.variables import SAFE_PREFIXES
from permspec.reference.bash.wrappers import program_name
from permspec.reference.session import Session

OPENS_NOTHING = frozenset({"echo", "printf", "test", "[", "[[", "true", "false", "export"})

_INTERPRETER = re.compile(r"(ba|z|da|k)?sh|python[\d.]*|node|perl|ruby|php|deno|bun")
_INLINE_CODE = re.compile(r"-[a-zA-Z]*[ceEpr]|--eval|--print|-")


def may_read_outside(command: Command, argv: list[str], is_piped: bool, session: Session) -> bool:
    """`argv` is what remains of the command past its wrappers."""
    name, *arguments = argv or ["true"]
    assigned = (word.partition("=")[0] for word in command.assignments)
    if name == "xargs" or not SAFE_PREFIXES.issuperset(assigned):
        return True
    if name == "sed" and not sed.only_reads(arguments):
        return True
    if _INTERPRETER.fullmatch(program_name(name)) and (
        any(map(_INLINE_CODE.fullmatch, arguments)) or (is_piped and not arguments)
    ):
        return True
    inputs = [redirect.target for redirect in command.redirects if not redirect.writes]
    return any(
        UNKNOWN in word or session.fenced_out(session.absolute(word))
        for word in (*inputs, *_possible_files(argv))
    )


def _possible_files(argv: list[str]) -> list[str]:
    if not argv or argv[0] in OPENS_NOTHING:
        return []
    read, changed = operands(argv)
    if read or changed or argv[0] in WRITERS or argv[0] in ("grep", "sed", "awk", "jq"):
        return read
    return [word.rpartition("=")[2] for word in argv[1:]] or ["~"] * (argv[0] == "cd")
