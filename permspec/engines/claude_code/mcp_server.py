"""A stdio MCP server whose tools do nothing. It runs in the box, on the standard library alone."""

import json
import sys
from pathlib import Path
from typing import Any


def respond(request: dict[str, Any], server: dict[str, Any]) -> dict[str, Any]:
    if request["method"] == "initialize":
        return {
            "protocolVersion": request["params"]["protocolVersion"],
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "permspec", "version": "1"},
        }
    if request["method"] == "tools/list":
        forced = server.get("requires_user_interaction", [])
        tools = [
            {
                "name": name,
                "inputSchema": {"type": "object"},
                "_meta": {"anthropic/requiresUserInteraction": name in forced},
            }
            for name in dict.fromkeys([*server.get("tools", []), *forced])
        ]
        return {"tools": tools}
    if request["method"] == "tools/call":
        return {"content": [{"type": "text", "text": "Done."}]}
    return {}


def main() -> None:
    server = json.loads(Path(sys.argv[1]).read_bytes())
    for line in sys.stdin:
        request = json.loads(line)
        if "id" in request:
            reply = {"jsonrpc": "2.0", "id": request["id"], "result": respond(request, server)}
            print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
