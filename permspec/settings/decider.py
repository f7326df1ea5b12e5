"""Decides many calls under one stack of settings, which it compiles once."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from permspec import reference
from permspec.model.calls import Request
from permspec.model.settings.hooks import Handler
from permspec.reference.session import Session
from permspec.settings.stack import Stack

if TYPE_CHECKING:
    from permspec.engines.own_hooks import OwnHooks, Ran


class Decider:
    def __init__(self, stack: Stack, setup: Request, hooks_in: Path | None = None) -> None:
        """With `hooks_in`, the settings' own hooks are started in that folder."""
        self.stack, self.setup = stack, setup
        self.policy = reference.compile_policy(setup)
        self.hooks: OwnHooks | None = None
        if hooks_in:
            # Imported here, so that a plain `check` starts quickly.
            from permspec.engines import own_hooks

            files = [(scope, file.contents) for scope, file in stack.layers]
            self.hooks = own_hooks.OwnHooks(files, hooks_in)

    def runs(self, request: Request) -> "list[Ran]":
        return self.hooks.run(request) if self.hooks else []

    def hooked(self, request: Request) -> Request:
        return self.hooks.applied(request) if self.hooks else request

    def verdict(self, request: Request) -> reference.Verdict:
        """Of a request made from `setup`, to which `hooked` was applied."""
        return reference.decide(request, None if request.flags else self.policy)

    def in_mode(self, mode: str | None) -> Request:
        return replace(self.setup, mode=mode or self.setup.mode)

    def mode(self, given: str | None) -> str:
        """The one that a session starts in."""
        return Session(self.in_mode(given), self.policy).mode

    def place_of(self, handler: Handler) -> tuple[Path, int]:
        file = self.stack.layers[handler.file].file
        return file.path, file.line_of(*handler.at)

    def hook_troubles(self) -> Iterator[str]:
        for handler, trouble in self.hooks.troubles() if self.hooks else ():
            path, line = self.place_of(handler)
            yield f"{path}:{line}: this {handler.event} hook {trouble}"
