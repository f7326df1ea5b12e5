"""Running without bubblewrap: paths move into the scratch folder, and a few calls are skipped."""

import os
import posixpath
import re
from pathlib import Path

from permspec.engines.claude_code.mirror import target_of
from permspec.engines.claude_code.settings import MANAGED_FILE
from permspec.engines.claude_code.support import SHELL_TOOLS, may_be_sandboxed, tools_of
from permspec.model.calls import MENTION, PATH_FIELDS, Request
from permspec.model.errors import EngineUnavailableError
from permspec.model.hooks import hook_scope, hook_stdout

_MANAGED_FOLDERS = (Path(MANAGED_FILE).parent, Path("/Library/Application Support/ClaudeCode"))


def require_no_managed_settings() -> None:
    for folder in _MANAGED_FOLDERS:
        if any(folder.glob("managed-*")):
            raise EngineUnavailableError(
                f"the managed settings in {folder} would change the answers; "
                "only bubblewrap can hide them, so run this in a Linux container"
            )


def is_root() -> bool:
    return os.geteuid() == 0


def what_needs_a_box(request: Request) -> str | None:
    """The canary vouches for shell commands, but not for what Claude Code does itself."""
    if "managed" in (*request.settings, *request.settings_text, *map(hook_scope, request.hooks)):
        return "the managed settings file"
    if may_be_sandboxed(request) and set(SHELL_TOOLS) & set(tools_of(request)):
        return "a command in Claude Code's own sandbox"
    if request.interactive:
        return "a terminal session"
    if request.tool == MENTION or any("settings" in event for event in request.history):
        return "a mention, or an edit of settings"
    if "PowerShell" in tools_of(request):
        return "PowerShell"
    if is_root() and (request.mode == "bypassPermissions" or request.flags.get("allow_bypass")):
        return "bypass mode as root"
    places = [target_of(request), request.flags.get("settings_file")]
    places += [posixpath.join(posixpath.dirname(at), to) for at, to in request.links.items()]
    inside = _roots(request)
    leaves = any(not inside.match(posixpath.normpath(place)) for place in places if place)
    redirected = request.tool in PATH_FIELDS and any(
        "updatedInput" in hook_stdout(hook) for hook in request.hooks
    )
    if leaves or redirected or any(call["tool"] in PATH_FIELDS for call in request.earlier_calls()):
        return "a path outside the scratch folder"
    return None


def relocated(request: Request, mirror: Path) -> Request:
    roots = _roots(request)
    return request.map_text(lambda text: roots.sub(lambda found: f"{mirror}{found[0]}", text))


def _roots(request: Request) -> re.Pattern[str]:
    shared = posixpath.commonpath([request.cwd, request.home])
    roots = [request.cwd, request.home] if shared == "/" else [shared]
    return re.compile(f"(?:{'|'.join(map(re.escape, roots))})(?![\\w.-])")
