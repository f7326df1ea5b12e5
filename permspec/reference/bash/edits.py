"""The file commands that acceptEdits mode runs unasked."""

import re

from permspec.reference.bash import sed
from permspec.reference.bash.script import Command
from permspec.reference.bash.wrappers import without_wrappers

FILE_COMMANDS = frozenset({"mkdir", "rm", "rmdir", "cp"})
_PLAIN_START = re.compile(r"[\w./~]", re.ASCII)


def is_file_edit(command: Command, argv: list[str]) -> bool:
    """`argv` is what remains of the command past its wrappers."""
    name = "".join(without_wrappers(command.text).split()[:1])
    if name == "touch":
        return command.text.startswith(name) and all(map(_PLAIN_START.match, argv))
    if name == "sed":
        return not command.has_glob and (sed.only_edits(argv[1:]) or sed.only_reads(argv[1:]))
    return name in FILE_COMMANDS
