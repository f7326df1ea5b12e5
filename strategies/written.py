"""The family of calls as people write them: real programs, under rules that are given as text.

Nothing is known of their answers, so no law judges them. `permspec diff` compares engines on them.
"""

import json
import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import replace

from permspec.model.calls import DECISIONS, Json, Request
from permspec.strategies import grammar, setups
from permspec.strategies.forms import INTERPRETER, as_command, fits, handed_over
from permspec.strategies.lines import is_valid_line, line_around
from permspec.strategies.scenario import Dimension, Family, Feature, Scenario, Trial, named
from permspec.strategies.tree import HOST, Command


class Text(Dimension[str]):
    """Any text is a value."""

    def __init__(self, name: str, plain: str = "", *, stacks: bool = False) -> None:
        super().__init__(name, named(plain), stacks=stacks)

    def meaning(self, value: str) -> str:
        return value


class RuleText(Text):
    """Each value is `SCOPE LIST RULE`, and is plainer in the project's scope."""

    def group(self, value: str) -> str:
        return f"{setups.SCOPE.plain} {value.partition(' ')[2]}"


CALL = Text("call")
"""Of a tool other than Bash: its name and input, as JSON."""
PIECE = Text("piece", stacks=True)
"""The words of a command, in order."""
BESIDE = Text("beside", HOST)
RULE = RuleText("rule", stacks=True)
MODE = Text("mode", "default")
OTHER_KEYS = Dimension("other-keys", named("none"), named("kept"))
SURROUNDINGS = Dimension("surroundings", named("none"), named("named", "all"))

FORM = (*(dimension for dimension in grammar.LINE if dimension is not grammar.WORD), INTERPRETER)
_FROM_SETTINGS = "from-settings"


def written_calls(setup: Request) -> Family:
    """Its scenarios take from `setup` all but the call, the mode and the rules."""
    other_keys = {s: rest for s, file in setup.settings.items() if (rest := _without_rules(file))}

    def build(scenario: Scenario) -> Trial:
        tool, given = json.loads(CALL(scenario) or '["Bash", null]')
        given = {"command": _line(scenario)} if given is None else given
        kept = other_keys if scenario.has("other-keys") else {}
        request = Request(
            tool,
            given,
            _with_rules(kept, RULE.each(scenario)),
            None if MODE(scenario) == _FROM_SETTINGS else MODE(scenario),
            setups.TRUST(scenario),
            mcp={name: server for name, server in setup.mcp.items() if f"__{name}__" in tool},
        )
        if SURROUNDINGS(scenario) == "all":
            request = replace(request, files=setup.files, links=setup.links, mcp=setup.mcp)
        elif scenario.has("surroundings"):
            files, links = (_named_in(str(given), paths) for paths in (setup.files, setup.links))
            request = replace(request, files=files, links=links)
        return Trial(request, None, None, None)

    dimensions = (CALL, PIECE, *FORM, BESIDE, RULE, MODE, setups.TRUST, OTHER_KEYS, SURROUNDINGS)
    return Family("written", dimensions, build, _is_valid)


def setup_features(setup: Request) -> list[Feature]:
    """With these a scenario has the whole set-up."""
    return [
        *(Feature(RULE.name, " ".join(rule)) for rule in setup.rules()),
        Feature(MODE.name, setup.mode or _FROM_SETTINGS),
        Feature(setups.TRUST.name, "trusted" if setup.trusted else "untrusted"),
        Feature(OTHER_KEYS.name, "kept"),
        Feature(SURROUNDINGS.name, "all"),
    ]


def call_features(tool: str, given: Json) -> list[Feature]:
    if tool != "Bash":
        return [Feature(CALL.name, json.dumps([tool, given]))]
    command = as_command(given["command"])
    return [Feature(PIECE.name, word) for word in (command.program, *command.arguments)]


def _command(scenario: Scenario) -> Command:
    return as_command(" ".join(PIECE.each(scenario)))


def _line(scenario: Scenario) -> str:
    line = line_around(_command(scenario), scenario, BESIDE(scenario))
    return handed_over(line.text, INTERPRETER(scenario))


def _is_valid(scenario: Scenario) -> bool:
    if scenario.has(CALL.name):
        return True
    command = _command(scenario)
    return bool(command.program) and fits(command, scenario) and is_valid_line(scenario)


def _without_rules(file: Json) -> Json:
    if not isinstance(permissions := file.get("permissions"), dict):
        return file
    rest = {k: v for k, v in permissions.items() if k not in DECISIONS or not isinstance(v, list)}
    return {k: v for k, v in (file | {"permissions": rest}).items() if k != "permissions" or v}


def _with_rules(settings: Mapping[str, Json], rules: Iterable[str]) -> dict[str, Json]:
    lists: dict[str, dict[str, list[str]]] = {}
    for scope, kind, rule in (text.split(" ", 2) for text in rules):
        lists.setdefault(scope, {}).setdefault(kind, []).append(rule)
    filled = dict(settings)
    for scope, its_lists in lists.items():
        file = filled.get(scope, {})
        filled[scope] = file | {"permissions": file.get("permissions", {}) | its_lists}
    return filled


def _named_in(text: str, paths: Mapping[str, str]) -> dict[str, str]:
    return {path: value for path, value in paths.items() if posixpath.basename(path) in text}
