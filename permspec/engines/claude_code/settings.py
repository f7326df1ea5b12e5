"""The settings files that Claude Code is given: in their true shape, with nothing that runs."""

import fnmatch
import json
import posixpath
import re

from permspec.engines.claude_code.prefix import Prefix
from permspec.engines.claude_code.turn import names_of
from permspec.model.calls import SCOPES, Json, Request
from permspec.model.hooks import hook_event, hook_scope
from permspec.model.settings import is_void, redacted

MANAGED_FILE = "/etc/claude-code/managed-settings.json"

_WHOLE_TOOL = re.compile(r"([^(]*)(\([\s*]*\))?\s*")
_KEY = re.compile(r"""([\w\\]+)["']?\s*:\s*[{\["'tf]""")
_PLAIN_KEYS = {"permissions", "allow", "ask", "deny", "defaultMode"}
_BROKEN_JSON = "{,}"


def settings_path(scope: str, request: Request) -> str:
    return {
        "managed": MANAGED_FILE,
        # In the working directory, so that its `/path` rules start where those of flags do.
        "cli": str(request.flags.get("settings_file", f"{request.cwd}/.permspec-cli.json")),
        "local": f"{request.git.get('root', request.cwd)}/.claude/settings.local.json",
        "project": f"{request.cwd}/.claude/settings.json",
        "user": f"{request.home}/.claude/settings.json",
    }[scope]


def absolute(path: str, request: Request) -> str:
    if path == "~" or path.startswith("~/"):
        path = request.home + path[1:]
    return posixpath.normpath(posixpath.join(request.cwd, path))


def added_directories(request: Request) -> list[str]:
    """Claude Code passes over one that is missing when it starts."""
    lists = [request.flags.get("add_dirs")] + [
        permissions.get("additionalDirectories")
        for contents in request.settings.values()
        if isinstance(permissions := contents.get("permissions"), dict)
    ]
    paths = [path for listed in lists if isinstance(listed, list) for path in listed]
    linked = tuple(request.links)
    folders = [absolute(path, request) for path in paths if isinstance(path, str)]
    return [folder for folder in folders if not folder.startswith(linked)]


def may_remove_tool(request: Request) -> bool:
    """Whether a deny rule names the call's whole tool, its MCP server, or a glob over it."""
    flagged = request.flags.get("disallowed_tools", ())
    return bool(removing_rules(request)) or any(_removes(rule, request.tool) for rule in flagged)


def removing_rules(request: Request) -> list[tuple[str, str]]:
    """The scope and text of each such rule in the settings."""
    denies = ((scope, rule) for scope, kind, rule in request.rules() if kind == "deny")
    return [(scope, rule) for scope, rule in denies if _removes(rule, request.tool)]


def _removes(rule: str, tool: str) -> bool:
    names = names_of(tool) | ({"Bash"} if tool == "Monitor" else set())
    whole = _WHOLE_TOOL.fullmatch(rule)
    return bool(whole and fnmatch.filter(names, f"{whole[1]}*"))


def inert(contents: Json, scope: str = "") -> Json:
    return redacted(contents, managed=scope == "managed")


def inert_text(text: str, scope: str = "") -> str:
    """Raw text is kept to the byte, unless it holds a key that might start something."""
    try:
        contents = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        # Some release may read what we cannot, so broken text stays only if it is plain.
        return text if set(_KEY.findall(text)) <= _PLAIN_KEYS else _BROKEN_JSON
    if isinstance(contents, dict) and (kept := inert(contents, scope)) != contents:
        return json.dumps(kept)
    return text


def scope_contents(request: Request, prefix: Prefix) -> dict[str, Json]:
    """What each scope holds, with the scripted hooks written as real ones."""
    scopes = {scope: inert(contents, scope) for scope, contents in request.settings.items()}
    for hook in request.hooks:
        _add_hook(scopes.setdefault(hook_scope(hook), {}), hook, prefix)
    return scopes


def scope_texts(request: Request, prefix: Prefix) -> dict[str, str]:
    texts = {scope: json.dumps(held) for scope, held in scope_contents(request, prefix).items()}
    texts |= {scope: inert_text(text, scope) for scope, text in request.settings_text.items()}
    return {scope: texts[scope] for scope in SCOPES if scope in texts}


def _add_hook(contents: Json, hook: Json, prefix: Prefix) -> None:
    if is_void({"hooks": contents.get("hooks")}):  # mending them would bring the file back
        return
    if not isinstance(contents.get("hooks"), dict):
        contents["hooks"] = {}
    groups = contents["hooks"].get(hook_event(hook)) or []
    contents["hooks"][hook_event(hook)] = [*groups, _hook_entry(hook, prefix)]


def _hook_entry(hook: Json, prefix: Prefix) -> Json:
    handler: Json = {"type": "command", "command": prefix.hook_command(hook)}
    if "if" in hook:
        handler["if"] = hook["if"]
    if "on_failure" in hook:
        handler["onFailure"] = hook["on_failure"]
    if hook.get("fails") == "timeout":
        handler["timeout"] = 1
    return {"matcher": hook.get("matcher", ""), "hooks": [handler]}
