"""The calls that a rule's author had in mind, read off the rule's text."""

import json
import posixpath
import re
from dataclasses import replace
from typing import NamedTuple, Self

from permspec.model.calls import PATH_FIELDS, Json, Request
from permspec.reference import parse_rule

_ANY = {"Agent": "Explore"}


class Call(NamedTuple):
    tool: str
    input: Json

    @classmethod
    def bash(cls, command: str) -> Self:
        return cls("Bash", {"command": command})

    @classmethod
    def on(cls, tool: str, target: str) -> Self:
        """A whole call of a tool, from the one value that rules are about."""
        field, rest = MAIN_FIELDS[tool]
        return cls(tool, {field: target} | rest)

    def __str__(self) -> str:
        target = self.target
        if target is not None and self == self.on(self.tool, target):
            return f"{self.tool}: {target}"
        return f"{self.tool}: {json.dumps(self.input, ensure_ascii=False)}"

    def under(self, setup: Request) -> Request:
        return replace(setup, tool=self.tool, input=self.input)

    @property
    def target(self) -> str | None:
        value = self.input.get(MAIN_FIELDS[self.tool][0]) if self.tool in MAIN_FIELDS else None
        return value if isinstance(value, str) else None


MAIN_FIELDS: dict[str, tuple[str, Json]] = {
    "Bash": ("command", {}),
    "PowerShell": ("command", {}),
    "Read": ("file_path", {}),
    "Write": ("file_path", {"content": "new\n"}),
    "Edit": ("file_path", {"old_string": "old", "new_string": "new"}),
    "NotebookEdit": ("notebook_path", {"new_source": "new"}),
    "Grep": ("path", {"pattern": "x"}),
    "Glob": ("path", {"pattern": "*"}),
    "WebFetch": ("url", {"prompt": "Summarise."}),
    "WebSearch": ("query", {}),
    "Agent": ("subagent_type", {"description": "Look", "prompt": "Look around."}),
    "Skill": ("skill", {}),
}
"""For each tool, the input field that rules are about, and values for the others it needs."""


def matches(rule: str, scope: str) -> list[Call]:
    """Calls that the rule's text describes. None for the rarer tools."""
    parsed = parse_rule(rule, "allow", scope)
    tool, pattern = (parsed.tool, parsed.specifier or "*") if parsed else ("", "")
    if tool == "Bash":
        return [Call.bash(command) for command in commands_for(pattern)]
    if tool in ("Read", "Edit", "Write", "Grep", "Glob") and pattern == "*":
        # Outside, because a read inside the project needs no rule.
        return [Call.on(tool, "{outside}/x")]
    if tool in PATH_FIELDS:
        used = "Read" if tool in ("Read", "Grep", "Glob") else "Write"
        return [Call.on(used, path_for(pattern, scope))]
    if tool == "WebFetch":
        host = pattern.removeprefix("domain:")
        host = "example.test" if host == "*" else host.replace("*", "x")
        return [Call.on(tool, f"https://{host}/")] if re.fullmatch(r"[\w.-]+", host) else []
    if server := re.fullmatch(r"mcp__([\w-]+?)(?:__([\w*-]+))?", tool):
        return [Call(f"mcp__{server[1]}__{(server[2] or '*').replace('*', 'x')}", {})]
    if tool in MAIN_FIELDS:
        return [
            Call.on(tool, commands_for(pattern)[0] if pattern != "*" else _ANY.get(tool, "x x"))
        ]
    return []


def commands_for(pattern: str) -> list[str]:
    """The longest example first: a trailing wildcard also covers the bare command."""
    if pattern == "*":
        return ["frob x"]
    pattern = re.sub(r":\*$|(?<=\w)\*$", " *", re.sub(r"^\*(?=\w)", "", pattern))
    bare = [pattern.removesuffix(" *")] if pattern.count("*") == 1 else []
    commands = (re.sub(r"\*+", "x", text) for text in (pattern, *bare))
    return [command for command in dict.fromkeys(commands) if command.strip()] or ["frob x"]


def path_for(pattern: str, scope: str) -> str:
    pattern = pattern.removeprefix("!")
    source = "{home}/.claude" if scope == "user" else "{project}"
    anchors = {"//": "", "~/": "{home}", "/": source, "./": "{project}", "": "{project}"}
    prefix = next(prefix for prefix in anchors if pattern.startswith(prefix))
    rest = re.sub(r"\[(\w)[^\]]*\]", r"\1", pattern.removeprefix(prefix).replace("**/", ""))
    rest = re.sub(r"\*+|\?", "x", rest)
    return f"{anchors[prefix]}/{rest}{'x' if rest.endswith('/') or not rest else ''}"


def near_misses(call: Call) -> list[Call]:
    target = call.target
    if target is None:
        return [Call(f"{call.tool}x", {})] if call.tool.startswith("mcp__") else []
    if call.tool == "Bash":
        program, space, rest = target.partition(" ")
        misses = [f"{target} --force", f"{program}x{space}{rest}", f"/usr/bin/{target}"]
        misses += [f"{program} -v {rest}", target.rpartition(" ")[0]] if rest else []
    elif call.tool == "WebFetch":
        misses = [target.replace("://", f"://{label}") for label in ("sub.", "x")]
    elif call.tool not in PATH_FIELDS:
        misses = [f"{target}x"]
    else:
        folder, name = posixpath.split(target)
        misses = [f"{target}x", f"{folder}/sub/{name}", target.replace("}/", "}/sub/", 1)]
    return [Call.on(call.tool, miss) for miss in misses]
