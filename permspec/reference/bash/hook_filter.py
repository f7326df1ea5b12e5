"""A hook's `if: Bash(...)`, which errs on the side of running the hook."""

from permspec.reference.bash.patterns import CommandRules
from permspec.reference.bash.reader import read
from permspec.reference.bash.shapes import Effect, Shape
from permspec.reference.bash.spellings import as_read, as_written
from permspec.reference.rules import Rule

_HIDE_A_NAME = (Shape.BROKEN, Shape.UNCLOSED, Shape.OVERLONG, Shape.GROUP)


def may_match(specifier: str, line: str) -> bool:
    rules = CommandRules([Rule(specifier, "deny", "", "Bash", specifier)])
    script = read(line, "~")
    if Effect.NO_VALUES not in script.effect:
        return any(rules.match(as_read(command, by_path=False)) for command in script.commands)
    # What an expansion hides can change a command's arguments, but not a name spelt out.
    return (
        " " in specifier.removesuffix(" *")
        or any(shape in script.shapes for shape in _HIDE_A_NAME)
        or any(set("$`") & set("".join(each.words[:1])) for each in script.statements)
        or any(rules.match(as_written(each, by_path=False)) for each in script.statements)
    )
