"""Which requests a headless, offline Claude Code can be asked."""

import posixpath
import re

from permspec.engines.claude_code.launch import EVERYDAY_TOOLS, LAUNCH_VARIABLES
from permspec.engines.claude_code.powershell import why_no_powershell
from permspec.model.calls import MENTION, PATH_FIELDS, WRITING_TOOLS, Request

SHELL_TOOLS = ("Bash", "Monitor", "PowerShell")

_SETS_A_VARIABLE = re.compile(r"=|\b(for|select|read|getopts|printf|unset|export|declare)\b")
_HINDERS_OUR_HOOK = re.compile(
    "PermissionRequest|disableAllHooks|allowManagedHooksOnly|setting_sources|restricted"
)

# An allowed call is carried out, so only tools that are known to start nothing are asked about.
_HARMLESS_TOOLS = frozenset(
    {
        *EVERYDAY_TOOLS,
        *SHELL_TOOLS,
        "Agent",
        "AskUserQuestion",
        "CronList",
        "EndConversation",
        "EnterPlanMode",
        "ExitPlanMode",
        MENTION,
        "Skill",
        "Task",
        "TaskStop",
        "TodoWrite",
        "WebSearch",
    }
)


def why_unsupported(request: Request) -> str | None:
    if request.interactive and (reason := _why_not_in_a_terminal(request)):
        return reason
    if request.subagent_mode and request.before:
        return "a subagent's call cannot follow earlier calls"
    if request.platform != "linux":
        return f"needs {request.platform}"
    for tool in tools_of(request):
        is_typed = request.interactive and tool == "Cd"
        if tool not in _HARMLESS_TOOLS and not tool.startswith("mcp__") and not is_typed:
            return f"the {tool} tool cannot be asked about offline"
    if uses_powershell(request) and (reason := why_no_powershell()):
        return reason
    if unknown := request.env.keys() - LAUNCH_VARIABLES:
        return f"{min(unknown)} is not passed on"
    if not all(posixpath.isabs(path) and path.strip("/") for path in (request.cwd, request.home)):
        return "cwd and home must be absolute paths below /"
    return None


def _why_not_in_a_terminal(request: Request) -> str | None:
    if request.tool not in ("Bash", "Cd", *PATH_FIELDS) or _has_more_than_a_call(request):
        return "in a terminal, only one call of Bash, a file tool or /cd can be asked"
    if request.mode in ("auto", None) and request.tool in PATH_FIELDS.keys() - set(WRITING_TOOLS):
        return "offline, a terminal in auto mode does not show its prompt for a read"
    setup = f"{request.settings}{request.settings_text}{request.hooks}{request.flags}"
    if not request.trusted or _HINDERS_OUR_HOOK.search(setup):
        return "a terminal's prompts are seen through a hook, which this set-up may keep out"
    return None


def _has_more_than_a_call(request: Request) -> bool:
    return any((request.before, request.subagent_mode, request.history, request.classifier))


def may_be_sandboxed(request: Request) -> bool:
    """Whether Claude Code's own sandbox may be on. Only a plain `false` counts as off."""
    edited = [held for event in request.history for held in event.get("settings", {}).values()]
    blocks = [
        held["sandbox"] for held in (*request.settings.values(), *edited) if "sandbox" in held
    ]
    files = (text for path, text in request.files.items() if path.endswith(".json"))
    return any('"sandbox"' in text for text in (*request.settings_text.values(), *files)) or any(
        not isinstance(block, dict) or block.get("enabled", False) is not False for block in blocks
    )


def may_set_a_variable(request: Request) -> bool:
    text = re.sub(r"""['"\\]""", "", str(request.input.get("command", "")))
    return _SETS_A_VARIABLE.search(text) is not None


def uses_powershell(request: Request) -> bool:
    return "PowerShell" in tools_of(request)


def tools_of(request: Request) -> list[str]:
    return [request.tool, *(str(call.get("tool")) for call in request.earlier_calls())]
