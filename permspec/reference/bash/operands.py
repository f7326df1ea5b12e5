"""The files that a well-known program is given to read or to change."""

import posixpath
import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise, takewhile
from typing import NamedTuple

from permspec.reference.bash import sed
from permspec.reference.bash.tables import names
from permspec.reference.bash.wrappers import program_name


class Operands(NamedTuple):
    read: list[str]
    changed: list[str]


class Syntax(NamedTuple):
    """How to tell a program's files from its other arguments. Lists are separated by blanks."""

    skipped: str = ""
    """Options whose value is no file."""
    files: str = ""
    """Options whose value is a file."""
    scripts: str | None = None
    """Options that give the pattern or script. Without one, it is the first operand."""


_GREP = Syntax(
    "-e --regexp -A -B -C -m --after-context --before-context --context --max-count"
    " --include --exclude --exclude-dir",
    "-f --file --exclude-from",
    "-e --regexp -f --file",
)
_RG = Syntax(
    "-e --regexp -A -B -C -m --after-context --before-context --context --max-count"
    " -t --type -T --type-not -g --glob --max-depth -r --replace",
    "-f --file",
    "-e --regexp -f --file",
)
_AWK = Syntax("-F -v --field-separator --assign", "-f --file", "-f --file")
_SED = Syntax("-e --expression", "-f --file", "-e --expression -f --file")
_SED_SCRIPT_OPTION = re.compile(r".*[ef]")
_JQ = Syntax("--arg --argjson --indent", "-f --from-file", "-f --from-file")

READERS = {
    **dict.fromkeys(
        names("""
        cat head tail stat cmp comm tac rev nl fold expand unexpand fmt pr od hexdump strings numfmt
        tsort uniq file base64 sha256sum sha1sum md5sum
        """),
        Syntax(),
    ),
    **dict.fromkeys(("wc", "sort"), Syntax(files="--files0-from")),
    **dict.fromkeys(("awk", "gawk", "mawk", "nawk"), _AWK),
    "diff": Syntax(files="--from-file --to-file"),
    "cut": Syntax("-d -f -b -c --delimiter --fields --bytes --characters --output-delimiter"),
    "paste": Syntax("-d --delimiters"),
    "column": Syntax("-s -o -c --separator --output-separator --output-width"),
    "jq": _JQ,
}
READING_PROGRAMS = frozenset(READERS) | names("ls find grep egrep fgrep rg git cd tr")
REMOVERS = names("rm rmdir")
WRITERS = REMOVERS | names("mkdir touch tee cp mv")
KNOWN_HOWEVER_SPELT = names("rm rmdir tee cp mv")
TEE_DEVICES = ("/dev/null", "/dev/stdout", "/dev/stderr", "/dev/tty")
_FIND_WITHOUT_A_FILE = names(
    """
    -name -iname -regex -iregex -regextype -type -xtype -fstype -context -size -perm -links -inum
    -amin -atime -cmin -ctime -mmin -mtime -used -user -uid -group -gid -maxdepth -mindepth
    -printf -fprint -fprint0 -fprintf -fls
    """
)
"""Whatever follows any other option may be a file."""
FIND_RUNNERS = names("-exec -execdir -ok -okdir")
"""The words of the command that these run are not taken for files."""
_GIT_OPTIONS_WITH_A_VALUE = names("-C -c --git-dir --work-tree --namespace")
_NO_FILES = Operands([], [])


def operands(argv: list[str], is_opaque: bool = False) -> Operands:
    """`is_opaque` says that the command's text does not show plainly what it is given."""
    name = argv[0] if argv else ""
    if (respelt := program_name(name).lower().removesuffix(".exe")) in KNOWN_HOWEVER_SPELT:
        name = respelt
    if name in READERS:
        return Operands(files_among(argv[1:], READERS[name]), [])
    if name == "sed":
        return _sed(argv[1:], is_opaque)
    return _BY_PROGRAM[name](argv[1:]) if name in _BY_PROGRAM else _NO_FILES


def files_among(arguments: list[str], syntax: Syntax = Syntax()) -> list[str]:  # noqa: B008
    named: list[str] = []
    bare: list[str] = []
    words = iter(arguments)
    needs_script = syntax.scripts is not None
    for word in words:
        option, equals, attached = word.partition("=")
        if word == "--":
            bare += words
        elif word == "-" or not word.startswith("-"):
            bare.append(word)
        elif option in syntax.files.split():
            named.append(attached if equals else next(words, ""))
        elif word in syntax.skipped.split():
            next(words, None)
        if word.startswith("-") and _gives_script(option, syntax):
            needs_script = False
    return named + bare[needs_script:]


def _is_option(word: str) -> bool:
    return word.startswith("-")


def _gives_script(option: str, syntax: Syntax) -> bool:
    return not {option, option[:2]}.isdisjoint((syntax.scripts or "").split())


def _listed(arguments: list[str], syntax: Syntax = Syntax()) -> Operands:  # noqa: B008
    return Operands(files_among(arguments, syntax) or ["."], [])


def _grep(arguments: list[str]) -> Operands:
    recurses = any(
        word[:1] == "-" and "r" in word.lower() and "--" not in word for word in arguments
    )
    files = files_among(arguments, _GREP)
    return Operands(files or ["."] * (recurses or "--recursive" in arguments), [])


def _find(arguments: list[str]) -> Operands:
    words, is_in_a_command = [], False
    for word in arguments:
        if not is_in_a_command and word not in ("-H", "-L", "-P", "--"):
            words.append(word)
        is_in_a_command = word in FIND_RUNNERS or (is_in_a_command and word not in (";", "+"))
    starts = list(takewhile(lambda word: not _is_option(word), words))
    files = [
        word
        for before, word in pairwise(words[len(starts) :])
        if not _is_option(word)
        and word not in ("!", "(", ")")
        and before not in _FIND_WITHOUT_A_FILE
    ]
    return Operands([*(starts or ["."]), *files], [])


def _git(arguments: list[str]) -> Operands:
    words, folder = iter(arguments), ""
    for word in words:
        if word in _GIT_OPTIONS_WITH_A_VALUE:
            value = next(words, "")
            folder = posixpath.join(folder, value) if word == "-C" else folder
        elif word in ("diff", "grep"):
            files = files_among([*words], _GREP if word == "grep" else Syntax())
            files = files or [""] * (word == "grep" and bool(folder))
            return Operands(
                [f if f.startswith("~") else posixpath.join(folder, f) for f in files], []
            )
        elif not _is_option(word):
            break
    return _NO_FILES


def _sed(arguments: list[str], is_opaque: bool) -> Operands:
    words = [word for word in arguments if word]
    # The release takes any option with an `e` or an `f` in it for one that gives the script.
    is_scripted = any(map(_SED_SCRIPT_OPTION.match, takewhile(_is_option, words)))
    files = files_among(words, _SED._replace(scripts=None) if is_scripted else _SED)
    return Operands(files, [] if sed.only_reads(arguments) and not is_opaque else files)


def _changes(arguments: list[str]) -> Operands:
    return Operands([], files_among(arguments))


def _tee(arguments: list[str]) -> Operands:
    return Operands([], [file for file in files_among(arguments) if file not in TEE_DEVICES])


def _copies(arguments: list[str]) -> Operands:
    files = files_among(arguments)
    sources = files[:-1]
    copies = [posixpath.join(files[-1], posixpath.basename(source)) for source in sources]
    return Operands(sources, files + copies)


_BY_PROGRAM: dict[str, Callable[[list[str]], Operands]] = {
    **dict.fromkeys(("grep", "egrep", "fgrep"), _grep),
    **dict.fromkeys(("rm", "rmdir", "mkdir", "touch"), _changes),
    **dict.fromkeys(("cp", "mv"), _copies),
    "ls": _listed,
    "tr": lambda arguments: Operands(files_among(arguments)[1 if "-d" in arguments else 2 :], []),
    "rg": partial(_listed, syntax=_RG),
    "find": _find,
    "git": _git,
    "man": lambda arguments: Operands(
        [w for w in files_among(arguments) if "/" in w or w.startswith((".", "~"))], []
    ),
    "tee": _tee,
}
