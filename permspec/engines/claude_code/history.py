"""A call that comes after earlier turns, a classifier's verdict, or a mention. One process each."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace

from permspec.engines.claude_code.install import Program
from permspec.engines.claude_code.prefix import RELOAD_HOOK
from permspec.engines.claude_code.process import START_SECONDS
from permspec.engines.claude_code.session import Session
from permspec.engines.claude_code.settings import absolute, settings_path
from permspec.model.calls import MENTION, Answer, Json, Request
from permspec.model.errors import EngineError, EngineTimeoutError

_RELOAD_SECONDS = 1.5
"""From our hook's note, which comes before the edit is taken on."""

_SAVE_SECONDS = 15
"""Waited in full only if an approval is never saved, as under a managed lock."""


def has_a_history(request: Request) -> bool:
    return bool(request.history or request.classifier or request.tool == MENTION)


class LongSession(Session):
    def __init__(
        self, program: Program, launch: Request, *, shared: bool, in_box: bool, timeout: float
    ) -> None:
        if any("settings" in event for event in launch.history):
            launch = replace(launch, hooks=(*launch.hooks, RELOAD_HOOK))
        super().__init__(program, launch, shared=shared, in_box=in_box, timeout=timeout)
        self._setup = self.as_seen(launch)

    def decide(self, requests: Sequence[Request]) -> list[Answer | EngineError]:
        (request,) = requests
        self.spent = True
        self._process.connect().verdict = request.classifier
        for event in self._setup.history:
            self._live_through(event)
        if request.tool == MENTION:
            return [self._mention(str(request.input.get("file_path")))]
        return super().decide(requests)

    def _live_through(self, event: Json) -> None:
        if "tool" in event:
            self._earlier_call(event)
        elif "mode" in event:
            self.conversation.wish_for_mode(event["mode"])
        elif "settings" in event:
            self._edit_settings(event["settings"])
        else:
            self.restart(self._setup)
            self._process.connect().verdict = self._setup.classifier

    def _earlier_call(self, event: Json) -> None:
        request, talk = (
            replace(self._setup, tool=event["tool"], input=event["input"]),
            self.conversation,
        )
        for_good = event.get("answer") == "always"
        call = talk.call(request.tool, self.mirror.stand_in(request), for_good=for_good)
        reads = self._read_before_writing(request)
        approved = [*reads, *[call] * (event.get("answer") != "refused")]
        unsaved = self._local_settings()
        turn = talk.play([[*reads, call]], approved, await_hooks=False)
        if isinstance(answer := turn.answer(call), EngineError):
            raise answer
        if for_good and turn.offered_to_save(call):
            self._await_saving(unsaved)

    def _await_saving(self, unsaved: str) -> None:
        """A turn can end before its approval is on disk, and a restart would then lose it."""
        deadline = time.monotonic() + _SAVE_SECONDS
        while self._local_settings() in (unsaved, "") and time.monotonic() < deadline:
            time.sleep(0.01)

    def _local_settings(self) -> str:
        file = self.mirror.locate(settings_path("local", self._setup))
        return file.read_text("utf-8", "replace") if file.exists() else ""

    def _edit_settings(self, scopes: Json) -> None:
        """Claude Code is told nothing: it has to notice by itself."""
        self.conversation.play([], [], await_hooks=False)  # by now it watches the files
        self._setup = replace(self._setup, settings={**self._setup.settings, **scopes})
        note, deadline = self.prefix.note_of(RELOAD_HOOK), time.monotonic() + START_SECONDS
        note.unlink(missing_ok=True)
        while not note.exists():
            if time.monotonic() > deadline:
                raise EngineTimeoutError("Claude Code did not notice the edit of its settings")
            self._texts = {
                scope: text for scope, text in self._texts.items() if scope not in scopes
            }
            self._lay_out(self._setup)
            time.sleep(2 * _RELOAD_SECONDS)
        time.sleep(_RELOAD_SECONDS)

    def _mention(self, path: str) -> Answer:
        contents = secrets.token_hex(16)
        self.mirror.write(absolute(path, self._setup), contents)
        return Answer("allow" if self.conversation.attaches(path, contents) else "deny")
