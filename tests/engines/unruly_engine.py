"""Misbehaves as the command tells it to. Any other command comes back as the answer's reason."""

import json
import os
import sys
import time
from pathlib import Path

HABITS = sys.argv[1:]
number, hellos = {}, 0


def say(**reply):
    print(json.dumps(reply | number), flush=True)


def twice(pause):
    say(decision="allow", reason="first")
    time.sleep(pause)
    say(decision="allow", reason="second")


def flood(stream):
    while True:
        stream.write("x" * 65536)


def with_helper():
    helper = os.spawnlp(os.P_NOWAIT, "sleep", "sleep", "600")
    with open("pids", "w") as file:  # noqa: PTH123
        file.write(f"{os.getpid()} {helper}\n")


def files_of(request):
    return {path: Path(path).read_text() for path in request["settings_files"].values()}


ACTS = {
    "crash": lambda: sys.exit("the parser broke"),
    "kill": lambda: os.kill(os.getpid(), 9),
    "hang": lambda: time.sleep(600),
    "close": lambda: (os.close(1), time.sleep(600)),
    "garbage": lambda: (print("loading..."), say(decision="allow")),
    "bytes": lambda: os.write(1, b"\xff\xfe\x00\n"),
    "list": lambda: print("[]", flush=True),
    "deep": lambda: print("[" * 100_000, flush=True),
    "maybe": lambda: say(decision="maybe"),
    "error": lambda: say(error="no parser for that"),
    "twice": lambda: print('{"decision": "allow"}\n{"decision": "allow"}', flush=True),
    "twice-signed": lambda: [say(protocol=1, decision="allow") for _ in range(2)],
    "twice-late": lambda: twice(0.2),
    "huge": lambda: flood(sys.stdout),
    "endless-stderr": lambda: flood(sys.stderr),
    "chatty": lambda: (sys.stderr.write("x" * 5_000_000), say(decision="ask")),
    "helper-hang": lambda: (with_helper(), time.sleep(600)),
    "helper-crash": lambda: (with_helper(), sys.exit(3)),
    "helper": lambda: (with_helper(), say(decision="ask")),
    "ruin": lambda: (open("ruined", "w").close(), sys.exit(3)),  # noqa: PTH123
    "hellos": lambda: say(decision="ask", reason=str(hellos)),
    "unnumbered": lambda: print('{"decision": "allow"}', flush=True),
    "files": lambda: say(decision="ask", reason=json.dumps(files_of(message))),
    "deaf": lambda: (say(decision="ask"), say(protocol=1), time.sleep(600)),
}

if "one-hello" in HABITS:
    sys.stdin.readline()
    say(protocol=1, name="unruly")
for line in sys.stdin:
    message = json.loads(line)
    if message["op"] == "hello" and "one-hello" not in HABITS:
        hellos += 1
        say(protocol=1, name="unruly", version="2", **dict.fromkeys(HABITS, True))
        continue
    number = {"id": message["id"]} if "id" in message else {}
    command = message["input"]["command"]
    if os.path.exists("ruined"):  # noqa: PTH110
        sys.exit("ruined for good")
    ACTS.get(command, lambda: say(decision="deny", reason=command))()  # noqa: B023
    if "one-answer" in HABITS:
        break
