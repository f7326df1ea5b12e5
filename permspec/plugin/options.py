"""The suite's flags: one table for pytest's parser and for `permspec run --help`."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from permspec.model.cases import Tier
from permspec.model.engine import DEFAULT_TIMEOUT
from permspec.suite.options import DRAWS

_LONGEST_TIMEOUT = 86_400


def _path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the path is empty")
    return Path(text).expanduser()


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= _LONGEST_TIMEOUT:
        raise ArgumentTypeError(f"give seconds, above 0 and up to {_LONGEST_TIMEOUT}")
    return float(text)


def _names(text: str) -> list[str]:
    names = text.replace(",", " ").split()
    if not names:
        raise ArgumentTypeError("no name is given")
    return names


def _tiers(text: str) -> list[str]:
    for name in set(_names(text)).difference(get_args(Tier)):
        raise ArgumentTypeError(f"unknown tier {name!r}; use {', '.join(get_args(Tier))}")
    return _names(text)


def _value(metavar: str, help_text: str, **more: Any) -> dict[str, Any]:
    return {"metavar": metavar, "help": help_text, **more}


def _switch(help_text: str) -> dict[str, Any]:
    return {"action": "store_true", "help": help_text}


def _file(help_text: str) -> dict[str, Any]:
    return _value("FILE", help_text, type=_path)


OPTIONS: dict[str, dict[str, dict[str, Any]]] = {
    "Engine": {
        "--engine": _value(
            "SPEC",
            "The engine under test (default reference). `permspec run -h` ends with the SPECs.",
            default="reference",
        ),
        "--engine-timeout": _value(
            "SECONDS",
            f"How long one call may take (default {DEFAULT_TIMEOUT:g}).",
            type=_seconds,
            default=DEFAULT_TIMEOUT,
        ),
        "--capabilities": _value(
            "A,B",
            "What the engine supports, in place of what it declares.",
            type=_names,
            action="extend",
        ),
        "--hook-alone": _switch("Judge a hook with none of Claude Code's rules behind it."),
    },
    "Selection": {
        "--cases": _value(
            "PATH",
            "Run this case file or folder instead of the bundled suite. Repeatable.",
            type=_path,
            action="append",
        ),
        "--run-hooks": _switch("With --cases: start the command hooks of their settings files."),
        "--id": _value("A,B", "Only these cases and laws.", type=_names, action="extend"),
        "--area": _value("A,B", "Only these areas, such as bash.", type=_names, action="extend"),
        "--tier": _value(
            "A,B", "Only these tiers: documented, observed, limit.", type=_tiers, action="extend"
        ),
    },
    "Laws": {
        "--seed": _value("N", "Draw other random trials than the default run does.", type=int),
        "--profile": _value(
            "NAME",
            "default: every three features together; quick: every two; or nightly: the default"
            f" with a fresh seed and {DRAWS['nightly']:,} random trials, which can fail the run.",
            choices=list(DRAWS),
            default="default",
        ),
        "--counterexamples": _value(
            "DIR",
            "Where counterexamples are saved (default .permspec/counterexamples).",
            type=_path,
            default=Path(".permspec/counterexamples"),
        ),
    },
    "Gate": {
        "--baseline": _file("Accept the answers that this file records, and no others."),
        "--update-baseline": _switch("Record this run's answers, unless one got looser."),
        "--accept-looser": _switch("With --update-baseline: record looser answers too."),
        "--gate-observed": _switch("Fail on the observed tier too, as --tier observed does."),
        "--permissive-only": _switch("Do not fail on answers that are too strict."),
    },
    "Reports": {
        "--json": _file("The whole result, which `permspec report` reads."),
        "--junit": _file("JUnit XML."),
        "--markdown": _file("A summary for a CI job."),
        "--badge": _file("An SVG badge, or a shields.io endpoint if FILE ends in .json."),
    },
}


def add_options(add: Callable[..., object]) -> None:
    for section in OPTIONS.values():
        for flag, attributes in section.items():
            add(flag, **attributes)
