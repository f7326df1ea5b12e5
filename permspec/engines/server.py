"""The engine's side of the protocol, for any `Engine`."""

import json
from collections.abc import Iterator
from typing import BinaryIO

from permspec.model.calls import Answer, Json
from permspec.model.capabilities import missing
from permspec.model.engine import Engine
from permspec.model.errors import EngineError, EngineUnavailableError, PermspecError, ProtocolError
from permspec.model.limits import MIB, PROTOCOL_LINE_BYTES
from permspec.model.wire import PROTOCOL_VERSION, answer_to_wire, request_from_wire


def serve(engine: Engine, requests: BinaryIO, replies: BinaryIO) -> None:
    """One reply for each line that is not blank, until the input ends or the engine is lost."""
    for line in _lines(requests):
        number: Json = {}
        try:
            message = _parse(line)
            number = {"id": message["id"]} if "id" in message else {}
            _write(replies, _reply(engine, message) | number)
        except PermspecError as error:
            _write(replies, {"error": str(error)} | number)
            if isinstance(error, EngineUnavailableError):
                raise


def _lines(stream: BinaryIO) -> Iterator[bytes | None]:
    """None stands for a line past the limit, which is never held in memory whole."""
    while line := stream.readline(PROTOCOL_LINE_BYTES + 1):
        if len(line) > PROTOCOL_LINE_BYTES and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = stream.readline(MIB)
            yield None
        elif not line.isspace():
            yield line


def _parse(line: bytes | None) -> Json:
    if line is None:
        raise ProtocolError(f"the line is longer than {PROTOCOL_LINE_BYTES // MIB} MiB")
    try:
        message = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise ProtocolError(f"the line is not JSON: {error}") from error
    if not isinstance(message, dict):
        raise ProtocolError("a message must be a JSON object")
    return message


def _reply(engine: Engine, message: Json) -> Json:
    if message.get("op") == "hello":
        return _hello(engine)
    if message.get("op") != "evaluate":
        raise ProtocolError(f"'op' must be hello or evaluate, not {message.get('op')!r:.80}")
    request = request_from_wire(message)
    if lacks := missing(request, engine.capabilities):
        return answer_to_wire(Answer("unsupported", reason=f"needs {', '.join(lacks)}"))
    try:
        return answer_to_wire(engine.evaluate(request))
    except PermspecError:
        raise
    except Exception as error:
        # A client may send what no case holds. That costs one call, not the server.
        raise EngineError(f"{type(error).__name__}: {error!s:.500}") from error


def _hello(engine: Engine) -> Json:
    hello: Json = {"protocol": PROTOCOL_VERSION, "name": engine.name, "version": engine.version}
    if engine.capabilities is not None:
        hello["capabilities"] = sorted(engine.capabilities)
    return hello | {"pipelined": True}


def _write(stream: BinaryIO, reply: Json) -> None:
    stream.write(f"{json.dumps(reply)}\n".encode())
    stream.flush()
