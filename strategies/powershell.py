"""The family of PowerShell lines. It is small, since the release needs a second for each."""

from permspec.strategies import setups
from permspec.strategies.scenario import Dimension, Family, Scenario, Trial, all_of, apart, named
from permspec.strategies.setups import Rule, Rules, set_up

RULE = Dimension("rule", {"space-star": " *"}, {"colon-star": ":*"})
CASE = Dimension("case", {"lower": "zap"}, {"capitals": "ZAP"})
SEPARATOR = Dimension(
    "separator",
    {"none": ""},
    {"semicolon": "; ", "newline": "\n"},
    {"pipe": " | "},
    {"and": " && ", "or": " || "},
    share=0.8,
)
POSITION = Dimension("position", named("last"), named("first"), implies="separator=semicolon")
MODE = Dimension("mode", named("default"), *apart(named("dontAsk", "bypassPermissions")))


def _build(scenario: Scenario) -> Trial:
    parts = ["frob y"] * scenario.has("separator") + [f"{CASE(scenario)} x"]
    line = SEPARATOR(scenario).join(parts[::-1] if scenario.has("position") else parts)
    tested, neighbour = (f"PowerShell({name}{RULE(scenario)})" for name in ("zap", "frob"))
    exact = Rule("PowerShell(zap x)", True, True)
    rules = Rules(
        [Rule(tested, True, True)],
        ["PowerShell"],
        exact,
        exact,
        lambda number: f"PowerShell(pad{number} *)",
        neighbours=[Rule(neighbour)] * scenario.has("separator"),
    )
    setup = set_up(scenario, rules)
    # An allow for each part is said to be needed. For `&&` and `||` it is not enough.
    is_enough = None if scenario.has("separator=and") else True
    by_patterns = all_of(setup.allowed, setup.neighbours_allowed, is_enough)
    return setup.trial("PowerShell", {"command": line}, setup.all_allowed or by_patterns)


POWERSHELL = Family("powershell", (setups.LIST, RULE, CASE, SEPARATOR, POSITION, MODE), _build)
