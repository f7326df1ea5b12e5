"""Commands that change nothing, and so need no rule."""

import re
from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise

from permspec.reference.bash import sed
from permspec.reference.bash.git_options import GIT_OPTIONS
from permspec.reference.bash.hazards import formats_numbers
from permspec.reference.bash.options import Options, OptionTable
from permspec.reference.bash.program_options import PROGRAM_OPTIONS, SAME_OPTIONS
from permspec.reference.bash.script import UNKNOWN, Command
from permspec.reference.bash.tables import names
from permspec.reference.bash.variables import is_safe_prefix
from permspec.reference.bash.wrappers import past_quiet_wrappers

ANY_ARGUMENTS = names(
    """
    ls cat head tail wc stat diff cmp comm cut paste column tr tac rev nl fold expand unexpand fmt
    pr od hexdump strings numfmt tsort find du df basename dirname realpath readlink
    echo expr seq cal uptime id groups uname free nproc locale type sleep true false
    """
)
TAKES_GLOBS = names(
    """
    ls cat head tail wc stat diff cmp cut column tr tac rev nl od hexdump strings du df cd echo
    basename dirname realpath readlink grep egrep fgrep sha256sum sha1sum md5sum
    """
)
"""For any other program, a glob might expand to an option that writes."""
XARGS_READERS = names("wc grep egrep fgrep head tail")
XARGS_TARGETS = XARGS_READERS | {"echo", "printf"}

_BUILTINS_ONLY = ("cd", "type", "history")
"""`timeout` would start another program of the same name."""

_FIXED_COMMANDS = r"""
    pwd|whoami|arch(\0(-h|--help))?|ip\0addr|ifconfig(\0[a-zA-Z][\w-]*)?
    |node\0(-v|--version)|python3?\0--version|claude\0(-h|--help)|docker\0(ps|images)
"""
_SEEN_PAST_QUOTES = re.compile(_FIXED_COMMANDS, re.VERBOSE)
"""A quote in a wrapper hides every command whose options have to be checked."""
_WHOLE_COMMANDS = re.compile(_FIXED_COMMANDS + r"|history(\0\d+)?|cd(\0[^\0]*)?", re.VERBOSE)
_ODD_TEST_OPERAND = re.compile(r"[\[$`]|^-[aovR]$")
# These two are known by their text, so misplaced quotes, or the looks of `git -c`, prompt.
_WHOLE_TEXTS = re.compile(
    r"""uniq(\s+(-[a-zA-Z]+|--[a-z-]+(=\S*)?|-[fsw]\s+\d+))*
    |jq(?!.*(\benv\b|\$ENV))(?!(?=.*git).*\s-c[\s=])(\s+--?[a-zA-Z][a-zA-Z-]*+)*+
        (\s++('[^'`]*+'|"[^"`]*+"|[^\s'"`-][^\s`]*+))++
    """,
    re.VERBOSE | re.DOTALL,
)
_MAY_EXPAND = re.compile(r"[$`\0]|\A(?=.*\{)(?=.*(,|\.\.))", re.DOTALL)
_VARIABLE = re.compile(r"\$[\w?$#-]")
_SUBSTITUTES = re.compile(r"\$\(|`")
_SPECIAL_PARAMETER = re.compile(r"\$[?$#-]")
_ATTACHED_COUNT = re.compile(r"^(-[ABCm])(?=\d)")
_GIT_COUNT = re.compile(r"-\d+")
_GIT_FORMAT = re.compile(r"oneline|short|medium|full|fuller|raw|t?format:.*|.*%.*", re.DOTALL)
_DOCKER_DAEMON = re.compile(r"-[a-zA-Z]*[Hc]|--(host|context|config|url|connection)")
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")

_OPERANDS = {
    "date": r"\+.*|-",
    "hostname": "",
    "ss": r"src|dst|[sd]port|and|or|not|eq|ne|[gl][te]|state|exclude"
    r"|[\d.:/]*|-|(\( *)?[sd]port .*",
    "man": r"(?!~)[^/]*",
    "help": r"[^/]*",
    "which": r"(?!-$).*",
    "lsof": r"(?!\+m)[^@]*",
    "tput": r"(?!(init|reset|clear|rs\d|is\d|[rs]mcup|flash|mc\d|pf\w+|iprog|if|rf)$).*",
    "git ls-remote": "",
    "git remote": "(?!)",
    "git remote show": r"\w[\w-]*",
}
"""What each operand must look like, for programs that could write or connect through one."""


def is_read_only(command: Command) -> bool:
    assigned = (word.split("=", 1) for word in command.assignments)
    if not command.argv or not all(is_safe_prefix(*pair) for pair in assigned):
        return False
    program, *arguments = argv = past_quiet_wrappers(command.argv)
    wrappers = command.argv[: -len(argv)]
    if "timeout" in wrappers and program in _BUILTINS_ONLY:
        return False
    if UNKNOWN in "".join(arguments) and _SPECIAL_PARAMETER.search(command.text):
        return False
    if command.has_glob:
        return program in TAKES_GLOBS
    if program in ANY_ARGUMENTS:
        return True
    if command.text.split()[: len(wrappers)] != wrappers:
        return _SEEN_PAST_QUOTES.fullmatch("\0".join(argv)) is not None
    return _has_harmless_arguments(command, argv)


def _has_harmless_arguments(command: Command, argv: list[str]) -> bool:
    program, *arguments = argv
    if program == "hostname" and command.text.split() != command.argv:
        return False  # it is known by its text as well
    if program in ("[", "[["):
        return not _VARIABLE.search(command.text)
    if program == "xargs":
        return _xargs(arguments, command.text)
    if program in _BY_PROGRAM:
        return _BY_PROGRAM[program](arguments)
    name = SAME_OPTIONS.get(program, program)
    if name in PROGRAM_OPTIONS:
        return _operands(name, PROGRAM_OPTIONS[name], arguments) is not None
    if program in ("uniq", "jq"):
        text = command.text.split(maxsplit=len(command.argv) - len(argv))[-1]
        return _WHOLE_TEXTS.fullmatch(text) is not None
    return _WHOLE_COMMANDS.fullmatch("\0".join(argv)) is not None


def hands_on_files(argv: list[str]) -> bool:
    return argv[0] == "xargs" and not XARGS_READERS.isdisjoint(argv)


@cache
def _table(options: Options) -> OptionTable:
    return OptionTable(options)


def _operands(name: str, options: Options, arguments: list[str]) -> list[str] | None:
    """The operands, or None if any argument might make the program do more than read."""
    operands = _table(options).operands(arguments)
    if operands is None or any(map(_MAY_EXPAND.search, arguments)):
        return None
    shape = _OPERANDS.get(name)
    is_safe = shape is None or all(re.fullmatch(shape, word) for word in operands)
    return operands if is_safe else None


def _search(name: str, arguments: list[str]) -> bool:
    words = [_ATTACHED_COUNT.sub(r"\1=", word) for word in arguments]
    return "\n" not in "".join(words) and _operands(name, PROGRAM_OPTIONS[name], words) is not None


def _git(arguments: list[str]) -> bool:
    length = 2 if " ".join(arguments[:2]) in GIT_OPTIONS else 1
    name, rest = " ".join(arguments[:length]), arguments[length:]
    if name not in GIT_OPTIONS or not _has_plain_formats(rest):
        return False
    rest = [word.replace("--sort=-", "--sort=") for word in rest if not _GIT_COUNT.fullmatch(word)]
    operands = _operands(f"git {name}", GIT_OPTIONS[name], rest)
    if operands is None:
        return False
    operands = [word for word in operands if word not in ("", "-") or "remote" in name]
    if name in ("branch", "tag"):
        # With a name and no request for a list, these create.
        return not operands or any(map(_asks_for_list, rest))
    if name == "reflog":
        return operands[:1] in ([], ["show"], ["list"])
    return name != "remote show" or ("-n" in rest and len(operands) == 1)


def _asks_for_list(option: str) -> bool:
    return re.fullmatch(r"--list|--(no-)?merged|-[a-z]*l[a-z]*", option) is not None


def _has_plain_formats(arguments: list[str]) -> bool:
    """A format's name may stand for one in the configuration, and `%G` starts gpg."""
    words = [part for word in arguments for part in word.split("=", 1)]
    formats = [after for word, after in pairwise(words) if word in _FORMATS]
    return all(_GIT_FORMAT.fullmatch(text) and "%G" not in text for text in formats)


_FORMATS = ("--format", "--pretty")


def _docker(arguments: list[str]) -> bool:
    if any(map(_DOCKER_DAEMON.match, arguments)):
        return False
    name = " ".join(["docker", *arguments[:1]])
    if name in PROGRAM_OPTIONS:
        return _operands(name, PROGRAM_OPTIONS[name], arguments[1:]) is not None
    return name in ("docker ps", "docker images")


def _ps(arguments: list[str]) -> bool:
    """Beside an option without a dash, `-e` prints the environment as `e` does."""
    operands = _operands("ps", PROGRAM_OPTIONS["ps"], arguments)
    prints_environment = operands and (
        "e" in "".join(operands).lower()
        or any(re.match(r"-[a-zA-Z]*e", word) for word in arguments)
    )
    return operands is not None and not prints_environment


def _ss(arguments: list[str]) -> bool:
    pairs = pairwise(["", *arguments])
    words = [w for before, w in pairs if before not in ("state", "exclude") or not w[:1].isalpha()]
    return _operands("ss", PROGRAM_OPTIONS["ss"], words) is not None


def _printf(arguments: list[str]) -> bool:
    template, *values = arguments[arguments[:1] == ["--"] :] or [""]
    return not (
        template.startswith("-")
        or "$" in template
        or (formats_numbers(template) and not all(map(_NUMBER.fullmatch, values)))
    )


def _xargs(arguments: list[str], text: str) -> bool:
    if "printf" not in arguments and not _SUBSTITUTES.search(text):
        arguments = [word.replace(UNKNOWN, "a") for word in arguments]  # a variable is mere text
    end = next((at for at, word in enumerate(arguments) if word in XARGS_TARGETS), len(arguments))
    own = _table(PROGRAM_OPTIONS["xargs"]).operands(arguments[:end])
    replaces = [after for word, after in pairwise(arguments[:end]) if word == "-I"]
    return own == [] and set(replaces) <= {"{}"} and not any(map(_MAY_EXPAND.search, arguments))


_BY_PROGRAM: dict[str, Callable[[list[str]], bool]] = {
    **dict.fromkeys(("grep", "egrep", "fgrep"), partial(_search, "grep")),
    "rg": partial(_search, "rg"),
    "git": _git,
    "docker": _docker,
    "ps": _ps,
    "ss": _ss,
    "test": lambda arguments: not any(map(_ODD_TEST_OPERAND.search, arguments)),
    "printf": _printf,
    "sed": lambda arguments: "$" not in "".join(arguments) and sed.only_reads(arguments),
}
