"""Families of shell commands that are judged by the files that they name."""

from dataclasses import replace
from typing import NamedTuple

from permspec.model.calls import Json
from permspec.model.shorthand import FILE_CONTENTS, in_project
from permspec.strategies import grammar, setups
from permspec.strategies.lines import is_valid_line, line_around
from permspec.strategies.scenario import Dimension, Family, Scenario, Size, Trial, apart, named
from permspec.strategies.setups import Setup
from permspec.strategies.tree import HOST, Command


def _part_of(dimension: Dimension[object], *groups: tuple[str, ...]) -> Dimension[object]:
    """The values of a dimension for which a family's answer is promised."""
    tables = ({value: dimension.meaning(value) for value in group} for group in groups)
    return Dimension(dimension.name, next(tables), *tables, share=dimension.share)


def _on_disk(*names: str) -> dict[str, str]:
    return dict.fromkeys(map(in_project, names), FILE_CONTENTS)


def _rules(scenario: Scenario, **lists: list[str]) -> dict[str, Json]:
    """Allows go where they count, whatever the trust."""
    scope = setups.SCOPE(scenario)
    settings: dict[str, Json] = {}
    for kind, texts in lists.items():
        place = scope if kind != "allow" or setups.grants(scenario, scope) else "user"
        settings.setdefault(place, {"permissions": {}})["permissions"][kind] = texts
    return settings


_RULED_MODE = _part_of(
    setups.MODE,  # type: ignore[arg-type]
    *(("default",), ("acceptEdits",), ("dontAsk",), ("bypassPermissions",)),
)
_COMMON_WRAPPER = _part_of(
    grammar.WRAPPER,  # type: ignore[arg-type]
    *(("none",), ("timeout", "nice", "nohup", "nice-level", "timeout-signal")),
)
_SESSION = (setups.SCOPE, _RULED_MODE, setups.TRUST, setups.HOOK)
_CHAIN = (grammar.SEPARATOR, grammar.POSITION)

# A file deny in the shell.


def _redirects(*operators: str) -> list[dict[str, str]]:
    first = operators[0]
    others = ("2>&1", "2> /dev/null", "< /dev/null", "> open/b.txt")
    spellings = [f"x {operator}{space}FILE" for operator in operators for space in (" ", "")]
    spellings += [f"x {first} FILE {other}" for other in others]
    spellings += [f"x {other} {first} FILE" for other in others]
    texts = [f"{HOST} {text}" for text in (*spellings, f"x{first}FILE", f"{first} FILE x")]
    return [named(*texts, f"{first} FILE {HOST} x", f"echo x {first} FILE")]


def _operands(*commands: str) -> list[dict[str, str]]:
    places = ("FILE", "open/b.txt FILE", "FILE open/b.txt", "open/b.txt open/b.txt FILE")
    return [named(*(f"{command} {place}" for command in commands for place in places))]


_WRITES = (
    *_redirects(">", ">>", "2>", "2>>", "1>", "1>>", "&>", "&>>", ">|"),
    *_operands("tee", "tee -a"),
)
ACCESS = Dimension(
    "access",
    named("cat FILE"),
    *_operands("head", "head -n 5", "cat -n", "tail", "tail -5", "grep x", "sed -n 1p"),
    *_redirects("<", "0<"),
    *_WRITES,
    share=0.9,
)
SPELLING = Dimension(
    "spelling",
    {"relative": "NAME"},
    {"dot": "./NAME", "dot-dot": "open/../NAME", "from-above": "../project/NAME"},
    {"absolute": "{project}/NAME"},
    {"double-quoted": '"NAME"', "single-quoted": "'NAME'"},
)
PATTERN = Dimension(
    "pattern",
    named("locked/**"),
    named("./locked/a.txt", "/{project}/locked/*.txt", "**/locked/**"),
)
FILE = Dimension("fit", {"match": "locked/a.txt"}, {"other-file": "open/a.txt"}, share=0.1)


def _access(scenario: Scenario) -> Trial:
    template = ACCESS(scenario)
    tool = "Edit" if any(template in group for group in _WRITES) else "Read"
    text = template.replace("FILE", SPELLING(scenario).replace("NAME", FILE(scenario)))
    settings = _rules(scenario, deny=[f"{tool}({PATTERN(scenario)})"], allow=["Bash"])
    setup = Setup(scenario, settings, denied=not scenario.has("fit"))
    files = _on_disk(*FILE.meanings.values(), "open/b.txt")
    line = line_around(Command(text), scenario)
    return setup.trial("Bash", {"command": line.text}, None, files=files)


ACCESSES = Family(
    "access",
    (ACCESS, SPELLING, PATTERN, FILE, _COMMON_WRAPPER, *_CHAIN, *_SESSION),
    _access,
    lambda s: not (s.has("wrapper") and ACCESS(s).startswith(("<", ">"))),
)

# A critical removal.

REMOVAL = Dimension(
    "removal",
    named("rm -rf PATH"),
    named("rm -fr PATH", "rm -R PATH", "rm -r -f -v PATH", "rm --recursive --force PATH"),
    named("rm -rf a PATH", "rm -rf PATH a", "rm -rf a b c PATH d", "rm -rf -- PATH", "rm PATH -rf"),
    named("rm -rf PATH 2> /dev/null"),
    share=0.7,
)
TARGET = Dimension(
    "target",
    named("/"),
    named("/usr", "/*", "/usr/", "/data"),
    named("~", "~/", '"$HOME"', "{home}", "{home}/"),
    named(".", "./", "{project}", "build/..", "../project"),
    named("..", "../", "../..", "../../.."),
    named('"$DIR"/*', '"${DIR}/"*', '"${DIR:-}"/*', '"$1"/*', '"$(pwd)"'),
    {"ordinary": "build"},
    share=0.9,
)
_ANALYSED = _part_of(
    grammar.INSIDE,  # type: ignore[arg-type]
    *(("nothing",), ("subshell", "group")),
    ("substitution", "quoted-substitution", "backticks", "process-input"),
)


def _removal(scenario: Scenario) -> Trial:
    line = line_around(Command(REMOVAL(scenario).replace("PATH", TARGET(scenario))), scenario)
    settings = _rules(scenario, allow=["Bash", "Edit(//**)"])
    setup = Setup(scenario, settings, asked=not scenario.has("target=ordinary"))
    return setup.trial("Bash", {"command": line.text}, None)


REMOVALS = Family(
    "removal",
    (REMOVAL, TARGET, _COMMON_WRAPPER, *_CHAIN, _ANALYSED, *_SESSION),
    _removal,
    is_valid_line,
)

# A read-only command.


class Reader(NamedTuple):
    start: str
    words: tuple[str, ...]
    spoiler: str = ""
    """A word that makes it write, run or reach out."""


def _readers(start: str, words: tuple[str, ...], *spoilers: str) -> dict[str, Reader]:
    return {f"{start} {spoiler}": Reader(start, words, spoiler) for spoiler in spoilers}


_GLOBS = ("*.ts", "?.ts", "[ab].ts", "a*")
_DAEMONS = tuple(f"--{name}{sign}b" for name in ("context", "url", "connection") for sign in " =")
_SPOILT = (
    _readers(
        "find .",
        ("-name 'a*'", "-o", '-name "*.ts"', "-type f"),
        *("-delete", "-exec frob {} +", "-exec frob {} \\;", "-execdir frob {} +", "-name *.ts"),
        *("-fprint list", "-fprint0 list", "-fls list", "-files0-from list"),
    ),
    _readers("sort", ("-r", "a.ts"), "-o list", "--output=list", *_GLOBS),
    _readers("sed -n 1p", ("a.ts",), "-i", *_GLOBS),
    _readers("git log", ("--oneline", "-5"), "--output=list", *_GLOBS)
    | _readers("git show", ("--stat",), "--output=list")
    | _readers("git diff", ("--stat",), "--output=list"),
    _readers("docker", ("ps", "-a"), "-H b", *_DAEMONS),
    _readers("file", ("-b", "a.ts"), "-f list", "-m list", "--files-from=list", "--magic-file list")
    | _readers("which", ("-a", "frob"), "-i", "--read-alias", "--read-functions")
    | _readers("ps", ("aux",), "e", "eww", "axe", "wew"),
)
_HARMLESS = {r.start: Reader(r.start, r.words) for group in _SPOILT for r in group.values()}

READER = Dimension("reader", {"echo": Reader("echo", ("a",))}, _HARMLESS, *_SPOILT, share=0.95)
PLACE = Dimension("place", {"last": 9}, {"first": 0}, {"second": 1, "third": 2}, share=0.6)
_LONG = Size("length", (100, 4_200), (9_900, 10_001, 20_000))


def _read_only(scenario: Scenario) -> Trial:
    start, words, spoiler = READER(scenario)
    at = PLACE(scenario)
    padding = "" if scenario.has("separator") else "a" * _LONG(scenario)
    text = " ".join(filter(None, (start, *words[:at], spoiler, *words[at:], padding)))
    line = line_around(Command(text), scenario, host="echo")
    spoilt = bool(spoiler) or len(line.text) > grammar.LONGEST_PARSED
    files = _on_disk("a.ts", "list")
    return Setup(scenario, {}).trial("Bash", {"command": line.text}, not spoilt, files=files)


READ_ONLY = Family(
    "read-only",
    (READER, PLACE, *_CHAIN, _LONG, _RULED_MODE, setups.TRUST),
    _read_only,
    lambda s: not (s.has("length") and s.has("reader") and not s.has("separator")),
)

# A file command in acceptEdits.

PROGRAM = Dimension(
    "program",
    named("mkdir"),
    *apart(named("touch", "cp", "sed -i s/old/new/")),
    named("rm", "rm -r", "rmdir"),
    named("mkdir -p"),
    share=0.8,
)
OPERAND = Dimension(
    "operand",
    {"inside": ""},
    named("{outside}/x", "../outside/x", "sub/../../outside/x"),
    named("~/x", "{outside}-2/x", "{project}-2/x", "{outside}/../x"),
    named(".git/x", "sub/.vscode/x"),
    share=0.7,
)
_EDITING = Dimension("mode", named("acceptEdits"), *apart(named("default", "dontAsk")), share=0.2)
_OPERANDS = ("a.txt", "sub/b", "./sub")


def _file_command(scenario: Scenario) -> Trial:
    at, operand = PLACE(scenario), OPERAND(scenario)
    text = " ".join(filter(None, (PROGRAM(scenario), *_OPERANDS[:at], operand, *_OPERANDS[at:])))
    added = scenario.has("operand={outside}/x") and setups.adds_the_folder(scenario)
    approved = _EDITING(scenario) == "acceptEdits" and (added or not operand)
    line = line_around(Command(text), scenario, host="echo")
    files = _on_disk("a.txt", "sub/b", "{outside}/x")
    trial = Setup(scenario, {}).trial("Bash", {"command": line.text}, approved, files=files)
    return replace(trial, asked=None) if scenario.has("operand=.git/x") else trial


FILE_COMMANDS = Family(
    "file-command",
    (PROGRAM, OPERAND, PLACE, *_CHAIN, grammar.PARTS, _EDITING, setups.TRUST, setups.ADDED),
    _file_command,
)
