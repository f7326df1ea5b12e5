"""The process of a `python:` engine: loads the object, and speaks the protocol for it."""

import json
import os
import runpy
import sys
import traceback
from contextlib import AbstractContextManager, chdir, nullcontext
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any, BinaryIO

from permspec.engines.declared import read_capabilities
from permspec.model.calls import Json
from permspec.model.errors import PermspecError, ProtocolError
from permspec.model.wire import PROTOCOL_VERSION, answer_from_wire, answer_to_wire


def main() -> None:
    module, _, attribute = sys.argv[1].partition(":")
    sys.argv[:] = [module]
    requests, replies = _take_standard_streams()
    sys.stdout = sys.stderr
    try:
        engine = _load(module, attribute)
        hello = _hello(engine, attribute)
    except PermspecError as error:
        engine, hello = None, {"error": str(error)}
    except (Exception, SystemExit) as error:
        engine, hello = None, {"error": describe(error)}
    for line in requests:
        message = json.loads(line)
        reply = hello if message["op"] == "hello" else _reply(engine, message)
        replies.write(f"{json.dumps(reply)}\n".encode())
        replies.flush()


def describe(error: BaseException) -> str:
    """What was raised, and where in the engine's own code."""
    if isinstance(error, SystemExit):
        return f"the engine called sys.exit({error.code!r:.200})"
    text = f"{type(error).__name__}: {error!s:.400}"
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = Path(frame.filename)
    if place.parent == Path(__file__).parent or frame.filename.startswith("<"):
        return text
    return f"{text} ({place.name}:{frame.lineno})"


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Whatever the engine or its children print goes to stderr, and they have nothing to read."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return streams


def _load(module: str, attribute: str) -> Any:
    source = getattr(_import(module), attribute)
    engine = source() if isinstance(source, type) else source
    if not callable(getattr(engine, "evaluate", None)):
        raise PermspecError(f"{attribute} has no method evaluate(request)")
    return engine


def _import(module: str) -> object:
    """Import a module, or a file such as `tools/adapter.py`, from the user's current folder."""
    folder = Path.cwd()
    path = folder / Path(module).expanduser()
    if is_path := module.endswith(".py") or "/" in module:
        folder, module = path.parent, path.stem
    sys.path.insert(0, str(folder))
    if is_path and module in sys.modules:  # it may be another file of that name
        return SimpleNamespace(**runpy.run_path(str(path), run_name=module))
    return import_module(module)


def _hello(engine: Any, attribute: str) -> Json:
    version = getattr(engine, "version", None)
    capabilities = read_capabilities(getattr(engine, "capabilities", None))
    return {
        "protocol": PROTOCOL_VERSION,
        "name": str(getattr(engine, "name", attribute)),
        "version": "" if version is None else str(version),
        "capabilities": None if capabilities is None else sorted(capabilities),
        "pipelined": True,
        "settings_on_disk": bool(getattr(engine, "settings_on_disk", False)),
    }


def _reply(engine: Any, request: Json) -> Json:
    number = request.pop("id")
    try:
        with _in_project(request) if "settings_files" in request else nullcontext():
            reply = answer_to_wire(answer_from_wire(engine.evaluate(request)))
    except ProtocolError as error:
        reply = {"error": str(error)}
    except (Exception, SystemExit) as error:
        reply = {"error": describe(error)}
    return reply | {"id": number}


def _in_project(request: Json) -> AbstractContextManager[None]:
    """An engine that looks for settings files must find the request's, and not the user's own."""
    os.environ.pop("CLAUDE_CONFIG_DIR", None)
    home, cwd = request["home"], request["cwd"]
    os.environ.update(HOME=home, USERPROFILE=home, PWD=cwd, CLAUDE_PROJECT_DIR=cwd)
    return chdir(cwd)
