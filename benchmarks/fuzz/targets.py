"""Each target takes any text, and may raise nothing: our own errors are caught here."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from permspec.casefile import load_cases
from permspec.model.calls import DECISIONS, Json, Request
from permspec.model.errors import FileError
from permspec.reference import decide
from permspec.reference.settings_file import load_settings

_CALLS: list[tuple[str, Json]] = [
    ("Bash", {"command": "frob -x a/b > c"}),
    ("Edit", {"file_path": "/fuzz/project/a/b.txt"}),
    ("WebFetch", {"url": "https://a.example.com/b"}),
    ("Skill", {"skill": "a"}),
    ("mcp__a__b", {"c": 1}),
]
_RULES = {"allow": ["Bash(frob *)", "Bash(git:*)"], "deny": ["Bash(zap *)", "Read(.env)"]}


def rule(text: str) -> None:
    for kind in DECISIONS:
        for tool, given in _CALLS:
            _decide(tool, given, {kind: [text, f"{tool}({text})"]}, "default")


def command(text: str) -> None:
    for mode in ("default", "acceptEdits", "bypassPermissions"):
        _decide("Bash", {"command": text}, _RULES, mode)


def case_file(text: str) -> None:
    _load(text, lambda path: load_cases([path]))


def settings_file(text: str) -> None:
    _load(text, load_settings)


TARGETS = {target.__name__: target for target in (rule, command, case_file, settings_file)}


def _decide(tool: str, given: Json, permissions: Json, mode: str) -> None:
    settings = {"user": {"permissions": permissions}}
    request = Request(tool, given, settings, mode, cwd="/fuzz/project", home="/fuzz/home")
    assert decide(request).decision in DECISIONS


def _load(text: str, load: Callable[[Path], object]) -> None:
    with NamedTemporaryFile(buffering=0) as file, suppress(FileError):
        file.write(text.encode(errors="surrogatepass"))
        load(Path(file.name))
