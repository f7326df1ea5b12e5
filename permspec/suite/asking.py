"""Puts many calls to one engine, or to several copies of it side by side."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple, Self

from permspec.engines.asking import ask
from permspec.engines.workspace import Workspace, disk_state
from permspec.model.calls import Answer, Request
from permspec.model.engine import Engine
from permspec.model.errors import EngineError

_FIRST_BATCH, _LARGEST_BATCH = 8, 500
"""Small at first, so that a slow or hanging engine shows early."""


class Answered(NamedTuple):
    number: int
    asked: Request
    """With real paths."""
    answer: Answer | EngineError


class Asker:
    """Each copy has folders of its own."""

    def __init__(self, engines: Sequence[Engine]) -> None:
        self.engine = engines[0]
        self._folders = ExitStack()
        self._copies = [(engine, self._folders.enter_context(Workspace())) for engine in engines]
        self.workspace = self._copies[0][1]
        self.calls = 0

    def one(self, request: Request) -> tuple[Request, Answer | EngineError]:
        self.calls += 1
        return next(ask(self.engine, self.workspace, [request]))

    def batches(self, requests: Sequence[Request]) -> Generator[list[Answered], None, None]:
        """In the order that is cheapest for the engine. Close it to ask no more."""
        waiting = SimpleQueue[list[int]]()
        for numbers in (parts := list(self._parts(requests))):
            waiting.put(numbers)
        done = SimpleQueue[list[Answered] | BaseException]()

        def answer_next(engine: Engine, workspace: Workspace) -> list[Answered]:
            numbers = waiting.get_nowait()
            replies = ask(engine, workspace, [requests[number] for number in numbers])
            return [Answered(n, *reply) for n, reply in zip(numbers, replies, strict=True)]

        def work(engine: Engine, workspace: Workspace) -> None:
            try:
                while True:
                    done.put(answer_next(engine, workspace))
            except Empty:
                return
            except BaseException as error:
                done.put(error)

        # Daemons, so that Ctrl-C need not wait for a batch.
        copies = self._copies if self._copies[1:] else []
        threads = [Thread(target=work, args=copy, daemon=True) for copy in copies]
        for thread in threads:
            thread.start()
        try:
            for _ in parts:
                batch = done.get() if threads else answer_next(*self._copies[0])
                if isinstance(batch, BaseException):
                    raise batch
                self.calls += len(batch)
                yield batch
        except GeneratorExit:
            _empty(waiting)
            for thread in threads:
                thread.join()
            raise
        finally:
            _empty(waiting)

    def _parts(self, requests: Sequence[Request]) -> Iterator[list[int]]:
        order = cheapest_order(requests, self.engine)
        start, size = 0, _FIRST_BATCH
        while start < len(order):
            yield order[start : start + size]
            start, size = start + size, min(2 * size, _LARGEST_BATCH)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._folders.close()


def cheapest_order(requests: Sequence[Request], *engines: Engine) -> list[int]:
    """Their numbers. Calls that one process and one layout on disk can serve follow each other."""
    keys = [(*(e.process_key(r) for e in engines), repr(disk_state(r))) for r in requests]
    return sorted(range(len(requests)), key=keys.__getitem__)


def _empty(waiting: SimpleQueue[list[int]]) -> None:
    with suppress(Empty):
        while True:
            waiting.get_nowait()
