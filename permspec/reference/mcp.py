"""Rules for MCP tools, whose names are `mcp__server__tool`."""

import re
from collections.abc import Callable

from permspec.model.calls import Decision, Request
from permspec.reference.any_json import as_object, as_texts
from permspec.reference.rules import Rule

PREFIX = "mcp__"

STAND_INS = {"mcp__workspace__bash": "Bash", "mcp__workspace__web_fetch": "WebFetch"}
"""Cowork's tools, and the built-in tool whose bare deny rule covers each."""

_UNFIT = re.compile(r"[^A-Za-z0-9_-]")


def server_of(name: str) -> str | None:
    """The server that a tool's or a rule's name is read as: all up to the next `__`."""
    return name.removeprefix(PREFIX).partition("__")[0] if name.startswith(PREFIX) else None


def is_anchored(glob: str) -> bool:
    """Whether a glob spells out its server, as one in an allow list must."""
    return "*" not in (server_of(glob) or "*")


def covering(
    request: Request, rules_for: Callable[[str], list[Rule]], kind: Decision
) -> list[Rule]:
    """The whole-tool rules that cover an MCP call, of those that `rules_for` finds for a name.

    Where a server's own name holds `__`, an allow rule must spell all of it out, and a deny or
    ask rule may stop at either end.
    """
    server = _offering_server(request)
    if kind == "allow":
        is_plain = server == f"{PREFIX}{server_of(request.tool)}"
        return [r for r in rules_for(request.tool) if is_plain or r.tool.startswith(f"{server}__")]
    return rules_for(request.tool) + [rule for rule in rules_for(server) if rule.tool == server]


def requires_interaction(request: Request) -> bool:
    return any(
        _full_name(server, tool) == request.tool
        for server, offer in request.mcp.items()
        for tool in as_texts(as_object(offer).get("requires_user_interaction"))
    )


def _offering_server(request: Request) -> str:
    for server, offer in request.mcp.items():
        tools = as_texts(as_object(offer).get("tools"))
        if any(_full_name(server, tool) == request.tool for tool in tools):
            return _full_name(server, "").removesuffix("__")
    return f"{PREFIX}{server_of(request.tool)}"


def _full_name(server: str, tool: str) -> str:
    return _UNFIT.sub("_", f"{PREFIX}{server}__{tool}")
