"""What the host does when an engine abstains: the mode decides, as if no rule had matched."""

import posixpath
import re

from permspec.model.calls import PATH_FIELDS, WRITING_TOOLS, Decision, Request

# Only the plainest read-only commands: the scorer must stay too simple to be wrong.
_READ_ONLY = re.compile(r"(ls|lsof|pwd|echo|cat|head|tail|wc|grep)( +-?\w[\w.-]*)*")
_FREE_TOOLS = ("Agent", "Task", "Skill")


def host_decision(request: Request) -> Decision:
    if request.mode == "bypassPermissions" or _needs_no_approval(request):
        return "allow"
    return "deny" if request.mode == "dontAsk" else "ask"


def _needs_no_approval(request: Request) -> bool:
    if request.tool == "Bash":
        return bool(_READ_ONLY.fullmatch(str(request.input.get("command"))))
    if request.tool not in PATH_FIELDS:
        return request.tool in _FREE_TOOLS
    if request.tool in WRITING_TOOLS and request.mode not in ("acceptEdits", "auto"):
        return False
    target = str(request.input.get(PATH_FIELDS[request.tool], "."))
    path = posixpath.normpath(posixpath.join(request.cwd, target))
    return f"{path}/".startswith(f"{request.cwd}/")
