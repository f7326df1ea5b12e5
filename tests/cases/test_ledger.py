import pytest

from permspec.casefile.ledger import load_ledger
from permspec.model.cases import Case
from permspec.model.errors import FileError

ENTRY = """\
version: 1
behaviours:
  bash.sample:
    statement: A sample.
    cite: permissions § Bash
"""


@pytest.fixture
def load(tmp_path):
    def run(text, cases=()):
        path = tmp_path / "ledger.yaml"
        path.write_text(text, encoding="utf-8")
        return load_ledger(path, cases)

    return run


def test_a_behaviour_gathers_the_cases_that_name_it(load):
    named = {"first": "bash.sample", "other": "bash.other", "own": None, "last": "bash.sample"}
    cases = [Case(name, (), behaviour) for name, behaviour in named.items()]
    (behaviour,) = load(ENTRY + "    file: bash.yaml", cases).values()
    assert (behaviour.id, behaviour.cases) == ("bash.sample", ("first", "last"))
    assert (behaviour.core, behaviour.excluded) == (False, None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ENTRY, ":3: .*either 'file' or 'excluded'"),
        (ENTRY + "    file: a.yaml\n    excluded: No.", ":3: .*either 'file' or 'excluded'"),
        (ENTRY + "    file: a.yaml\n    coer: true", ":7: unknown key 'coer'"),
        (ENTRY + "    file: a.yaml\n  bash.sample: {}", ":7: duplicate key"),
        (ENTRY.replace(" § Bash", "") + "    file: a.yaml", ":5: .*page § section"),
        (ENTRY.replace("1", "2") + "    file: a.yaml", ":1: .*version 1"),
    ],
)
def test_a_malformed_ledger_is_refused_with_its_line(load, text, message):
    with pytest.raises(FileError, match=message):
        load(text)
