"""The command line and the environment of one Claude Code process."""

import json
import posixpath
import re
from dataclasses import replace

from permspec.engines.claude_code.api import SYSTEM_PROMPT
from permspec.engines.claude_code.prefix import Prefix
from permspec.engines.claude_code.settings import (
    inert,
    may_remove_tool,
    removing_rules,
    settings_path,
)
from permspec.model.calls import DECISIONS, MENTION, MODES, PATH_FIELDS, Json, Request

EVERYDAY_TOOLS = ("Bash", *PATH_FIELDS, "WebFetch")
"""Tools that leave nothing behind in the process. Offering no others makes each turn cheaper."""

SWITCHABLE_MODES = ("default", "acceptEdits", "dontAsk", "bypassPermissions")

LAUNCH_VARIABLES = frozenset(
    {
        "CLAUDE_CODE_DISABLE_SUBSTITUTION_RM_PROMPT",
        "CLAUDE_CODE_DISABLE_INLINE_SHELL_RM_PROMPT",
        "CLAUDE_CODE_DISABLE_MOUNTED_DRIVE_RM_PROMPT",
        "CLAUDE_CODE_EVEN_MORE_DANGEROUSLY_SKIP_PERMISSIONS",
    }
)

SUBAGENT = "permspec"

DUMMY_KEY = "sk-ant-permspec-dummy"
PAST_FIRST_RUN = {
    "hasCompletedOnboarding": True,
    "theme": "dark",
    "bypassPermissionsModeAccepted": True,
    "customApiKeyResponses": {"approved": [DUMMY_KEY[-20:]]},
}
"""The state in which a terminal opens no dialog before its first prompt."""

ADAPTER_SETTINGS = {"skipWebFetchPreflight": True, "useAutoModeDuringPlan": False}
"""Both would otherwise consult Anthropic's service."""

_LIST_FLAGS = {
    "allowed_tools": "--allowedTools",
    "disallowed_tools": "--disallowedTools",
    "add_dirs": "--add-dir",
}
_SWITCHES = {"allow_bypass": "--allow-dangerously-skip-permissions", "restricted": "--restricted"}
_STREAMS = ("-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose")
READ_AT_START = re.compile(
    r"\.claude(?!/[^/]+/.*\.txt$)|\.claude/(skills|commands|agents|plugins)"
    r"|CLAUDE\.|\.mcp\.json|/\.git/HEAD"
)
"""Paths that may configure a process. A text file in a folder below `.claude` does not."""


def is_everyday(tool: str) -> bool:
    return tool in EVERYDAY_TOOLS or tool.startswith("mcp__")


def leaves_state(tool: str) -> bool:
    """Whether an allowed call may change what the process answers next."""
    return not is_everyday(tool) and tool != "PowerShell"


def exact_launch(request: Request) -> Request:
    """The whole set-up of a request, without its call: what a fresh process starts with."""
    tool = "" if is_everyday(request.tool) else request.tool
    return replace(request, tool=tool, input={}, mcp=request.mcp or _implied_server(request.tool))


def shared_launch(request: Request) -> Request | None:
    """The part of a set-up that a running process cannot be told. None if that is all of it."""
    if request.settings_text or request.report_warnings or request.before or request.git:
        return None
    if (
        request.subagent_mode
        or request.interactive
        or (may_remove_tool(request) and not is_everyday(request.tool))
    ):
        return None
    if request.history or request.classifier or request.mod or request.tool == MENTION:
        return None
    if request.env:  # a rule that was once loaded voids an opt-out for the rest of the process
        return None
    if request.mode not in MODES:
        return None
    fixed = beyond_rules(request)
    if not all(_is_about_places(fixed[scope]) for scope in fixed.keys() & {"cli", "managed"}):
        return None  # a lock decides which rules and hooks are loaded at all
    if any(map(READ_AT_START.search, (*request.files, *request.links))):
        return None
    links = request.links if _may_name_a_link(request) else {}
    launch = replace(exact_launch(request), settings=fixed, hooks=(), files={}, links=links)
    leaves_modes_alone = all(map(_is_about_places, fixed.values())) and not request.flags
    if request.mode in SWITCHABLE_MODES and leaves_modes_alone:
        return replace(launch, mode="default", flags={"allow_bypass": True})
    return launch


def removal_trial(request: Request) -> Request:
    """A plainer request whose tool is withheld from the model if, and only if, this one's is."""
    settings = beyond_rules(request)
    for scope, rule in dict.fromkeys(removing_rules(request)):
        held = settings.setdefault(scope, {})
        held.setdefault("permissions", {}).setdefault("deny", []).append(rule)
    return replace(
        request, input={}, settings=settings, mode="default", hooks=(), files={}, links={}
    )


def beyond_rules(request: Request) -> dict[str, Json]:
    """What each scope holds besides its three rule lists."""
    scopes = {scope: _beyond_rules(held) for scope, held in sorted(request.settings.items())}
    return {scope: held for scope, held in scopes.items() if held}


def arguments(launch: Request, prefix: Prefix, *, shared: bool) -> list[str]:
    flags = launch.flags
    called = [launch.tool, *(call["tool"] for call in launch.earlier_calls())]
    called += ["Agent"] * bool(launch.subagent_mode)
    tools = flags.get("tools", [*EVERYDAY_TOOLS, *(t for t in called if t not in ("", MENTION))])
    argv = [] if launch.interactive else [*_STREAMS, "--no-session-persistence"]
    argv += ["--system-prompt", SYSTEM_PROMPT, "--tools", ",".join(tools)]
    argv += ["--settings", settings_path("cli", launch), "--strict-mcp-config"]
    if shared:
        # Saves the model's closing reply. Old releases, never shared, count each call as a turn.
        argv += ["--max-turns", "1"]
    if launch.mode is not None:
        argv += ["--permission-mode", launch.mode]
    if not flags.get("no_prompt_tool") and not launch.interactive:
        argv += ["--permission-prompt-tool", "stdio"]
    if "permission_prompts" in flags:
        argv += [f"--permission-prompts={flags['permission_prompts']}"]
    if "setting_sources" in flags:
        argv += [f"--setting-sources={','.join(flags['setting_sources'])}"]
    if launch.subagent_mode:
        argv += ["--agents", json.dumps({SUBAGENT: _subagent(launch.subagent_mode)})]
    if launch.mod:
        argv += ["--plugin-dir", prefix.mod_folder(launch.mod)]
    if launch.mcp:
        servers = {name: {"command": prefix.mcp_command(held)} for name, held in launch.mcp.items()}
        argv += ["--mcp-config", json.dumps({"mcpServers": servers})]
    # With `=`, a value that starts with a hyphen cannot become a flag.
    argv += [f"{flag}={value}" for key, flag in _LIST_FLAGS.items() for value in flags.get(key, ())]
    return argv + [flag for key, flag in _SWITCHES.items() if flags.get(key)]


def environment(launch: Request, prefix: Prefix, own_folder: str) -> dict[str, str]:
    """Built from nothing: no variable of the caller's is passed on."""
    return {
        **launch.env,
        "HOME": launch.home,
        "PATH": f"{own_folder}:/usr/bin:/bin",
        **({"TERM": "xterm-256color"} if launch.interactive else {}),
        # Otherwise the verdict is expected from Anthropic's service, within the model's reply.
        **({"CLAUDE_CODE_AUTO_MODE_SERVER": "0"} if launch.classifier else {}),
        "SHELL": "/bin/bash",
        "TMPDIR": own_folder,
        "CLAUDE_CODE_TMPDIR": own_folder,
        "ANTHROPIC_API_KEY": DUMMY_KEY,
        "CLAUDE_CODE_SHELL_PREFIX": prefix.path,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "CLAUDE_CODE_MAX_RETRIES": "0",
        "DISABLE_AUTOUPDATER": "1",
        "ENABLE_TOOL_SEARCH": "false",
        # Work on the model's context, which a scripted model has no use for.
        **({} if launch.tool == MENTION else {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1"}),
        "CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS": "1",
        "DISABLE_AUTO_COMPACT": "1",
        "DISABLE_PROMPT_CACHING": "1",
    }


def _subagent(mode: str) -> Json:
    """With our system prompt, so that the scripted model plays it too."""
    own = {} if mode == "inherit" else {"permissionMode": mode}
    return {"description": "Makes the call.", "prompt": SYSTEM_PROMPT, **own}


def _may_name_a_link(request: Request) -> bool:
    """A process resolves the start of a rule's path once, and each working directory too."""
    starts = [re.split(r"(?<!\\)[*?]", rule)[0] for _, _, rule in request.rules()]
    places = (request.cwd, request.home, request.flags, beyond_rules(request))
    text = " ".join([*starts, json.dumps(places, ensure_ascii=False)]).replace("\\", "").casefold()
    names = (posixpath.basename(link).replace("\\", "").casefold() for link in request.links)
    return any(name in text for name in names)


def _beyond_rules(contents: Json) -> Json:
    rest = inert(contents)
    if isinstance(permissions := rest.get("permissions"), dict):
        rest["permissions"] = {
            key: value
            for key, value in permissions.items()
            if not (key in DECISIONS and isinstance(value, list))
        }
    return {key: value for key, value in rest.items() if value != {}}


def _is_about_places(contents: Json) -> bool:
    """Whether it only adds directories and sets up the sandbox."""
    permissions = contents.get("permissions", {})
    return (
        contents.keys() <= {"permissions", "sandbox"}
        and isinstance(permissions, dict)
        and permissions.keys() <= {"additionalDirectories"}
    )


def _implied_server(tool: str) -> dict[str, Json]:
    server, _, name = tool.removeprefix("mcp__").rpartition("__")
    return {server: {"tools": [name]}} if tool.startswith("mcp__") and server else {}
