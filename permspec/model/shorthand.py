"""The short spellings of a case file, and what they stand for."""

from typing import NamedTuple

from permspec.model.calls import MENTION, Json

FORMAT_VERSION = 1

FILE_CONTENTS = "old\n"
"""What a file holds when the case gives only its path."""


class CallShorthand(NamedTuple):
    tool: str
    field: str
    rest: Json


CALLS = {
    "bash": CallShorthand("Bash", "command", {}),
    "powershell": CallShorthand("PowerShell", "command", {}),
    "read": CallShorthand("Read", "file_path", {}),
    "write": CallShorthand("Write", "file_path", {"content": "new\n"}),
    "edit": CallShorthand("Edit", "file_path", {"old_string": "old", "new_string": "new"}),
    "mention": CallShorthand(MENTION, "file_path", {}),
    "fetch": CallShorthand("WebFetch", "url", {"prompt": "Summarise."}),
}

SETUP_KEYS = (
    "mode",
    "trusted",
    "trusted_dirs",
    "cwd",
    "interactive",
    "platform",
    "settings",
    "settings_text",
    "flags",
    "env",
    "hooks",
    "mcp",
    "files",
    "links",
    "git",
    "before",
    "subagent_mode",
    "history",
    "classifier",
    "mod",
)


def in_project(path: str) -> str:
    """A relative path starts at `{project}`. Absolute, home and Windows paths stay as typed."""
    if path.startswith(("{project}", "{home}", "{outside}", "/", "~", "\\")) or path[1:2] == ":":
        return path
    return "{project}" if path == "." else f"{{project}}/{path}"


def settings_file(scope: Json) -> Json:
    """A scope of a case file as the contents of a settings file."""
    permissions = {key: value for key, value in scope.items() if key != "other"}
    return ({"permissions": permissions} if permissions else {}) | dict(scope.get("other", {}))
