"""`--calls`: many calls, from JSON lines or from Claude Code's session transcripts."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from permspec.model.calls import PATH_FIELDS, Json, Request
from permspec.model.errors import FileError
from permspec.model.limits import PROTOCOL_LINE_BYTES
from permspec.model.text import with_folders
from permspec.settings.examples import MAIN_FIELDS, Call

_SHAPES = '{"tool": "Bash", "input": {"command": "ls"}}, or a line of a session transcript'


@dataclass
class History:
    calls: dict[str, Call] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    _ids: set[tuple[str, str]] = field(default_factory=set)

    def __iter__(self) -> Iterator[tuple[Call, int]]:
        """Each distinct call with its count, the commonest first."""
        return ((self.calls[key], count) for key, count in self.counts.most_common())

    def add(self, call: Call, call_id: object) -> None:
        if call.tool == "Bash":  # the model words it anew each time
            call = Call("Bash", {k: v for k, v in call.input.items() if k != "description"})
        key = json.dumps(call, sort_keys=True)
        # A resumed session repeats the messages of the one that it continues.
        if isinstance(call_id, str):
            if (call_id, key) in self._ids:
                return
            self._ids.add((call_id, key))
        self.calls.setdefault(key, call)
        self.counts[key] += 1


def read_calls(paths: Iterable[Path]) -> History:
    """A transcript's calls are moved from its session's folder to the current one."""
    history = History()
    for path in paths:
        found = 0
        for file in sorted(path.rglob("*.jsonl")) if path.is_dir() else [path]:
            for call, call_id in _calls_in(file, history.notes):
                history.add(call, call_id)
                found += 1
        if not found:
            raise FileError(path, None, f"holds no tool call; write each line as {_SHAPES}")
    return history


def _calls_in(path: Path, notes: list[str]) -> Iterator[tuple[Call, object]]:
    start = None
    for number, record in _records(path, notes):
        if isinstance(record, dict) and "type" in record and "tool" not in record:
            start = start or record.get("cwd")
            for use in _tool_uses(record):
                yield _moved(_call(path, number, use["name"], use["input"]), start), use.get("id")
        elif isinstance(record, str):
            yield _call(path, number, "Bash", {"command": record}), None
        elif isinstance(record, dict) and "command" in record:
            yield _call(path, number, "Bash", record), None
        else:
            given = record if isinstance(record, dict) else {}
            tool = given.get("tool", given.get("tool_name"))
            call = _call(path, number, tool, given.get("input", given.get("tool_input", {})))
            yield _moved(_completed(call), given.get("cwd")), None


def _records(path: Path, notes: list[str]) -> Iterator[tuple[int, Any]]:
    try:
        with path.open("rb") as file:
            lines = iter(lambda: file.readline(4 * PROTOCOL_LINE_BYTES), b"")
            is_transcript = False
            for number, line in enumerate(lines, 1):
                try:
                    record = json.loads(line) if line.strip() else {"type": "blank"}
                except (ValueError, RecursionError):
                    if not is_transcript:
                        raise FileError(path, number, f"is not JSON; write {_SHAPES}") from None
                    # A session that is killed, or still running, leaves half a line.
                    notes.append(f"{path}:{number}: passed over, since it is not JSON")
                    continue
                is_transcript |= isinstance(record, dict) and "sessionId" in record
                yield number, record
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from error


def _tool_uses(record: Json) -> Iterator[Json]:
    message = record.get("message") if record["type"] == "assistant" else None
    blocks = message.get("content") if isinstance(message, dict) else None
    for block in blocks if isinstance(blocks, list) else ():
        is_use = isinstance(block, dict) and block.get("type") == "tool_use"
        is_whole = is_use and isinstance(block.get("input"), dict) and "name" in block
        # A call that the model got wrong is refused before any rule is tried.
        if is_whole and (block["name"] != "Bash" or _has_command(block["input"])):
            yield block


def _call(path: Path, line: int, tool: object, tool_input: object) -> Call:
    if not isinstance(tool, str) or not isinstance(tool_input, dict):
        raise FileError(path, line, f"is no call; write {_SHAPES}")
    if tool == "Bash" and not _has_command(tool_input):
        raise FileError(path, line, f"has no command; write {_SHAPES}")
    return Call(tool, tool_input)


def _has_command(tool_input: Json) -> bool:
    return isinstance(command := tool_input.get("command"), str) and bool(command.strip())


def _completed(call: Call) -> Call:
    """A hand-written call may give only its path or URL."""
    if call.tool not in MAIN_FIELDS or (target := call.target) is None:
        return call
    if call.tool in PATH_FIELDS and not target.startswith("~"):
        target = str(Path(target).absolute())
    name, rest = MAIN_FIELDS[call.tool]
    return Call(call.tool, rest | call.input | {name: target})


def _moved(call: Call, start: object) -> Call:
    folders = {start: str(Path.cwd())} if isinstance(start, str) else {}
    return Call(call.tool, Request(*call).map_text(lambda text: with_folders(text, folders)).input)
