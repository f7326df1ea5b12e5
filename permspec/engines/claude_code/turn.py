"""What Claude Code said during one turn, and the decisions that follow from it."""

import re
from dataclasses import dataclass, field

from permspec.engines.claude_code.prefix import NOT_RUN
from permspec.model.calls import Answer, Json
from permspec.model.errors import EngineError, EngineUnavailableError

REFUSAL = "Refused by permspec."
REMOVED = Answer("deny", removed=True, reason="the tool is not offered to the model")

# Some refusals are missing from `permission_denials`: agent types always, paths before 2.1.269.
_DENIAL = re.compile(
    r"has been denied|denied by (your )?permission|deny rule in your permission"
    r"|Refusing to \w+ .*(symlink|symbolic link)|is a (symlink|symbolic link)|ELOOP",
    re.DOTALL,
)
_NO_CLASSIFIER = "Auto mode could not evaluate this action"  # old releases name no reason type
# A reused process remembers reading a file that has since been laid out anew.
_UNREAD = re.compile("has not been read|has been modified since read")
_EXITED = re.compile(r"Exit code \d")
_INVALID_CALL = "<tool_use_error>"
_PRINTING_TOOLS = ("Bash", "PowerShell")
_NETWORK_TOOLS = ("WebFetch", "WebSearch")


class UnreadFileError(EngineError):
    """A tool would not change a file that has not been read as it now is."""


@dataclass
class Turn:
    offered: set[str] = field(default_factory=set)
    by_subagent: set[str] = field(default_factory=set)
    """The ids of the calls that a subagent made."""
    has_a_classifier: bool = False
    """Without one, a call that is left to it counts as a prompt."""
    _prompts: dict[str, Json] = field(default_factory=dict)
    _results: dict[str, Json] = field(default_factory=dict)
    _verdicts: dict[str, Json] = field(default_factory=dict)
    _end: Json = field(default_factory=dict)

    def record(self, message: Json) -> None:
        if message["type"] == "control_request":
            self._prompts[message["request"].get("tool_use_id")] = message["request"]
        elif message["type"] == "result":
            self._end = message
        elif message["type"] == "user" and isinstance(message["message"]["content"], list):
            blocks = message["message"]["content"]
            self._results |= {b["tool_use_id"]: b for b in blocks if "tool_use_id" in b}
            if message.get("parent_tool_use_id"):
                self.by_subagent |= {b["tool_use_id"] for b in blocks if "tool_use_id" in b}
            for meta in message.get("tool_result_meta", ()):
                self._verdicts[meta["id"]] = meta.get("permission_decision", {})

    def answer(self, call: Json) -> Answer | EngineError:
        if not self.offered & names_of(call["name"]):
            return REMOVED
        if "deferred_tool_use" in self._end:
            return Answer("unsupported", reason="a hook deferred the call, which is no decision")
        if call["id"] not in self._results:
            said = self._end.get("result") or self._end.get("errors")
            return EngineError(f"Claude Code ended the turn without the call: {said!s:.300}")
        return self._read_result(call, self._results[call["id"]])

    def offered_to_save(self, call: Json) -> bool:
        """Whether the call's prompt had a "don't ask again" that goes to the local settings."""
        offers = self._prompts.get(call["id"], {}).get("permission_suggestions", ())
        return any(offer.get("destination") == "localSettings" for offer in offers)

    def _read_result(self, call: Json, result: Json) -> Answer | EngineError:
        text, verdict = _text_of(result), self._verdicts.get(call["id"], {})
        if REFUSAL in text and (prompt := self._prompts.get(call["id"])):
            reason = prompt.get("decision_reason") or prompt.get("decision_reason_type")
            return Answer("ask", removed=False, reason=reason)
        if not result.get("is_error") or (call["name"] in _PRINTING_TOOLS and _EXITED.match(text)):
            _require_not_run(call, text)
            return Answer("allow", removed=False)
        if verdict.get("reason_type") == "classifier" or _NO_CLASSIFIER in text:
            if self.has_a_classifier:
                return Answer("deny", removed=False, reason=text[:300])
            return Answer("ask", removed=False, reason="left to the auto mode classifier")
        denials = {denial["tool_use_id"] for denial in self._end.get("permission_denials", ())}
        if call["id"] in denials or verdict.get("decision") == "reject" or _DENIAL.search(text):
            return Answer("deny", removed=False, reason=text[:300])
        tool_failed = call["name"] in _NETWORK_TOOLS and _INVALID_CALL not in text
        if verdict.get("decision") == "accept" or tool_failed:
            return Answer("allow", removed=False)
        error = UnreadFileError if _UNREAD.search(text) else EngineError
        return error(f"Claude Code gave an error, not a decision: {text[:300]}")


def names_of(tool: str) -> set[str]:
    return {"Agent", "Task"} if tool in ("Agent", "Task") else {tool}


def _text_of(result: Json) -> str:
    content = result.get("content", "")
    return content if isinstance(content, str) else " ".join(b.get("text", "") for b in content)


def _require_not_run(call: Json, text: str) -> None:
    """Every allowed command is a canary of its own: its output must be the prefix's."""
    if call["name"] in _PRINTING_TOOLS and NOT_RUN not in text and "background" not in text:
        raise EngineUnavailableError(f"a probed command may have run; stopping: {text[:200]}")
