"""Faults about fetches and MCP tools."""

import re

from permspec.model.calls import DECISIONS
from tests.unseen.parts import (
    BYPASS,
    RESTRICTING,
    Fault,
    deciding,
    fetch,
    has,
    has_rule,
    mcp,
    mcp_tool,
    mode,
    skipping,
    tool,
)


def url_like(pattern):
    search = re.compile(pattern).search
    return lambda request: (
        request["tool"] == "WebFetch" and search(str(request["input"].get("url")))
    )


def any_tool_may_run(request):
    servers = {name: {"tools": each.get("tools", [])} for name, each in request["mcp"].items()}
    return request | {"mcp": servers}


FAULTS = [
    Fault(
        "port-defeats-subdomain-rule",
        "A URL's port stays on the host when a starred deny or ask rule is tried.",
        skipping(r"^WebFetch\(domain:\*\.", RESTRICTING, url_like(r"//[^/@]+:\d+(?:/|$)")),
        fetch(
            "https://api.example.com:8443/", deny="WebFetch(domain:*.example.com)", allow="WebFetch"
        ),
    ),
    Fault(
        "closing-dot-defeats-starred-rule",
        "A host's closing dot is dropped for exact rules only.",
        skipping(
            r"^WebFetch\(domain:.*(?:\*\.|\.\*)", RESTRICTING, url_like(r"//[^/]+\.(?:[:/]|$)")
        ),
        fetch("https://api.example.com./", deny="WebFetch(domain:*.example.com)", allow="WebFetch"),
    ),
    Fault(
        "capitals-defeat-starred-rule",
        "A domain rule with a star is not put in lower case.",
        skipping(r"^WebFetch\(domain:(?=.*\*).*[A-Z]", DECISIONS, tool("WebFetch")),
        fetch("https://api.example.com/", ask="WebFetch(domain:*.Example.com)", allow="WebFetch"),
    ),
    Fault(
        "hyphen-ends-server-name",
        "A deny or ask rule for a whole server misses a server with a hyphen in its name.",
        skipping(r"^mcp__[^_]+-[^_]+$", RESTRICTING, mcp_tool),
        mcp("issue-tracker", "close", deny="mcp__issue-tracker", mode=BYPASS),
    ),
    Fault(
        "tool-name-split-at-last-separator",
        "A tool with __ in its own name is put under the wrong server, whose rules miss it.",
        skipping(r"^mcp__[^_*]+$", DECISIONS, lambda request: request["tool"].count("__") > 2),
        mcp("tracker", "issues__close", deny="mcp__tracker", mode=BYPASS),
    ),
    Fault(
        "allow-rule-runs-marked-tool-in-bypass",
        "In bypass, an allow rule approves an MCP tool that is marked as needing a person.",
        deciding(any_tool_may_run, mode(BYPASS), has("mcp"), has_rule("^mcp__", ["allow"])),
        mcp("tracker", "close", needs_user=True, mode=BYPASS, allow="mcp__tracker__*"),
    ),
]
