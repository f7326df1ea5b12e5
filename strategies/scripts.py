"""Strategies for shell trees. The programs are made up, so no engine has an opinion of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from hypothesis import strategies as st

from permspec.strategies import grammar
from permspec.strategies.scenario import Dimension, Meaning
from permspec.strategies.tree import HOST, Chain, Command, Nested, Nesting, Script

BYSTANDERS = (HOST, "blip", "task")
"""The programs that stand around the one under test."""


def _pieces(dimension: Dimension[Meaning], *but: str) -> st.SearchStrategy[Meaning]:
    values = (v for group in dimension.groups.values() for v in group)
    kept = (v for v in values if v not in but and dimension.group(v) not in but)
    return st.sampled_from(list(map(dimension.meaning, kept)))


words = st.just("x") | _pieces(grammar.WORD)
separators = _pieces(grammar.SEPARATOR)
nestings = _pieces(grammar.INSIDE, *grammar.AROUND_ONE_COMMAND)
wrappers = _pieces(grammar.WRAPPER, "runner")
assignments = _pieces(grammar.ASSIGNMENT)


def commands(programs: Sequence[str] = BYSTANDERS) -> st.SearchStrategy[Command]:
    """Simple commands, bare or with assignments, stacked wrappers, redirects and odd spacing."""
    stacks = st.tuples(st.lists(assignments, max_size=2), st.lists(wrappers, max_size=3))
    bare = st.builds(Command, st.sampled_from(programs), st.lists(words, max_size=3).map(tuple))
    return bare | st.builds(
        replace,
        bare,
        prefixes=stacks.map(lambda stack: (*stack[0], *stack[1])),
        suffix=st.just("") | _pieces(grammar.REDIRECT),
        space=st.just(" ") | _pieces(grammar.SPACE),
    )


def scripts(leaves: st.SearchStrategy[Command]) -> st.SearchStrategy[Script]:
    def extend(inner: st.SearchStrategy[Script]) -> st.SearchStrategy[Script]:
        pairs = st.builds(Chain, st.tuples(inner, inner), st.tuples(separators))
        return st.builds(Nested, nestings, inner) | pairs

    return st.recursive(leaves, extend, max_leaves=4)


def scripts_around(targets: st.SearchStrategy[Script]) -> st.SearchStrategy[Script]:
    """A target somewhere among bystanders. Shrinking drops the layers around it one by one."""
    layers = nestings | st.tuples(st.booleans(), separators, scripts(commands()))
    return st.builds(_surround, targets, st.lists(layers, max_size=6))


def _surround(target: Script, layers: list[Nesting | tuple[bool, str, Script]]) -> Script:
    def add(script: Script, layer: Nesting | tuple[bool, str, Script]) -> Script:
        if isinstance(layer, Nesting):
            return Nested(layer, script)
        leads, separator, neighbour = layer
        return Chain((script, neighbour) if leads else (neighbour, script), (separator,))

    return reduce(add, layers, target)
