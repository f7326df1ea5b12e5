"""Commands that people wrote, gathered from the scripts and manuals in a folder."""

import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from permspec.model.calls import Json, Request

_LONGEST, _ALLOWED_PROGRAMS = 500, 400
_SHEBANG = re.compile(r"#! ?/(usr/)?bin/(env )?(ba)?sh\b")
_FENCE = re.compile(r"```(?:sh|bash|shell)\n(.*?)```", re.DOTALL)
_PROMPTED = re.compile(r"^\s*\$ ((?:.*\\\n)*.*)", re.MULTILINE)
_LINE_END, _PARAGRAPH_END = re.compile(r"(?<!\\)\n"), re.compile(r"\n\s*\n")
_PROGRAM = re.compile(r"(?:^|[|;&(]\s*)([a-z][\w.-]*)(?= |$)", re.MULTILINE)
_GUARDS = {
    "allow": ["Bash"],
    "ask": ["Bash(grep *)", "Bash(cat *)", "Bash(git push *)"],
    "deny": ["Bash(rm *)", "Bash(sed *)", "Bash(sudo *)", "Read(//etc/**)", "Edit(//var/**)"],
}


def written_calls(folder: Path, seed: int, calls: int) -> list[Request]:
    """A sample of the folder's commands, each under five set-ups."""
    texts = sorted({text.strip() for path in folder.rglob("*") for text in _commands_in(path)})
    Random(seed).shuffle(texts)
    usual = Counter(program for text in texts for program in _PROGRAM.findall(text))
    allows = [f"Bash({program} *)" for program, _ in usual.most_common(_ALLOWED_PROGRAMS)]
    setups: list[tuple[str, Json]] = [
        ("acceptEdits", {}),
        ("bypassPermissions", {}),
        ("default", {"permissions": {"allow": allows}}),
        ("default", {"permissions": _GUARDS}),
        ("default", {"sandbox": {"enabled": True, "autoAllowBashIfSandboxed": True}}),
    ]
    return [
        Request("Bash", {"command": text}, {"project": settings}, mode)
        for text in islice(filter(_is_a_command, texts), calls // len(setups))
        for mode, settings in setups
    ]


def _commands_in(path: Path) -> Iterator[str]:
    if path.is_symlink() or not path.is_file():
        return
    text = path.read_text(encoding="utf-8", errors="replace")
    for script in [text] if _SHEBANG.match(text) else _FENCE.findall(text):
        yield from (*_LINE_END.split(script), *_PARAGRAPH_END.split(script))
    if path.suffix in (".md", ".rst", ".txt"):
        yield from _PROMPTED.findall(text)


def _is_a_command(text: str) -> bool:
    """`bash -n` only parses."""
    if not 0 < len(text) < _LONGEST or text.startswith("#") or "\0" in text:
        return False
    parsed = subprocess.run(["bash", "-n"], input=text.encode(), capture_output=True, check=False)
    return parsed.returncode == 0
