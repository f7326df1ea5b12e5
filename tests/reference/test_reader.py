"""The one reader of command lines, and its table of shapes."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings

from permspec.reference.bash.guesses import MEETINGS
from permspec.reference.bash.reader import read
from permspec.reference.bash.shapes import Effect, Shape
from permspec.strategies.scripts import BYSTANDERS, commands, scripts

HOME = "/home/dev"


@pytest.mark.parametrize("shape", Shape, ids=lambda shape: shape.name)
def test_a_shape_is_found_in_its_example(shape):
    script = read(shape.example, HOME)
    assert shape in script.shapes
    assert (Effect.UNSURE in script.effect) == (Effect.UNSURE in shape.effect)


def test_a_plain_line_has_no_shape():
    script = read("frob 'a; b' && zap -v \"c | d\" 2>&1 | wibble > out.txt", HOME)
    assert not script.shapes
    assert [each.argv for each in script.commands] == [
        ["frob", "a; b"],
        ["zap", "-v", "c | d"],
        ["wibble"],
    ]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(scripts(commands()))
def test_where_it_is_sure_it_finds_each_program_that_the_line_was_built_from(built):
    script = read(built.render(), HOME)
    words = Counter(word for each in script.statements for word in each.argv)
    missed = Counter(name for name in built.programs() if name in BYSTANDERS) - words
    assert not missed or Effect.UNSURE in script.effect


@pytest.mark.parametrize(
    ("opening", "closing"), [("a $(", ")"), ('a "$(', ')"'), ('A=("$(', ')")'), ("a ${A:-$(", ")}")]
)
def test_no_depth_hides_a_program(opening, closing):
    script = read(f"{opening * 600}zap x{closing * 600}", HOME)
    assert Effect.UNSURE in script.effect
    assert ["zap", "x"] in [each.argv for each in script.statements]


def test_the_manual_lists_all_that_is_unsure():
    manual = (Path(__file__).parents[2] / "docs" / "engines.md").read_text(encoding="utf-8")
    reasons = [shape.description for shape in Shape if Effect.UNSURE in shape.effect]
    assert [why for why in (*reasons, *MEETINGS) if why[1:] not in manual] == []
