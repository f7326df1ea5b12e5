"""What a request needs of an engine. An engine that lacks a need skips that probe."""

from collections.abc import Iterable

from permspec.model.calls import DECISIONS, MENTION, MODES, PATH_FIELDS, SCOPES, Request

_TOOLS = ("Bash", *PATH_FIELDS, "WebFetch", "PowerShell", "Agent", "Skill")

FEATURES = {
    "start-mode": "no mode is given at launch, so `defaultMode` decides",
    "trust": "the folder is untrusted, or trust is given to other folders",
    "settings-keys": "settings hold more than the three rule lists",
    "settings-text": "a settings file is given as raw text",
    "sandbox": "settings hold a `sandbox` key",
    "hooks": "scripted hooks",
    "flags": "command-line flags, or launch variables",
    "symlinks": "symbolic links",
    "git": "the folder is in a git repository",
    "earlier-calls": "calls made earlier in the turn",
    "subagents": "a subagent makes the call",
    "history": "earlier turns: lasting approvals, switches of mode, edits of settings, restarts",
    "classifier": "the verdict of auto mode's classifier is given",
    "mods": "an installed mod decides",
    "mentions": "the user mentions a file",
    "interactive": "an interactive terminal session",
    "windows": "the host is Windows",
    "warnings": "start-up warnings are reported",
}

CAPABILITIES = (
    *(f"tool:{tool}" for tool in (*_TOOLS, "mcp", "other")),
    *(f"scope:{scope}" for scope in SCOPES),
    *(f"mode:{mode}" for mode in MODES),
    *FEATURES,
)


def tool_capability(tool: str) -> str:
    if tool.startswith("mcp__"):
        return "tool:mcp"
    return f"tool:{tool}" if tool in _TOOLS else "tool:other"


def needs(request: Request) -> frozenset[str]:
    files = request.settings.values()
    used: dict[str, object] = {
        "start-mode": request.mode in (None, "manual"),
        "trust": not request.trusted or request.trusted_dirs,
        "settings-keys": any(map(_holds_more_than_rules, files)),
        "settings-text": request.settings_text,
        "sandbox": any("sandbox" in contents for contents in files),
        "hooks": request.hooks,
        "flags": request.flags or request.env,
        "symlinks": request.links,
        "git": request.git,
        "earlier-calls": request.before,
        "subagents": request.subagent_mode,
        "history": request.history,
        "classifier": request.classifier,
        "mods": request.mod,
        "mentions": request.tool == MENTION,
        "interactive": request.interactive,
        "windows": request.platform == "windows",
        "warnings": request.report_warnings,
        f"mode:{request.mode}": request.mode in MODES,
        tool_capability(request.tool): True,
        **{f"scope:{scope}": True for scope in (*request.settings, *request.settings_text)},
    }
    return frozenset(name for name, is_used in used.items() if is_used)


def missing(request: Request, declared: Iterable[str] | None) -> list[str]:
    """The needs of a request that an engine did not declare. No list declares everything."""
    return [] if declared is None else sorted(needs(request).difference(declared))


def _holds_more_than_rules(contents: dict[str, object]) -> bool:
    permissions = contents.get("permissions")
    inner = permissions if isinstance(permissions, dict) else {}
    return bool(contents.keys() - {"permissions", "$schema"} or inner.keys() - set(DECISIONS))
