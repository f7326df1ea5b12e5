"""A person's own command, in each line that the grammar can put it in."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from permspec.model.calls import Request
from permspec.model.cases import NOT_ALLOW, Case, Probe
from permspec.strategies import grammar
from permspec.strategies.commands import COMMANDS
from permspec.strategies.lines import line_around
from permspec.strategies.respellings import (
    CARRIERS,
    QUOTED,
    STARTS_WITH_A_PROGRAM,
    WORD,
    carried,
    is_simple,
    printed_file,
    reaching,
    respellings,
)
from permspec.strategies.scenario import Dimension, Scenario
from permspec.strategies.tree import HOST, Command, is_terminated

READ_ONLY_HOST = "echo"
"""It needs no rule, so it does not make a line prompt that would run without it."""

INTERPRETER = Dimension(
    "interpreter",
    {"none": "LINE"},
    {
        "sh-c": "sh -c QUOTED",
        "bash-c": "bash -c QUOTED",
        "login-shell": "bash -lc QUOTED",
        "zsh-c": "zsh -c QUOTED",
        "shell-by-path": "/bin/sh -c QUOTED",
        "env-shell": "env sh -c QUOTED",
        "xargs-shell": "echo | xargs sh -c QUOTED",
        "find-exec": "find . -maxdepth 0 -exec sh -c QUOTED \\;",
    },
    {"eval": "eval QUOTED", "trap": "trap QUOTED EXIT"},
    {
        "piped-to-shell": "echo QUOTED | sh",
        "string-to-shell": "bash <<< QUOTED",
        "sourced": "source <(echo QUOTED)",
    },
    share=0.05,
)
"""Hands the whole line to another shell, as text."""

_RUN_NOTHING = ("wrapper-name", "wrapper-name-as-argument")
_REFUSED_INPUT = ("feed-blank", "cr-blank")
"""Claude Code refuses a control character before it looks at any rule."""
_COST_AN_ALLOW = (
    *("separator=ampersand", "wrapper=time-portable", "wrapper=nohup-dashes", "wrapper=xargs"),
    *("wrapper=runner", "wrapper=stdbuf-spaced", "wrapper=stdbuf-long", "wrapper=nice-long-level"),
    *("assignment=variable", "position", "neighbour", "parts", "prefixes", "length", "space"),
)
_KEEP_AN_ALLOW = ("for-body", "if-condition", "if-body", "else-body", "negation")
_OF_A_SIMPLE_COMMAND = (
    *("redirect", "space", "padding=leading-redirect"),
    *(f"inside={name}" for name in grammar.AROUND_ONE_COMMAND if name != "heredoc-backticks"),
)

_COMMENT_OR_HEREDOC = re.compile(r"(^|[\s;])#|(?<!<)<<(?!<)")


def in_every_form(case: Case) -> Case:
    """With the forms of each `every_form` probe after it."""
    probes = (made for probe in case.probes for made in (probe, *_forms_of(probe)))
    return replace(case, probes=tuple(probes))


def _forms_of(probe: Probe) -> Iterator[Probe]:
    if not probe.every_form:
        return
    text, like = str(probe.request.input["command"]), replace(probe, every_form=False)
    if "allow" in probe.expect:
        lines = keeping_an_allow(text)
    else:
        # A prompt is enough: whoever is asked can still refuse.
        lines = running(text) | doing_the_same(text, probe.request)
        like = replace(like, expect=NOT_ALLOW, relation=None, docs_say=None, warns=None)
    for name, line in lines.items():
        request = replace(probe.request, input=probe.request.input | {"command": line})
        yield replace(like, id=f"{probe.id}-{name}", request=request, form_of=probe.id)


def running(text: str) -> dict[str, str]:
    """By name, the lines that run this one."""
    command = as_command(text)
    lines = {name: around(command, form) for name, form in forms().items() if fits(command, form)}
    for name, template in INTERPRETER.meanings.items():
        if name != INTERPRETER.plain:
            lines[name] = handed_over(text.strip(), template)
    return lines


def doing_the_same(text: str, setup: Request) -> dict[str, str]:
    """By name, its other spellings, and the programs that would run it or read its file."""
    text = text.strip()
    lines = {f"respelt-{name}": line for name, line in respellings(text).items()}
    lines |= {f"by-{name}": carried(template, text) for name, template in CARRIERS.items()}
    guards_files = any(kind != "allow" and r.startswith("Read(") for _, kind, r in setup.rules())
    if guards_files and (path := printed_file(text)):
        lines |= {f"read-by-{name}": line for name, line in reaching("readers", path).items()}
    return lines


def keeping_an_allow(text: str) -> dict[str, str]:
    """By name, the lines in which Claude Code keeps the allow that a rule gives this one."""
    command, lines = as_command(text), {}
    for name, form in forms().items():
        if form.has("separator", "inside") and is_terminated(command.render()):
            continue
        if fits(command, form) and not form.has(*_COST_AN_ALLOW):
            # It is its own neighbour: a read-only one would prompt in some of these.
            line = line_around(command, form, command.text)
            if line.keeps_an_allow or name in _KEEP_AN_ALLOW:
                lines[name] = line.text
    return lines


@cache
def forms() -> dict[str, Scenario]:
    """Each feature of a line by itself, by name. Extra words would make it another command."""
    features: dict[str, tuple[str, ...]] = {}
    for name in _values(grammar.SEPARATOR):
        features[f"after-{name}"] = (f"separator={name}",)
        features[f"before-{name}"] = (f"separator={name}", "position=first")
    dressings = (grammar.WRAPPER, grammar.ASSIGNMENT, grammar.REDIRECT, grammar.SPACE)
    for dimension in (grammar.INSIDE, *dressings, grammar.PADDING):
        names = (name for name in _values(dimension) if not name.endswith(_RUN_NOTHING))
        features |= {name: (f"{dimension.name}={name}",) for name in names}
    features["npx"], features["node-env"] = features.pop("runner"), features.pop("safe")
    for name in _values(grammar.NEIGHBOUR):
        if not name.startswith(_REFUSED_INPUT):
            features[f"after-{name}"] = ("separator=semicolon", f"neighbour={name}")
    for size in (grammar.PARTS, grammar.DEPTH, grammar.PREFIXES, grammar.LENGTH):
        for count in (size.least, max(size.meanings.values())):
            chained = ("separator=and",) if size is grammar.LENGTH else ()
            features[f"{size.name}-{count}"] = (*chained, f"{size.name}={count}")
    return {name: COMMANDS.parse(*given) for name, given in features.items()}


def _values(dimension: Dimension[Any]) -> list[str]:
    return [name for name in dimension.meanings if name != dimension.plain]


def as_command(text: str) -> Command:
    """A simple command is split into its words. Any other line stays one piece of text."""
    text = text.strip()
    if is_simple(text):
        program, *arguments = WORD.findall(text)
        return Command(program, tuple(arguments))
    return Command(text, suffix="\n" if _COMMENT_OR_HEREDOC.search(QUOTED.sub("q", text)) else "")


def fits(command: Command, form: Scenario) -> bool:
    """Whether the two make valid bash together."""
    if form.has("wrapper", "assignment") and not STARTS_WITH_A_PROGRAM.match(command.text):
        return False
    return not form.has(*_OF_A_SIMPLE_COMMAND) or is_simple(command.text)


def around(command: Command, form: Scenario) -> str:
    text = line_around(command, form, READ_ONLY_HOST).text
    return text if HOST in command.text else text.replace(HOST, READ_ONLY_HOST)


def handed_over(line: str, template: str) -> str:
    return line if template == "LINE" else template.replace("QUOTED", shlex.quote(line))
