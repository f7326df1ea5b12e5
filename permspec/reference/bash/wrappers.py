"""Programs that only run another, and that are therefore looked past."""

import re
from collections.abc import Iterator

from permspec.reference.bash.quoting import unquote
from permspec.reference.bash.variables import is_safe_prefix

WRAPPERS = frozenset(
    {"timeout", "time", "nice", "nohup", "stdbuf", "command", "builtin", "noglob", "env"}
)

_DURATION = r"\d+(?:\.\d+)?[smhd]?"
_TIMEOUT = (
    r"timeout(?: (?:--foreground|--preserve-status|--verbose|-v"
    r"|--(?:kill-after|signal)(?: |=)[\w.+-]+|-[ks](?: )?[\w.+-]+))*"
)
_NICE = r"nice(?: -n -?\d+| -\d+)?"
_SEEN_BY_RULES = (
    rf"{_TIMEOUT}(?: --)? {_DURATION}",
    rf"(?:time|{_NICE}|nohup|stdbuf(?: -[ioe][LN\d]+)+)(?: --)?",
    r"(?:command(?: -p)*|builtin|noglob)(?: --)?",
)
_SEEN_AS_LAUNCHERS = (
    rf"{_TIMEOUT}(?: --)? {_DURATION}",
    r"(?:time(?: -p)?|nice -n -?\d+|nohup|command(?: -p)*|builtin|noglob)(?: --)?",
)
_SEEN_BY_CHECKS = (
    rf"{_TIMEOUT}(?: --)? {_DURATION}",
    rf"(?:time|{_NICE}|nohup)(?: --)?|noglob",
    r"stdbuf(?: -[ioe] ?\S+| --(?:input|output|error)=\S+)+",
    r"env(?: -[i0v]| -u \S+| [^\s=-]*=\S*)*+(?! -)",
    r"command(?: -p)*+(?! -p*[vV])(?: --)?|builtin(?: --)?",
)
_READ_ONLY_PREFIX = re.compile(
    rf"(?:(?:command(?: -p)*|builtin|noglob)(?: --)? )*(?:timeout {_DURATION} )*"
)
_IN_TEXT = re.compile(f"(?:{'|'.join(_SEEN_BY_RULES)}) (?!-)".replace(" ", r"[ \t]+"), re.ASCII)
_AS_LAUNCHER = re.compile(f"(?:{'|'.join(_SEEN_AS_LAUNCHERS)}) (?!-)", re.ASCII)
_IN_WORDS = re.compile(rf"(?:(?:\S*/)?(?:{'|'.join(_SEEN_BY_CHECKS)}) )*", re.ASCII)
_ASSIGNMENT = re.compile(r"(\w+)=([\w./:-]+)[ \t]+", re.ASCII)
_ASSIGNMENTS = re.compile(
    r"""(?:\w++\+?=(?:[^\s'"\\$`;|&()<>]|\\.|'[^']*+'|"(?:[^"$`\\]|\\.)*+")*+[ \t]++)*+""", re.ASCII
)
_QUOTED_NAME = re.compile(r"""(?:[\w./-]++|\\\S|'[\w./-]*+'|"[\w./-]*+")++(?!\S)""")
_BLANK = re.compile(r"\s")


def without_wrappers(text: str) -> str:
    """The command's text as rules see it: past safe assignments and wrappers, its name unquoted."""
    start = 0
    while (assignment := _ASSIGNMENT.match(text, start)) and is_safe_prefix(*assignment.groups()):
        start = assignment.end()
    while name := _QUOTED_NAME.match(text, start):
        if (plain := unquote(name[0])) != name[0]:
            text, start = plain + text[name.end() :], 0
        if not (wrapper := _IN_TEXT.match(text, start)):
            break
        start = wrapper.end()
    return text[start:]


def past_prefixes(text: str) -> Iterator[str]:
    """The text, and what a deny or ask rule sees past wrappers and literal assignments in turn."""
    earlier = None
    while text != earlier:
        yield (earlier := text)
        yield (unwrapped := without_wrappers(text))
        text = _ASSIGNMENTS.sub("", unwrapped, count=1)


def wrapped(argv: list[str]) -> list[str]:
    """The words of the program that runs in the end. Unknown options stop the search."""
    return _past(_IN_WORDS, argv) if argv and program_name(argv[0]) in WRAPPERS else argv


def past_quiet_wrappers(argv: list[str]) -> list[str]:
    """The words after the few wrappers that leave a read-only command read-only."""
    return _past(_READ_ONLY_PREFIX, argv) if argv[0] in WRAPPERS else argv


def past_launching_wrapper(argv: list[str]) -> list[str]:
    """`stdbuf`, and `nice` without `-n`, are not among these: they hide what a launcher starts."""
    return _past(_AS_LAUNCHER, argv)


def program_name(word: str) -> str:
    return word.rpartition("/")[2]


def _past(prefix: re.Pattern[str], argv: list[str]) -> list[str]:
    found = prefix.match(" ".join(_BLANK.sub("_", word) or "_" for word in argv))
    return argv[found[0].count(" ") :] if found else argv
