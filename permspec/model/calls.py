"""A question to an engine, and its answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

Json = dict[str, Any]

Decision = Literal["allow", "ask", "deny"]
Reply = Literal["allow", "ask", "deny", "abstain", "unsupported"]

DECISIONS: tuple[Decision, ...] = get_args(Decision)
"""From the most permissive to the strictest. Also the names of the three rule lists."""

SCOPES = ("managed", "cli", "local", "project", "user")
"""From the highest rank to the lowest."""

MODES = ("default", "acceptEdits", "plan", "dontAsk", "bypassPermissions", "auto")

PATH_FIELDS = {
    "Read": "file_path",
    "Edit": "file_path",
    "Write": "file_path",
    "NotebookEdit": "notebook_path",
    "Grep": "path",
    "Glob": "path",
}
"""The input field in which each file tool names its target."""

MENTION = "Mention"
"""Stands for a tool where the user mentions a `file_path` with `@`. Allow means attached."""

WRITING_TOOLS = ("Edit", "Write", "NotebookEdit")


def strictness(decision: Decision) -> int:
    return DECISIONS.index(decision)


@dataclass(frozen=True)
class Request:
    """One tool call and all that bears on it. docs/protocol.md describes each field.

    In a case, any string may hold `{project}`, `{home}` and `{outside}`. A `Workspace` puts
    real directories in their place before an engine sees the request.
    """

    tool: str
    input: Json
    settings: Mapping[str, Json] = field(default_factory=dict)
    mode: str | None = "default"
    """None when no mode is given at launch, so that `defaultMode` decides."""
    trusted: bool = True
    cwd: str = "{project}"
    home: str = "{home}"
    settings_text: Mapping[str, str] = field(default_factory=dict)
    """A scope's file as raw text, which wins over that scope in `settings`."""
    hooks: Sequence[Json] = ()
    flags: Json = field(default_factory=dict)
    env: Mapping[str, str] = field(default_factory=dict)
    mcp: Mapping[str, Json] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    """Contents by path. A path that ends in a slash is a directory."""
    links: Mapping[str, str] = field(default_factory=dict)
    git: Json = field(default_factory=dict)
    trusted_dirs: Sequence[str] = ()
    before: Sequence[Json] = ()
    """Calls made earlier in the same turn, each a `tool` and an `input`."""
    subagent_mode: str = ""
    """If given, a subagent makes the call. Its own `permissionMode`, or `inherit` for none."""
    interactive: bool = False
    platform: str = "linux"
    report_warnings: bool = False
    history: Sequence[Json] = ()
    """What happened in earlier turns: calls, switches of mode, edits of settings, restarts."""
    classifier: str = ""
    """If given, what auto mode's classifier says of every call: `allow`, `block` or `nothing`."""
    mod: str = ""
    """If given, the decision that an installed mod gives for every call."""

    def map_text(self, change: Callable[[str], str]) -> "Request":
        """A copy with every string in it changed, however deep."""
        return Request(**{name: _map_text(value, change) for name, value in vars(self).items()})

    def earlier_calls(self) -> list[Json]:
        """Those of earlier turns, then those of this one."""
        return [*(event for event in self.history if "tool" in event), *self.before]

    def rules(self) -> Iterator[tuple[str, Decision, str]]:
        """Each rule of `settings`, as (scope, list, text)."""
        for scope, contents in self.settings.items():
            permissions = contents.get("permissions")
            for kind in DECISIONS:
                entries = permissions.get(kind) if isinstance(permissions, dict) else None
                if isinstance(entries, list):
                    yield from ((scope, kind, rule) for rule in entries if isinstance(rule, str))


def _map_text(value: Any, change: Callable[[str], str]) -> Any:
    if not value:
        return value
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {change(key): _map_text(member, change) for key, member in value.items()}
    if isinstance(value, list | tuple):
        return [_map_text(member, change) for member in value]
    return value


@dataclass(frozen=True)
class Answer:
    """What an engine says. A field that is None was not reported."""

    decision: Reply
    rule: str | None = None
    scope: str | None = None
    subcommand: str | None = None
    removed: bool | None = None
    """Whether the tool is withheld from the model altogether. The decision is then deny."""
    warnings: tuple[str, ...] | None = None
    """Start-up warnings about rules."""
    reason: str | None = None
    unsure: str | None = None
    """Why the decision is a guess. A user's own probe does not pass on one."""
    hook_decided: bool | None = None
    """From an engine that is a hook: whether it had a say in this call. Not sent on the wire."""


def unsure_text(decision: str, reason: str) -> str:
    return f"unsure: {decision} is a guess, as {reason}; ask `--engine claude-code`"
