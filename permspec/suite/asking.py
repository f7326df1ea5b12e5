"""Puts many calls to one engine, or to several copies of it side by side."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import pairwise, takewhile
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import NamedTuple, Self

from permspec.engines.asking import ask
from permspec.engines.workspace import Workspace, disk_state
from permspec.model.calls import Answer, Request
from permspec.model.engine import Engine
from permspec.model.errors import EngineError

_FIRST_BATCH, _LARGEST_BATCH = 8, 500
"""Small at first, so that a slow or hanging engine shows early."""
_LONGEST_STRETCH = 4_000


class Answered(NamedTuple):
    number: int
    asked: Request
    """With real paths."""
    answer: Answer | EngineError


class _Stretch(NamedTuple):
    """Calls, by their numbers, that one copy of the engine answers in a row."""

    batches: list[list[int]]
    afresh: bool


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
        stretches = self._stretches(requests)
        waiting = SimpleQueue[_Stretch]()
        for stretch in stretches:
            waiting.put(stretch)
        done = SimpleQueue[list[Answered] | BaseException]()
        is_over = Event()

        def answers(engine: Engine, workspace: Workspace) -> Iterator[list[Answered]]:
            for numbers in takewhile(lambda _: not is_over.is_set(), _taken(waiting, engine)):
                replies = ask(engine, workspace, [requests[number] for number in numbers])
                yield [Answered(n, *reply) for n, reply in zip(numbers, replies, strict=True)]

        def work(engine: Engine, workspace: Workspace) -> None:
            try:
                for batch in answers(engine, workspace):
                    done.put(batch)
            except BaseException as error:
                done.put(error)

        # Daemons, so that Ctrl-C need not wait for a batch.
        copies = self._copies if self._copies[1:] else []
        threads = [Thread(target=work, args=copy, daemon=True) for copy in copies]
        for thread in threads:
            thread.start()
        alone = answers(*self._copies[0])
        try:
            for _ in range(sum(len(stretch.batches) for stretch in stretches)):
                batch = done.get() if threads else next(alone)
                if isinstance(batch, BaseException):
                    raise batch
                self.calls += len(batch)
                yield batch
        except GeneratorExit:
            is_over.set()
            for thread in threads:
                thread.join()
            raise
        finally:
            is_over.set()

    def _stretches(self, requests: Sequence[Request]) -> list[_Stretch]:
        """One call can spoil a process for later ones, as when its parser crashes. So each stretch
        gets a new process, and a call has the same calls before it however many copies there are.
        """
        order = cheapest_order(requests, self.engine)
        if not self.engine.may_remember or self.calls + len(order) <= _LARGEST_BATCH:
            return [_Stretch([batch], afresh=False) for batch in _batches(order)]
        count = len(order) // _LONGEST_STRETCH + 1 + (len(order) > _LARGEST_BATCH)
        ends = (len(order) * number // count for number in range(count + 1))
        return [_Stretch(list(_batches(order[a:b])), afresh=True) for a, b in pairwise(ends)]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._folders.close()


def cheapest_order(requests: Sequence[Request], *engines: Engine) -> list[int]:
    """Their numbers. Calls that one process and one layout on disk can serve follow each other."""
    keys = [(*(e.process_key(r) for e in engines), repr(disk_state(r))) for r in requests]
    return sorted(range(len(requests)), key=keys.__getitem__)


def _taken(waiting: SimpleQueue[_Stretch], engine: Engine) -> Iterator[list[int]]:
    """The batches that fall to one copy."""
    with suppress(Empty):
        while stretch := waiting.get_nowait():
            if stretch.afresh:
                engine.restart()
            yield from stretch.batches


def _batches(order: list[int]) -> Iterator[list[int]]:
    start, size = 0, _FIRST_BATCH
    while start < len(order):
        yield order[start : start + size]
        start, size = start + size, min(2 * size, _LARGEST_BATCH)
