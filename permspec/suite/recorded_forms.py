"""The guesses about `every_form` lines that the release has confirmed.

`python -m benchmarks.forms --write` makes the record. docs/engines.md says what it stands for.
"""

import json
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from permspec.model.calls import Answer
from permspec.model.cases import Probe
from permspec.model.versions import PINNED_RELEASE
from permspec.system.bundled import CASES_DIR

FORMAT_VERSION = 1
FORMS_FILE = CASES_DIR / "forms.jsonl"


class Guess(NamedTuple):
    form: str
    decision: str
    reason: str
    """Why the answer is unsure."""


def guess_in(probe: Probe, answer: Answer) -> Guess | None:
    """None for a sure answer, and for a probe that is no form."""
    if not probe.form_of or not answer.unsure:
        return None
    return Guess(probe.id.removeprefix(f"{probe.form_of}-"), answer.decision, answer.unsure)


@cache
def confirmed_guesses() -> frozenset[Guess]:
    _, *rows = FORMS_FILE.read_text(encoding="utf-8").splitlines()
    return frozenset(Guess(*json.loads(row)) for row in rows)


def dump_guesses(guesses: Iterable[Guess]) -> str:
    head = {"version": FORMAT_VERSION, "release": PINNED_RELEASE}
    return "".join(f"{json.dumps(row)}\n" for row in (head, *sorted(guesses)))
