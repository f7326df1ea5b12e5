"""Which requests a headless, offline Claude Code can be asked."""

import posixpath

from permspec.adapters.claude_code.launch import EVERYDAY_TOOLS, LAUNCH_VARIABLES
from permspec.adapters.claude_code.powershell import why_no_powershell
from permspec.model.calls import Request

SHELL_TOOLS = ("Bash", "Monitor", "PowerShell")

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
        "Skill",
        "Task",
        "TaskStop",
        "TodoWrite",
        "WebSearch",
    }
)


def why_unsupported(request: Request) -> str | None:
    if request.interactive:
        return "needs an interactive terminal"
    if request.platform != "linux":
        return f"needs {request.platform}"
    for tool in tools_of(request):
        if tool not in _HARMLESS_TOOLS and not tool.startswith("mcp__"):
            return f"the {tool} tool cannot be asked about offline"
    if uses_powershell(request) and (reason := why_no_powershell()):
        return reason
    if unknown := request.env.keys() - LAUNCH_VARIABLES:
        return f"{min(unknown)} is not passed on"
    if not all(posixpath.isabs(path) and path.strip("/") for path in (request.cwd, request.home)):
        return "cwd and home must be absolute paths below /"
    return None


def may_be_sandboxed(request: Request) -> bool:
    """Whether Claude Code's own sandbox may be on. Only a plain `false` counts as off."""
    blocks = [held["sandbox"] for held in request.settings.values() if "sandbox" in held]
    files = (text for path, text in request.files.items() if path.endswith(".json"))
    return any('"sandbox"' in text for text in (*request.settings_text.values(), *files)) or any(
        not isinstance(block, dict) or block.get("enabled", False) is not False for block in blocks
    )


def uses_powershell(request: Request) -> bool:
    return "PowerShell" in tools_of(request)


def tools_of(request: Request) -> list[str]:
    return [request.tool, *(str(call.get("tool")) for call in request.before)]
