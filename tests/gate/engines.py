"""An engine that answers as `script.json` in the current folder tells it to."""

import json
import os
import time
from pathlib import Path


class Scripted:
    def __init__(self):
        with Path("starts.log").open("a") as log:
            print(os.getpid(), file=log)
        self.script = json.loads(Path("script.json").read_text())
        self.name = self.script.get("name", "scripted")
        self.capabilities = self.script.get("capabilities")

    def evaluate(self, request):
        call = request["input"].get("command", request["tool"])
        if call.startswith("smoke"):
            return {"decision": "ask"}
        with Path("calls.log").open("a") as log:
            print(os.getpid(), file=log)
        answer = self.script["answers"].get(call, self.script.get("otherwise", "ask"))
        if answer == "raise":
            raise ValueError(self.script.get("reason", "broken"))
        if answer == "hang":
            time.sleep(60)
        return {"decision": answer, "reason": self.script.get("reason")}
