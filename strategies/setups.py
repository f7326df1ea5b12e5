"""The dimensions around any call: its rules, their scopes, the mode, hooks and the like."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from permspec.model.calls import DECISIONS, MODES, Decision, Json, Request
from permspec.strategies.scenario import (
    Dimension,
    Scenario,
    Size,
    Trial,
    any_of,
    apart,
    named,
)

SCOPES = ("project", "user", "local", "cli", "managed")
"""The most familiar first."""

ADDED_FOLDER = "{outside}"


class Rule(NamedTuple):
    text: str
    restricts: bool | None = False
    """Whether it matches the call as a deny or an ask."""
    allows: bool | None = False


class Rules(NamedTuple):
    """What a family offers for one call."""

    tested: Sequence[Rule]
    whole_tool: Sequence[str]
    """Spellings of an allow for every call of the tool."""
    narrower: Rule
    exact: Rule
    filler: Callable[[int], str]
    """Distinct rules for the same tool, which match nothing."""
    look_alikes: Sequence[str] = ()
    """Rules that come close to the call, and miss it."""
    neighbours: Sequence[Rule] = ()
    """Those for the other commands in the line."""


class Hooks(NamedTuple):
    says: Decision | Literal["deny a prompt"] | None
    hooks: Sequence[Json]
    """In a matcher, TOOL is the tool's name and PART is that without its first letter."""


_ALLOWING: Json = {"decision": "allow"}
_BLOCKING: Json = {"exit": 2}


def _matching(says: Decision | None, matcher: str) -> Hooks:
    return Hooks(says, [{"decision": "deny", "matcher": matcher}])


def _on_a_prompt(matcher: str) -> list[Json]:
    return [{"decision": "deny", "matcher": matcher, "event": "PermissionRequest"}]


LIST = Dimension("list", named("deny"), *apart(named("ask", "allow", "none")), share=0.65)
SCOPE = Dimension("scope", named(SCOPES[0]), *apart(named(*SCOPES[1:])), share=0.6)
MODE = Dimension("mode", named(MODES[0]), *apart(named(*MODES[1:])), share=0.6)
TRUST = Dimension("trust", {"trusted": True}, {"untrusted": False}, share=0.2)

OTHERS: Dimension[Sequence[str]] = Dimension(
    "others",
    # Enough is allowed for a missed rule to show.
    {"enough": ()},
    {"nothing": ()},
    {"all": ("allow all",), "all-respelt": ("allow all-respelt", "allow neighbours")},
    {
        "same": ("allow tested", "allow neighbours"),
        "same-and-narrower": ("allow tested", "allow narrower", "allow neighbours"),
        "neighbours": ("allow neighbours",),
    },
    {
        "narrower": ("allow narrower", "allow neighbours"),
        "exact": ("allow exact", "allow neighbours"),
    },
    {
        "same-asked": ("ask tested", "allow all"),
        "narrower-asked": ("ask narrower", "allow all"),
        "exact-asked": ("ask exact",),
        "neighbours-asked": ("ask neighbours",),
    },
    share=0.35,
)
OTHER_SCOPE = Dimension(
    "other-scope", named("same"), *apart(named(*SCOPES[1:], SCOPES[0])), share=0.35
)

COMPANY = Dimension(
    "company",
    named("alone"),
    named("look-alikes-before", "look-alikes-after", "twice", "thrice"),
    named("in-two-scopes", "in-every-scope", "full-scopes", "empty-lists"),
    share=0.15,
)
RULE_COUNT = Size("rules", (2, 3, 12, 24, 70, 130), (300, 2_500))
OTHER_RULES = Dimension(
    "other-rules",
    named("before"),
    named("after", "around", "in-the-allow-list", "in-the-other-list"),
    share=0.06,
    implies="rules=12",
)

HOOK = Dimension(
    "hook",
    {"none": Hooks(None, ())},
    {"allow": Hooks("allow", [_ALLOWING])},
    {
        "exit-2": Hooks("deny", [_BLOCKING]),
        "exit-2-with-an-allow": Hooks("deny", [_BLOCKING | _ALLOWING]),
        "exit-2-with-bad-output": Hooks("deny", [_BLOCKING | {"stdout": "{not json"}]),
        "exit-2-after-an-allow": Hooks("deny", [_ALLOWING, _BLOCKING]),
        "exit-2-before-an-allow": Hooks("deny", [_BLOCKING, _ALLOWING]),
        "exit-2-last": Hooks("deny", [{"exit": 0}, _ALLOWING, {"exit": 1}, _BLOCKING]),
        "deny": Hooks("deny", [{"decision": "deny"}]),
        "ask": Hooks("ask", [{"decision": "ask"}]),
        "matcher-name": _matching("deny", "TOOL"),
        "matcher-list": _matching("deny", "Agent|TOOL"),
        "matcher-commas": _matching("deny", "Agent, TOOL"),
        "matcher-pattern": _matching("deny", "PART$|^Agent"),
        "matcher-star": _matching("deny", "*"),
        "matcher-empty": _matching("deny", ""),
        "matcher-on-a-prompt": Hooks("deny a prompt", _on_a_prompt("Agent|TOOL")),
    },
    {
        "silent": Hooks(None, [{"exit": 0}]),
        "exit-1": Hooks(None, [{"exit": 1}]),
        "matcher-other-name": _matching(None, "Agent"),
        "matcher-part-of-the-name": _matching(None, "PART"),
        "matcher-list-of-parts": _matching(None, "Agent|PART"),
        "matcher-other-pattern": _matching(None, "^PART"),
        "matcher-other-on-a-prompt": Hooks(None, _on_a_prompt("Agent")),
    },
    share=0.25,
)

_THREE_FOLDERS = ("{home}/my docs", "{home}/deep/er", ADDED_FOLDER)
ADDED: Dimension[Sequence[str]] = Dimension(
    "added",
    {"none": ()},
    {"by-settings": (ADDED_FOLDER,), "third-by-settings": _THREE_FOLDERS},
    {"by-flag": (ADDED_FOLDER,), "third-by-flag": _THREE_FOLDERS},
    share=0.2,
)
SANDBOX: Dimension[bool | None] = Dimension(
    "sandbox", {"off": None}, {"on": False}, {"auto-allow": True}, share=0.15
)

POLICY = (LIST, OTHERS, OTHER_SCOPE, COMPANY, RULE_COUNT, OTHER_RULES)
SESSION = (SCOPE, MODE, TRUST, HOOK, ADDED, SANDBOX)


@dataclass(frozen=True)
class Setup:
    scenario: Scenario
    settings: dict[str, Json]
    denied: bool | None = False
    asked: bool | None = False
    allowed: bool | None = False
    """Whether a pattern allows the call under test."""
    all_allowed: bool = False
    neighbours_allowed: bool = False

    def trial(self, tool: str, given: Json, approved: bool | None, **more: Any) -> Trial:
        scenario, settings = self.scenario, dict(self.settings)
        folders, flags = list(ADDED(scenario)), {}
        if scenario.has("added=by-flag"):
            flags = {"add_dirs": folders}
        elif folders:
            file = settings.get(scope := _beside(scenario), {})
            permissions = file.get("permissions", {}) | {"additionalDirectories": folders}
            settings[scope] = file | {"permissions": permissions}
        if (auto_allows := SANDBOX(scenario)) is not None:
            sandbox = {"enabled": True, "autoAllowBashIfSandboxed": auto_allows}
            settings["user"] = settings.get("user", {}) | {"sandbox": sandbox}
        if folders[1:]:
            more["files"] = {f"{folder}/": "" for folder in folders[:-1]} | more.get("files", {})
        says, scripted = HOOK(scenario)
        hooks = tuple(_aimed(hook, tool, scenario) for hook in scripted)
        request = Request(
            tool, given, settings, MODE(scenario), TRUST(scenario), hooks=hooks, flags=flags, **more
        )
        return Trial(request, self.denied, self.asked, approved, says)


def grants(scenario: Scenario, scope: str) -> bool:
    """The project's shared file grants nothing until the folder is trusted."""
    return TRUST(scenario) or scope != "project"


def adds_the_folder(scenario: Scenario) -> bool:
    by_settings = scenario.has("added=by-settings") and grants(scenario, _beside(scenario))
    return by_settings or scenario.has("added=by-flag")


def set_up(scenario: Scenario, rules: Rules) -> Setup:
    placed = [*_tested(scenario, rules), *_others(scenario, rules)]
    settings: dict[str, Json] = {}
    if scenario.has("company=empty-lists"):
        settings = {scope: {"permissions": {kind: [] for kind in DECISIONS}} for scope in SCOPES}
    facts: dict[str, set[bool | None]] = {kind: set() for kind in DECISIONS}
    granted: set[str] = set()
    for scope, kind, rule in placed:
        lists = settings.setdefault(scope, {"permissions": {}})["permissions"]
        lists.setdefault(kind, []).append(rule.text)
        if kind != "allow":
            facts[kind].add(rule.restricts)
        elif grants(scenario, scope):
            facts[kind].add(rule.allows)
            granted.add(rule.text)
    return Setup(
        scenario,
        settings,
        denied=any_of(*facts["deny"]),
        asked=any_of(*facts["ask"]),
        allowed=any_of(*facts["allow"]),
        all_allowed=not granted.isdisjoint(rules.whole_tool),
        neighbours_allowed=granted.issuperset(rule.text for rule in rules.neighbours),
    )


Placed = tuple[str, str, Rule]


def _tested(scenario: Scenario, rules: Rules) -> Iterator[Placed]:
    """The rule under test, and its company."""
    scope, kind, company = SCOPE(scenario), LIST(scenario), COMPANY(scenario)
    tested = list(rules.tested) * {"none": 0}.get(kind, {"twice": 2, "thrice": 3}.get(company, 1))
    kind = "allow" if kind == "none" else kind
    filler = [Rule(rules.filler(n)) for n in range(RULE_COUNT(scenario) - 1)]
    alike = list(map(Rule, rules.look_alikes))
    where = OTHER_RULES(scenario)
    if where.startswith("in-"):
        other = "allow" if where == "in-the-allow-list" else {"deny": "ask"}.get(kind, "deny")
        yield from ((scope, other, rule) for rule in filler)
        filler = []
    cut = {"after": 0, "around": len(filler) // 2}.get(where, len(filler))
    before = alike if company == "look-alikes-before" else []
    after = alike[::-1] if company == "look-alikes-after" else []
    yield from ((scope, kind, r) for r in (*filler[:cut], *before, *tested, *after, *filler[cut:]))
    rest = [other for other in SCOPES if other != scope]
    for other in {"in-two-scopes": rest[:1], "in-every-scope": rest}.get(company, ()):
        yield from ((other, kind, rule) for rule in tested)
    if company == "full-scopes":
        places = ((other, its_kind) for other in SCOPES for its_kind in DECISIONS)
        yield from ((*place, Rule(rules.filler(n))) for n, place in enumerate(places, 9_000))


def _others(scenario: Scenario, rules: Rules) -> Iterator[Placed]:
    scope, kind, entries = _beside(scenario), LIST(scenario), OTHERS(scenario)
    if not scenario.has("others"):
        if kind in ("allow", "none"):
            entries = ("allow neighbours",)
        elif kind == "ask" or MODE(scenario) == "dontAsk" or scenario.has("other-scope"):
            # Auto mode suspends a broad allow, and keeps the narrow ones.
            narrow = ("allow tested", "allow neighbours") if MODE(scenario) == "auto" else ()
            entries = ("allow all", *narrow)
    offered = {
        "all": [Rule(rules.whole_tool[0])],
        "all-respelt": [Rule(rules.whole_tool[-1])],
        "tested": rules.tested,
        "narrower": [rules.narrower],
        "exact": [rules.exact],
        "neighbours": rules.neighbours,
    }
    for entry in entries:
        its_kind, which = entry.split()
        yield from ((scope, its_kind, rule) for rule in offered[which])


def _beside(scenario: Scenario) -> str:
    """The scope of all that is not under test. Unless told otherwise, one whose grants count."""
    if scenario.has("other-scope"):
        return OTHER_SCOPE(scenario)
    return SCOPE(scenario) if grants(scenario, SCOPE(scenario)) else "user"


def _aimed(hook: Json, tool: str, scenario: Scenario) -> Json:
    if "matcher" in hook:
        hook = hook | {"matcher": hook["matcher"].replace("TOOL", tool).replace("PART", tool[1:])}
    return hook | {"scope": OTHER_SCOPE(scenario)} if scenario.has("other-scope") else hook
