"""Tiny engines whose differences are known."""

from permspec.model.calls import Answer
from permspec.model.engine import Engine
from permspec.model.errors import EngineError


class Asking:
    def evaluate(self, request):
        return {"decision": "ask"}


class LetsPipedGitThrough:
    def evaluate(self, request):
        command = request["input"].get("command", "")
        if request["mode"] == "dontAsk":
            return {"decision": "ask"}
        return {"decision": "allow" if "git" in command and " | " in command else "ask"}


class Guessing:
    def evaluate(self, request):
        answer = lets_piped_git_through.evaluate(request)
        return answer | {"unsure": "it is piped"} if answer["decision"] == "allow" else answer


class Unsupported:
    def evaluate(self, request):
        return {"decision": "unsupported"}


class Deciding(Engine):
    """Decides by a function, and counts its calls since the last restart."""

    def __init__(self, decide):
        self._decide, self.calls, self.age = decide, 0, 0

    def evaluate(self, request):
        self.calls, self.age = self.calls + 1, self.age + 1
        if (decision := self._decide(request, self.age)) == "error":
            raise EngineError("no answer")
        return Answer(decision)

    def restart(self):
        self.age = 0


asking, lets_piped_git_through, unsupported = Asking(), LetsPipedGitThrough(), Unsupported()
guessing = Guessing()
