"""The lines that run unasked in the sandbox, if no rule objects."""

import re

from permspec.reference.bash.hazards import ENVIRON, EVALUATORS, EXEC_WRAPPERS, is_hazardous
from permspec.reference.bash.operands import REMOVERS
from permspec.reference.bash.quoting import MAY_EXPAND, unquote
from permspec.reference.bash.script import UNKNOWN, Command, Script
from permspec.reference.bash.shapes import Effect, Shape
from permspec.reference.bash.tables import names
from permspec.reference.bash.variables import is_safe_setting, is_special
from permspec.reference.bash.words import SUBSTITUTIONS
from permspec.reference.bash.wrappers import WRAPPERS, program_name, wrapped

_NEVER_BESIDE_AN_EXPANSION = (
    EVALUATORS | EXEC_WRAPPERS | names("awk gawk mawk nawk jq rm rmdir compgen fc vared")
)
_LITERAL_ARGUMENTS_ONLY = WRAPPERS | names("find set jobs print")
_DD_OPERANDS = names("if of bs ibs obs cbs count skip seek conv status iflag oflag")
_ANY_ARGUMENTS = names("printf read")
_NOT_IN_A_PLAIN_CHAIN = frozenset(
    {Shape.AFTER_REDIRECT, Shape.GROUP, Shape.BLOCK, Shape.ODD_LOOP, Shape.REDIRECTED_BLOCK}
)

_SOCKETS = ("/dev/tcp/", "/dev/udp/")
_NAME = re.compile(r"[\w./~+-]+", re.ASCII)
_PLAIN_ASSIGNMENT = re.compile(r"(\w+)=[\w./:~@%+,=-]*", re.ASCII)


def approves(script: Script, line: str, is_moving: bool) -> bool:
    if Effect.NO_SANDBOX in script.effect:
        return False
    shapes = script.shapes.keys() - {Shape.HEREDOC}  # with nothing to expand, its end is no matter
    commands = [(each, wrapped(each.argv)) for each in script.commands]
    if any(Effect.SANDBOX_NEEDS_A_CHAIN in shape.effect for shape in shapes) or any(
        is_hazardous(*each) for each in commands
    ):
        return _is_a_plain_chain(script, line)
    if is_moving and any(program_name(argv[0]) in REMOVERS for _, argv in commands if argv):
        return False
    return all(map(_is_contained, script.commands))


def _is_contained(command: Command) -> bool:
    """A variable can change which program runs, also as an argument: `make CC=clang`."""
    settings = [word for word in command.argv if "=" in word and not word.startswith("-")]
    if wrapped(command.argv)[:1] == ["dd"]:
        settings = [word for word in settings if word.partition("=")[0] not in _DD_OPERANDS]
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
    settings = map(_PLAIN_ASSIGNMENT.fullmatch, command.written_assignments)
    if command.around or not all(found and not is_special(found[1]) for found in settings):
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
    if UNKNOWN in wrappers or any(is_special(word.partition("=")[0]) for word in wrappers):
        return False
    name = program_name(argv[0])
    if name in _NEVER_BESIDE_AN_EXPANSION or (name in _LITERAL_ARGUMENTS_ONLY and UNKNOWN in argv):
        return False
    if name == "test":
        words = [word for word in words if word != "-v"]
    is_odd = (
        command.text[0] in "<>"
        or name in ("export", "unset")
        or (name == "test" and {"-a", "-o"} & {*argv})
    )
    plain = Command(" ".join(words), words, has_glob=command.has_glob)
    return not is_odd and (name in _ANY_ARGUMENTS or not is_hazardous(plain, wrapped(words)))
