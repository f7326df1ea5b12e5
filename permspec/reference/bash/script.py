"""What the reader makes of a command line."""

from dataclasses import dataclass, field
from typing import NamedTuple

from permspec.reference.bash.shapes import Effect, Shape
from permspec.reference.bash.tables import names

UNKNOWN = "\0"
"""Stands, in a word, for text that exists only when the command runs."""
SETTERS = names("export declare typeset local readonly")
DECLARATIONS = SETTERS | {"unset"}
_OWN_KINDS = DECLARATIONS | {"[", "[["}


class Redirect(NamedTuple):
    """A redirect to or from a file."""

    writes: bool
    target: str


@dataclass(slots=True)
class Command:
    """One simple command. Assignments or redirects alone count as one."""

    text: str = ""
    """As it was written, without the redirects that follow it."""
    argv: list[str] = field(default_factory=list)
    """The values of its words, without leading assignments."""
    words: list[str] = field(default_factory=list)
    """The same words, as they were written."""
    certain_words: list[str] = field(default_factory=list)
    """Of those, all that cannot come to nothing as the line runs, up to a bare substitution."""
    is_open_ended: bool = False
    """Whether an argument is such a substitution."""
    assignments: tuple[str, ...] = ()
    """The variables that it sets for itself, as `NAME=value`."""
    written_assignments: tuple[str, ...] = ()
    redirects: tuple[Redirect, ...] = ()
    opens_files: bool = False
    """Whether any redirect does more than merge two streams."""
    has_glob: bool = False
    around: tuple[str, ...] = ()
    """The keywords and brackets that it stands in, the outermost first."""

    @property
    def is_ordinary(self) -> bool:
        """To the release a test, a declaration or an assignment is a statement of its own kind."""
        return bool(self.words) and (bool(self.assignments) or self.words[0] not in _OWN_KINDS)


@dataclass(slots=True)
class Script:
    statements: list[Command] = field(default_factory=list)
    """All that the release finds, however deep they lie."""
    joints: set[str] = field(default_factory=set)
    """The operators, keywords and brackets that hold them together."""
    outline: list[str] = field(default_factory=list)
    """The outermost statements and the operators between them, without redirects and comments."""
    variables: dict[str, str | None] = field(default_factory=dict)
    """Those that the line sets. None stands for a value that changes as it runs."""
    shapes: dict[Shape, None] = field(default_factory=dict)
    """In the order in which they were met."""
    outer_shapes: set[Shape] = field(default_factory=set)
    """Those that stand outside all substitutions."""
    effect: Effect = Effect.NONE
    """Of all its shapes together."""

    @property
    def is_piped(self) -> bool:
        return "|" in self.joints or "|&" in self.joints

    @property
    def commands(self) -> list[Command]:
        """The statements that need an approval."""
        return [each for each in self.statements if each.argv or each.opens_files]
