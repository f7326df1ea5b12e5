"""Commands that may do more than their words say, so that no wildcard rule approves them."""

import re
from collections.abc import Callable
from itertools import dropwhile, pairwise

from permspec.reference.bash.script import DECLARATIONS, SETTERS, UNKNOWN, Command
from permspec.reference.bash.tables import names
from permspec.reference.bash.variables import is_special, is_special_in_the_sandbox
from permspec.reference.bash.wrappers import program_name, wrapped

KEYWORDS = names("if then elif else fi for while until do done case esac in select function { } !")
EVALUATORS = names(
    """
    eval source . exec trap alias let coproc nocorrect enable mapfile readarray hash bind complete
    shopt repeat zmodload emulate setopt unsetopt autoload sysopen sysread syswrite zpty
    ztcp zsocket
    """
)
"""Builtins of bash or zsh that run text as code, or change how later text is read."""
EXEC_WRAPPERS = names("watch setsid ionice flock chrt taskset strace ltrace unshare nsenter script")
TAKE_NUMBERS = names("wait exit return shift break continue")
FIND_ACTIONS = names(
    "-exec -execdir -ok -okdir -delete -rm -fprint -fprint0 -fprintf -fls -files0-from"
)
FIND_TESTS_WITH_TEXT = names(
    "-name -iname -path -ipath -wholename -iwholename -lname -ilname -regex -iregex -printf"
)

_ENV_OPTIONS = names("-i -u -0 -v")
_FIND_SWITCHES = names("-print -print0 -prune -empty -depth -ls -not -o -a -or -and")
_GLOB = re.compile(r"[*?\[]")

ENVIRON = re.compile(r"/proc/.*/environ")
_AWK_CODE = re.compile(r"system\s*\(|@|\|\s*(\"|getline|&)")
_AWK_OPTION = re.compile(r"-[feEilWD]|--(fil|[eis]|lo|deb)")
_JQ_CODE = re.compile(r"\bsystem\s*\(|\b(include|import)\s*\"")
_JQ_OPTION = re.compile(r"-[a-zA-Z]*[fL]|--(from-file|rawfile|slurpfile|library-path|run-tests)")
_SET_OPTION = re.compile(r"[-+][befhmuvxCEnPT]*o?|[^-+].*|", re.DOTALL)
_SET_MODES = names(
    """
    pipefail errexit nounset xtrace noglob errtrace vi emacs functrace hashall ignoreeof monitor
    noclobber notify physical verbose
    """
)
_OPTION = re.compile(r"[-+][a-zA-Z]+|--")
_VARIABLE = re.compile(r"[A-Za-z_]\w*+(\+?=|\Z)", re.ASCII)
COMPARISONS = ("-eq", "-ne", "-lt", "-le", "-gt", "-ge")
USERS_HOME = re.compile(r"~[^/]")
_NUMBER = re.compile(r"-?\d+")
_TAKES_TEXT = re.compile(r"-[ers]*[pdi]$")
_PRINTF_NUMBER = re.compile(r"%[^%a-zA-Z(]*[diouxXeEfFgGaAn]")
# To the shell `time` and `noglob` are keywords in some places and programs in others.
_MISREAD = re.compile(
    r"time time |((time|command( -p)*|builtin|noglob) )*(command( -p)*|builtin) noglob "
    r"|(.* )?time \w+=|(.* )?(nohup|time|timeout|nice( -n)?( -?\d+)?)( -[^ ]+)* -- "
)


def is_hazardous(command: Command, argv: list[str]) -> bool:
    """`argv` is what remains of the command past its wrappers."""
    if "environ" in command.text and ENVIRON.search(
        " ".join([*command.argv, *(redirect.target for redirect in command.redirects)])
    ):
        return True
    wrappers = command.argv[: len(command.argv) - len(argv)]
    if wrappers and _MISREAD.match(" ".join([*wrappers, *argv[:1]])):
        return True
    if not argv:
        return False
    word, name = argv[0], program_name(argv[0])
    if word[:1] in "-" or UNKNOWN in word or word in KEYWORDS or word in EVALUATORS:
        return True
    if word in TAKE_NUMBERS:
        return command.has_glob
    return name in _BY_PROGRAM and _BY_PROGRAM[name](argv[1:], command.has_glob)


def find_acts(arguments: list[str]) -> bool:
    return any(
        word in FIND_ACTIONS and before not in FIND_TESTS_WITH_TEXT
        for before, word in zip(["", *arguments], arguments, strict=False)
    )


def _find(arguments: list[str], has_glob: bool) -> bool:
    # Even in quotes, a pattern is at home only as the value of an option.
    is_stray_pattern = any(
        _GLOB.search(word) and (not before.startswith("-") or before in _FIND_SWITCHES)
        for before, word in zip(["", *arguments], arguments, strict=False)
    )
    is_open = has_glob or UNKNOWN in "".join(arguments)
    return is_open or is_stray_pattern or find_acts(arguments)


def _awk(arguments: list[str], has_glob: bool) -> bool:
    return has_glob or any(
        UNKNOWN in word or _AWK_OPTION.match(word) or _AWK_CODE.search(word) for word in arguments
    )


def _jq(arguments: list[str], _: bool) -> bool:
    return any(_JQ_OPTION.match(word) or _JQ_CODE.search(word) for word in arguments)


def _xargs(arguments: list[str], has_glob: bool) -> bool:
    """Only without options is it looked past. What it adds to `find` or `jq` may be code."""
    if not arguments or arguments[0].startswith("-"):
        return False
    started = wrapped(arguments)
    command = Command(" ".join(arguments), arguments, has_glob=has_glob)
    name = "".join(started[:1])
    if name in ("printf", "read"):
        return UNKNOWN in "".join(started)
    return name in ("find", "jq") or (
        name not in ("xargs", *DECLARATIONS, *TAKE_NUMBERS) and is_hazardous(command, started)
    )


def _test(arguments: list[str], _: bool) -> bool:
    """An operand that is taken as arithmetic, or as a name with a subscript, can run commands."""
    for before, word, after in zip(["", *arguments], arguments, arguments[1:], strict=False):
        if word in COMPARISONS and not (_NUMBER.fullmatch(before) and _NUMBER.fullmatch(after)):
            return True
        if word == "-v" and ("[" in after or UNKNOWN in after):
            return True
        if (word == "-t" and not after.isdigit()) or USERS_HOME.match(after):
            return True
    return False


def _unquoted_test(arguments: list[str], has_glob: bool) -> bool:
    return has_glob or UNKNOWN in arguments or _test(arguments, has_glob)


def _names_variables(arguments: list[str], _: bool) -> bool:
    return any(UNKNOWN in word or "[" in word.partition("=")[0] for word in arguments)


def _sets_variables(arguments: list[str], has_glob: bool) -> bool:
    names_doubtfully = has_glob or _names_variables(arguments, has_glob)
    return names_doubtfully or any("[" in word or is_special(word) for word in arguments)


def _export(arguments: list[str], has_glob: bool) -> bool:
    operands = dropwhile(_OPTION.fullmatch, arguments)
    if any("[" in word and ("$" in word or "`" in word) for word in arguments):
        return True  # as a subscript, the value could run code later
    return _names_variables(arguments, has_glob) or not all(map(_VARIABLE.match, operands))


def _read(arguments: list[str], has_glob: bool) -> bool:
    targets = [word for before, word in pairwise(["", *arguments]) if not _TAKES_TEXT.match(before)]
    return _sets_variables(targets, has_glob)


def formats_numbers(template: str) -> bool:
    """Of `printf`, which takes their values for arithmetic."""
    return _PRINTF_NUMBER.search(template.replace("%%", "")) is not None


def _printf(arguments: list[str], has_glob: bool) -> bool:
    has_target = arguments[:1] == ["-v"] and _sets_variables(arguments[1:2], has_glob)
    first = "".join(arguments[:1])
    may_become_code = has_glob and (first.startswith(("*", "?", "[")) or formats_numbers(first))
    return has_target or may_become_code or any(UNKNOWN in word for word in arguments)


def _set(arguments: list[str], has_glob: bool) -> bool:
    options = arguments[: arguments.index("--")] if "--" in arguments else arguments
    modes = [word for option, word in pairwise(options) if option[:1] + option[-1:] in ("-o", "+o")]
    is_known = all(map(_SET_OPTION.fullmatch, options)) and _SET_MODES.issuperset(modes)
    return has_glob or UNKNOWN in "".join(options) or not is_known


def _has_arguments(arguments: list[str], _: bool) -> bool:
    return bool(arguments)


def _has_options(arguments: list[str], _: bool) -> bool:
    return any(word.startswith("-") for word in arguments)


_BY_PROGRAM: dict[str, Callable[[list[str], bool], bool]] = {
    **dict.fromkeys(EXEC_WRAPPERS, _has_arguments),
    # These are left only where their options were not understood.
    "env": lambda arguments, glob: _has_options([*set(arguments) - _ENV_OPTIONS], glob),
    "stdbuf": _has_options,
    "timeout": lambda arguments, _: bool(arguments and wrapped(["timeout", *arguments, "a"])[1:]),
    **dict.fromkeys(("awk", "gawk", "mawk", "nawk"), _awk),
    **dict.fromkeys(("test", "["), _unquoted_test),
    "[[": _test,
    "getopts": _sets_variables,
    "read": _read,
    "unset": lambda arguments, has_glob: (
        _export(arguments, has_glob)
        or any(is_special_in_the_sandbox(word) or "=" in word for word in arguments)
    ),
    **dict.fromkeys(SETTERS, _export),
    "find": _find,
    "jq": _jq,
    "xargs": _xargs,
    "printf": _printf,
    "set": _set,
    "jobs": lambda arguments, _: "-x" in arguments,
    "compgen": lambda arguments, _: not {"-C", "-F", "-W"}.isdisjoint(arguments),
    "fc": lambda arguments, _: "-l" not in arguments,
}
