"""The lines that run unasked in the sandbox, if no rule objects."""

import re

from permspec.reference.bash.hazards import (
    COMPARISONS,
    ENVIRON,
    EVALUATORS,
    EXEC_WRAPPERS,
    TAKE_NUMBERS,
    USERS_HOME,
    is_hazardous,
)
from permspec.reference.bash.operands import REMOVERS
from permspec.reference.bash.quoting import MAY_EXPAND, unquote
from permspec.reference.bash.script import DECLARATIONS, UNKNOWN, Command, Script
from permspec.reference.bash.shapes import Effect, Shape
from permspec.reference.bash.tables import names
from permspec.reference.bash.variables import is_safe_setting, is_special_in_the_sandbox
from permspec.reference.bash.words import SUBSTITUTIONS
from permspec.reference.bash.wrappers import WRAPPERS, program_name, wrapped

_NEVER_BESIDE_AN_EXPANSION = (
    EVALUATORS | EXEC_WRAPPERS | names("awk gawk mawk nawk jq rm rmdir compgen fc vared")
)
_LITERAL_ARGUMENTS_ONLY = WRAPPERS | names("find set jobs print")
_DD_OPERANDS = names("if of bs ibs obs cbs count skip seek conv status iflag oflag")
TAKE_NAMES_OR_NUMBERS = TAKE_NUMBERS | names("printf read getopts test")
_ODD_IN_A_TEST = frozenset({*COMPARISONS, "-a", "-o", "-t", "("})
_NOT_IN_A_PLAIN_CHAIN = frozenset(
    {Shape.AFTER_REDIRECT, Shape.GROUP, Shape.BLOCK, Shape.ODD_LOOP, Shape.REDIRECTED_BLOCK}
)

_SOCKETS = ("/dev/tcp/", "/dev/udp/")
_NAME = re.compile(r"[\w./~+-]+", re.ASCII)
_MAY_BE_A_SUBSCRIPT = re.compile(
    r"""\$\((?!\()|`|\$\{\w+(:?[-=+?]|\[)|^\$["']|\[[^\]]*\$|^\{.*,|^~[^/]|^"?-\w*\$"""
)
_SETTING = re.compile(r"""["']?(\w+)\+?=""")
_PLAIN_ASSIGNMENT = re.compile(r"\w+=[\w./:~@%+,=-]*", re.ASCII)


def approves(script: Script, line: str, is_moving: bool) -> bool:
    if Effect.NO_SANDBOX in script.effect:
        return False
    # With nothing to expand, the end of a here-document is no matter.
    shapes = (shape for shape in script.shapes if shape is not Shape.HEREDOC)
    commands = [(each, wrapped(each.argv)) for each in script.commands]
    # The release stops reading at the first of these.
    first = next((shape for shape in shapes if Effect.SANDBOX_NEEDS_A_CHAIN in shape.effect), None)
    if first or any(is_hazardous(*each) for each in commands):
        return first is not Shape.LONE_EQUALS and _is_a_plain_chain(script, line)
    if is_moving and any(program_name(argv[0]) in REMOVERS for _, argv in commands if argv):
        return False
    return all(map(_is_contained, script.commands))


def _is_contained(command: Command) -> bool:
    """A variable can change which program runs, also as an argument: `make CC=clang`."""
    settings = [word for word in command.argv if "=" in word and not word.startswith("-")]
    if wrapped(command.argv)[:1] == ["dd"]:
        settings = [word for word in settings if word.partition("=")[0] not in _DD_OPERANDS]
    if any(map(USERS_HOME.match, command.argv[1:])):
        return False
    return all(
        is_safe_setting(*word.split("=", 1)) for word in (*command.assignments, *settings)
    ) and not any(redirect.target.startswith(_SOCKETS) for redirect in command.redirects)


def _is_a_plain_chain(script: Script, line: str) -> bool:
    """Where the values are not known, the programs must be plainly named, and in no block."""
    if ENVIRON.search(line) or ("<<" in line.replace("<<<", "") and MAY_EXPAND.search(line)):
        return False
    outer = [each for each in script.statements if SUBSTITUTIONS.isdisjoint(each.around)]
    return _NOT_IN_A_PLAIN_CHAIN.isdisjoint(script.outer_shapes) and all(map(_is_plain, outer))


def _is_plain(command: Command) -> bool:
    if command.around or not all(map(_PLAIN_ASSIGNMENT.fullmatch, command.written_assignments)):
        return False
    settings = map(_SETTING.match, (*command.written_assignments, *command.words))
    if any(found and is_special_in_the_sandbox(found[1]) for found in settings):
        return False
    if not (written := command.words):
        return len(command.assignments) == 1 and not command.redirects
    words = [
        UNKNOWN if MAY_EXPAND.search(word) or word.startswith(("<(", ">(")) else unquote(word)
        for word in written
    ]
    argv = wrapped(words)
    wrappers = words[: len(words) - len(argv)]
    if not argv or not all(_NAME.fullmatch(word) for word in (written[0], written[len(wrappers)])):
        return False
    if UNKNOWN in wrappers or any(map(is_special_in_the_sandbox, wrappers)):
        return False
    name = program_name(argv[0])
    if name == "set" and argv[1:2] == ["--"]:
        return not any("`" in word or "$(" in word or "[" in word for word in written)
    if name in _NEVER_BESIDE_AN_EXPANSION or (name in _LITERAL_ARGUMENTS_ONLY and UNKNOWN in argv):
        return False
    if command.text[0] in "<>" or name in DECLARATIONS:
        return False
    if name in TAKE_NAMES_OR_NUMBERS:
        is_odd_test = name == "test" and any(w in _ODD_IN_A_TEST or " " in w for w in argv)
        return not is_odd_test and not any(map(_MAY_BE_A_SUBSCRIPT.search, written))
    return not is_hazardous(Command(" ".join(words), words, has_glob=command.has_glob), argv)
