import re
from collections import Counter

import bashlex
import pytest

from permspec.strategies import grammar, scripts
from permspec.strategies.tree import Chain, Command, Nested
from tests.strategies.bash import rejected
from tests.strategies.sampling import sample, smallest

TARGET = Command("zap", ("x",))
AROUND = scripts.scripts_around(scripts.commands(["zap"]))
NAMES = {"zap", *scripts.BYSTANDERS}


def drawn():
    return sample(AROUND, 1200)


def nodes(script):
    yield script
    children = {Chain: lambda: script.parts, Nested: lambda: [script.body], Command: list}
    for child in children[type(script)]():
        yield from nodes(child)


def rendered(trees):
    return [script.render() for script in trees]


def test_bash_accepts_drawn_scripts():
    assert rejected(rendered(drawn()[::4])) == {}


def test_the_syntax_check_can_fail():
    assert list(rejected(["a | ! b", "a <<E\n", "a"])) == ["a | ! b", "a <<E\n"]


class Programs(bashlex.ast.nodevisitor):
    """In each command, the first word that is no wrapper and no flag of one."""

    def __init__(self, text):
        self.found = Counter()
        for tree in bashlex.parse(text):
            self.visit(tree)

    def visitcommand(self, _, parts):
        words = (part.word for part in parts if part.kind == "word")
        self.found.update([word for word in words if word in NAMES][:1])


def bashlex_reads_it_wrongly(text):
    """It takes these for plain text, or ends them in the wrong place, and raises no error."""
    lines_in_a_substitution = re.search(r"(?s)[(`].*\n", text)
    return lines_in_a_substitution or any(
        sign in text for sign in ("<<", "${", "((", "$'", "\\`", "\"it's $(", "#")
    )


def test_bashlex_finds_the_same_subcommands():
    nestings = list(map(grammar.INSIDE.meaning, grammar.INSIDE.groups))
    alone, compared = [Nested(nesting, TARGET) for nesting in nestings], 0
    for script in [*drawn(), *alone, *(Nested(a, b) for a in nestings for b in alone)]:
        if bashlex_reads_it_wrongly(text := script.render()):
            continue
        try:
            found = Programs(text).found
        except (bashlex.errors.ParsingError, NotImplementedError):
            continue
        compared += 1
        assert found == Counter(name for name in script.programs() if name in NAMES), text
    assert compared > 200


def test_every_group_of_nestings_and_separators_is_drawn():
    found = [node for script in drawn() for node in nodes(script)]
    nestings = {grammar.INSIDE.group(n.nesting.name) for n in found if isinstance(n, Nested)}
    assert nestings == grammar.INSIDE.groups.keys()
    separators = {text for node in found for text in getattr(node, "separators", ())}
    assert separators >= set(map(grammar.SEPARATOR.meaning, grammar.SEPARATOR.groups))


def test_the_target_is_in_every_script_once():
    assert {script.programs().count("zap") for script in drawn()} == {1}


@pytest.mark.parametrize(
    ("fails", "shrunk"),
    [
        (lambda text: True, "zap"),
        (lambda text: "$(zap" in text, "frob $(zap)"),
        (lambda text: "&&" in text.partition("zap")[0], "frob && zap"),
        (lambda text: "nohup" in text.partition("zap")[0], "nohup zap"),
        (lambda text: text.partition("zap")[0].count("(") > 2, "( ( (zap)))"),
    ],
)
def test_a_failure_shrinks_to_a_short_command(fails, shrunk):
    assert smallest(AROUND, lambda script: fails(script.render())).render() == shrunk
