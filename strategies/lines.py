"""Puts one command into the line that a scenario describes."""

from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from permspec.strategies import grammar
from permspec.strategies.scenario import LAYERS, Feature, Scenario
from permspec.strategies.tree import HOST, Chain, Command, Nested, Script, is_terminated

_COSTS_AN_ALLOW = (
    *("inside", "word=escape", "space=continued-line"),
    *("redirect=output-file", "redirect=given-heredoc", "redirect=comment"),
    *("padding=leading-comment", "padding=leading-redirect"),
)
_OF_ONE_COMMAND = tuple(f"inside={name}" for name in grammar.AROUND_ONE_COMMAND)
_DEEPEST_BACKTICKS = 6
"""Each level doubles the backslashes."""


class Line(NamedTuple):
    text: str
    neighbours: tuple[str, ...]
    """The programs, other than the one under test, that need a rule."""
    keeps_an_allow: bool
    """Whether the line is promised to run once all its commands are allowed."""


def line_around(command: Command, scenario: Scenario, host: str = HOST) -> Line:
    """`host` stands in for the made-up program that a nesting or a chain runs besides."""
    script: Script = dressed(command, scenario)
    itself, chained = script, False
    neighbour = grammar.NEIGHBOUR(scenario)
    for name, value in layers(scenario):
        if name == "inside":
            script = Nested(grammar.INSIDE.meaning(value), script, host)
        elif chained:
            script = Chain((Command(host), script), (grammar.SEPARATOR.meaning(value),))
        else:
            other = (neighbour.script or itself) if scenario.has("neighbour") else Command(host)
            script, chained = _chain(script, other, scenario, host), True
    text = script.render()
    before, after = grammar.PADDING(scenario).split("LINE")
    text = before + text + ("" if after == ";" and is_terminated(text) else after)
    programs = script.programs()
    if neighbour.script and not neighbour.needs_a_rule:
        programs = [name for name in programs if name not in neighbour.script.programs()]
    others = dict.fromkeys(programs)
    if programs.count(command.program) == 1 or not neighbour.script:
        del others[command.program]
    keeps = neighbour.keeps_an_allow and not scenario.has(*_COSTS_AN_ALLOW)
    return Line(
        text,
        tuple(name for name in others if name not in ("[", "export")),
        keeps and len(text) <= grammar.LONGEST_PARSED,
    )


def dressed(command: Command, scenario: Scenario) -> Command:
    """With the scenario's prefixes, redirect and white space."""
    space = grammar.SPACE(scenario)
    assignments = map(grammar.ASSIGNMENT.meaning, stack(scenario, "assignment"))
    wrappers = map(grammar.WRAPPER.meaning, stack(scenario, "wrapper"))
    prefixes = (*assignments, *(wrapper.replace(" ", space) for wrapper in wrappers))
    suffix = grammar.REDIRECT(scenario) or command.suffix
    return replace(command, prefixes=prefixes, suffix=suffix, space=space)


def stack(scenario: Scenario, dimension: str) -> list[str]:
    """The names of its assignments or wrappers, from left to right."""
    names = [value for name, value in scenario.features if name == dimension]
    return list(islice(cycle(names), max(grammar.PREFIXES(scenario), len(names))))


def extra_words(scenario: Scenario) -> list[str]:
    """In a chain, the length goes to a neighbour."""
    length = 0 if scenario.has("separator") else grammar.LENGTH(scenario)
    return [*grammar.WORD.each(scenario), *(["a" * length] if length else [])]


def is_valid_line(scenario: Scenario) -> bool:
    """Whether the features make valid bash together."""
    count = sum(feature.dimension in LAYERS for feature in scenario.features)
    if scenario.has(*_OF_ONE_COMMAND) and (
        count > 1 or scenario.has("depth", "redirect", "space=continued-line")
    ):
        return False
    if scenario.has("padding=leading-redirect") and count:
        return False
    if scenario.has("inside=backticks") and grammar.DEPTH(scenario) > _DEEPEST_BACKTICKS:
        return False
    return not (scenario.has("inside=coprocess") and scenario.has("wrapper", "assignment"))


def layers(scenario: Scenario) -> list[Feature]:
    """Its separators and nestings, the innermost first."""
    given = [feature for feature in scenario.features if feature.dimension in LAYERS]
    nestings = [layer for layer in given if layer.dimension == "inside"]
    return [*given, *islice(cycle(nestings), max(grammar.DEPTH(scenario) - len(nestings), 0))]


def _chain(script: Script, neighbour: Script, scenario: Scenario, host: str) -> Chain:
    position = grammar.POSITION(scenario)
    count = max(grammar.PARTS(scenario), 2 if position in ("first", "last") else 3)
    places = {"first": 0, "second": 1, "middle": count // 2, "second-to-last": count - 2}
    place = places.get(position, count - 1)
    # Numbered, or an engine that drops repeats would see a chain of two.
    parts: list[Script] = [Command(host, (str(number),)) for number in range(count)]
    parts[place], parts[place - 1 if place else 1] = script, neighbour
    if length := grammar.LENGTH(scenario):
        padded = Command(host, ("a" * length,))
        parts = [padded, *parts] if place else [*parts, padded]
    return Chain(tuple(parts), (grammar.SEPARATOR(scenario),) * (len(parts) - 1))
