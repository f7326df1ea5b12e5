"""A scripted Messages API: the "model" makes exactly the tool calls that it is handed."""

import json
import socket
import threading
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler

from permspec.model.calls import Json

SYSTEM_PROMPT = "You are the scripted model of permspec."


@dataclass
class Script:
    """One turn: each step is a reply that holds tool calls."""

    prompt: str
    steps: list[list[Json]]
    offered: set[str] | None = None
    """The tools that Claude Code offered the model."""
    results: dict[str, Json] = field(default_factory=dict)
    """What the model was told of its calls, by their ids. Kept only if it `keeps_results`."""
    keeps_results: bool = False
    first_request: bytes = b""
    """All that the model was sent at the start of the turn."""


class ScriptedApi:
    def __init__(self, listener: socket.socket) -> None:
        self.script: Script | None = None
        self.verdict = ""
        """What the classifier says: one of `_VERDICTS`."""
        self._listener = listener
        threading.Thread(target=self._accept, daemon=True).start()

    def reply_to(self, body: bytes) -> list[Json]:
        script = self.script
        if script is None:
            return []
        # Subagents, titles and the classifier call too. Only the main loop has our system prompt.
        if SYSTEM_PROMPT.encode() not in body or script.prompt.encode() not in body:
            return []
        if script.offered is None:
            script.offered = {tool["name"] for tool in json.loads(body).get("tools", ())}
            script.first_request = body
        if script.keeps_results:
            contents = (message["content"] for message in json.loads(body)["messages"])
            blocks = (block for held in contents if isinstance(held, list) for block in held)
            script.results |= {b["tool_use_id"]: b for b in blocks if "tool_use_id" in b}
        return script.steps.pop(0) if script.steps else []

    def close(self) -> None:
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                connection, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=(connection,), daemon=True).start()

    def _serve(self, connection: socket.socket) -> None:
        with connection, suppress(OSError, ValueError):
            _Handler(connection, ("", 0), self)  # type: ignore[arg-type]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: ScriptedApi  # type: ignore[assignment]

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path.partition("?")[0] != "/v1/messages":
            self._refuse()
            return
        calls = self.server.reply_to(body)
        if b'"stream":true' in body:
            self._send(200, "text/event-stream", _stream(calls))
        else:
            text = _TEXT | {"text": _VERDICTS.get(self.server.verdict, _TEXT["text"])}
            self._send(200, "application/json", json.dumps(_message([text], "end_turn")))

    def _refuse(self) -> None:
        """WebFetch comes here as to a proxy, and gets no further."""
        self._send(418, "text/plain", "")

    do_CONNECT = do_GET = do_HEAD = _refuse  # noqa: N815

    def _send(self, status: int, content_type: str, text: str) -> None:
        payload = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *_: object) -> None:
        pass


_TEXT = {"type": "text", "text": "Done."}
_VERDICTS = {"allow": "<severity>0</severity>", "block": "<severity>100</severity>"}
"""In the form that the classifier is asked for."""
_USAGE = {"input_tokens": 1, "output_tokens": 1}


def _message(content: list[Json], stop_reason: str | None) -> Json:
    return {
        "id": f"msg_{uuid.uuid4().hex}",
        "type": "message",
        "role": "assistant",
        "model": "claude-sonnet-4-6",
        "content": content,
        "stop_reason": stop_reason,
        "usage": _USAGE,
    }


def _stream(calls: list[Json]) -> str:
    blocks: list[tuple[Json, Json]] = [
        (
            {"type": "tool_use", **call, "input": {}},
            {"type": "input_json_delta", "partial_json": json.dumps(call["input"])},
        )
        for call in calls
    ] or [(_TEXT | {"text": ""}, _TEXT | {"type": "text_delta"})]
    events: list[Json] = [{"type": "message_start", "message": _message([], None)}]
    for index, (block, delta) in enumerate(blocks):
        events += [
            {"type": "content_block_start", "index": index, "content_block": block},
            {"type": "content_block_delta", "index": index, "delta": delta},
            {"type": "content_block_stop", "index": index},
        ]
    stop = {"stop_reason": "tool_use" if calls else "end_turn"}
    events += [{"type": "message_delta", "delta": stop, "usage": _USAGE}, {"type": "message_stop"}]
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
