"""What the shell reader makes of a command line."""

from dataclasses import dataclass, field
from typing import NamedTuple

UNKNOWN = "\0"
"""Stands, in a word, for text that exists only when the command runs."""


class UnreadableError(Exception):
    """The line holds syntax whose effect cannot be worked out beforehand."""


class Redirect(NamedTuple):
    """A redirect to or from a file."""

    writes: bool
    target: str


@dataclass(slots=True)
class Command:
    """One simple command."""

    text: str
    """As it was written, without the redirects that follow it."""
    argv: list[str]
    """Its words after quote removal, without leading assignments."""
    redirects: tuple[Redirect, ...] = ()
    assignments: tuple[str, ...] = ()
    """The variables that it sets for itself, as `NAME=value`."""
    has_glob: bool = False


@dataclass(slots=True)
class Script:
    commands: list[Command] = field(default_factory=list)
    joints: set[str] = field(default_factory=set)
    """The operators, keywords and brackets that hold the commands together."""
    variables: dict[str, str | None] = field(default_factory=dict)
    """Those that the line sets. None stands for a value that changes as it runs."""
    is_doubtful: bool = False
    """Its commands are known, but not well enough for a wildcard rule to approve them."""
    is_opaque: bool = False
    """The release gives up on reading it, though the grammar does not. That is doubtful too."""
    repaired: str | None = None
    """The line that was read in place of a broken one."""
