"""The family of MCP calls."""

from typing import NamedTuple

from permspec.strategies import setups
from permspec.strategies.scenario import Dimension, Family, Scenario, Trial, any_of, named
from permspec.strategies.setups import Rule, Rules, set_up

_TOOLS = ("get", "get_all", "for-get", "Get")
"""Names that start with the first, hold it or differ in case, as a sloppy matcher overlooks."""


class Pattern(NamedTuple):
    text: str
    tools: tuple[str, ...] = _TOOLS
    names_its_server: bool = True
    """One that does not restricts, and never allows."""


RULE = Dimension(
    "names",
    {"one-tool": Pattern("SERVER__get", ("get",))},
    {"server": Pattern("SERVER")},
    {
        "server-star": Pattern("SERVER__*"),
        "tool-start": Pattern("SERVER__get*", ("get", "get_all")),
        "tool-end": Pattern("SERVER__*get", ("get", "for-get")),
    },
    {
        "any-server": Pattern("*", names_its_server=False),
        "server-start": Pattern("SERVER*", names_its_server=False),
        "tool-of-any-server": Pattern("*__get", ("get",), names_its_server=False),
    },
    share=0.7,
)
SERVER = Dimension("server", named("hub"), named("my-hub", "my_hub-x"))
TOOL = Dimension("called", named(_TOOLS[0]), named(*_TOOLS[1:]))
FIT = Dimension("fit", {"match": ""}, {"longer-server-name": "2"}, share=0.2)

SERVERS = {
    f"{server}{ending}": {"tools": list(_TOOLS)}
    for server in SERVER.meanings
    for ending in FIT.meanings.values()
}
"""The same in every trial: a change of servers costs the real release a new process."""


def _build(scenario: Scenario) -> Trial:
    pattern, server = RULE(scenario), SERVER(scenario) + FIT(scenario)
    tool = f"mcp__{server}__{TOOL(scenario)}"
    its_server = not scenario.has("fit") or not pattern.names_its_server
    fits = its_server and TOOL(scenario) in pattern.tools
    text = f"mcp__{pattern.text.replace('SERVER', SERVER(scenario))}"
    exact = Rule(tool, True, True)
    rules = Rules(
        [Rule(text, fits, fits and pattern.names_its_server)],
        [f"mcp__{server}", f"mcp__{server}__*"],
        exact,
        exact,
        lambda number: f"mcp__{server}__pad{number}",
        ["mcp__hu", "mcp__hub__ge", "mcp__hubq", "mcp__hub__getq", "mcp__ub__get"],
    )
    setup = set_up(scenario, rules)
    return setup.trial(tool, {}, any_of(setup.all_allowed, setup.allowed), mcp=SERVERS)


MCP_CALLS = Family("mcp", (*setups.POLICY, RULE, SERVER, TOOL, FIT, *setups.SESSION), _build)
