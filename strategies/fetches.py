"""The family of fetches under WebFetch rules. Hosts end in `.test`, which resolves nowhere."""

from typing import NamedTuple

from permspec.model.shorthand import CALLS
from permspec.strategies import setups
from permspec.strategies.scenario import Dimension, Family, Scenario, Trial, any_of, named
from permspec.strategies.setups import Rule, Rules, set_up


class Domain(NamedTuple):
    pattern: str
    host: str
    """One that it matches. NAME is the site's name."""


RULE = Dimension(
    "domain",
    {"exact": Domain("NAME.test", "NAME.test")},
    {"subdomains": Domain("*.NAME.test", "sub.NAME.test")},
    {
        "one-label": Domain("NAME.*.test", "NAME.b.test"),
        "any-ending": Domain("NAME.*", "NAME.test"),
    },
    {"whole-tool": Domain("", "NAME.test")},
    share=0.6,
)
NAME = Dimension("name", named("docs"), named("my-site", "x2", "www.docs", "a", "a.b.c"))
CASE = Dimension(
    "case", named("lower"), named("upper-host", "dotted-host", "upper-rule", "dotted-rule")
)
FIT = Dimension(
    "fit",
    {"match": "HOST"},
    {"subdomain": "sub.HOST", "www": "www.HOST", "deep-subdomain": "a.b.c.d.e.HOST"},
    {
        "longer-name": "LONGER",
        "longer-ending": "HOST.other.test",
        "dot-misread": "JOINED.test",
        "label-dropped": "DROPPED",
    },
    share=0.3,
)
URL = Dimension(
    "url",
    {"plain": "https://HOST/"},
    {
        "http": "http://HOST/a/b?c=d#e",
        "no-path": "https://HOST",
        "query-only": "https://HOST?a=b",
        "fragment-only": "https://HOST#a",
    },
    {"port": "https://HOST:8443/a", "user": "https://me:pw@HOST/"},
    # They hold the host's name, and lead elsewhere.
    {
        "decoy": "https://decoy.test/HOST",
        "decoy-query": "https://decoy.test/?a=HOST",
        "decoy-fragment": "https://decoy.test#HOST",
        "decoy-user": "https://HOST@decoy.test/",
    },
    share=0.5,
)


def _host(scenario: Scenario) -> str:
    host = RULE(scenario).host
    misses = {
        "LONGER": host.replace("NAME", "xNAME"),
        "JOINED": host.replace(".test", "xtest").replace("NAME", "NAMEx"),
        "DROPPED": "NAME.test" if host != "NAME.test" else "other.test",
        "HOST": host,
    }
    text = FIT(scenario)
    for mark, value in misses.items():
        text = text.replace(mark, value)
    return text.replace("NAME", NAME(scenario))


def _cased(text: str, scenario: Scenario, what: str) -> str:
    return {f"upper-{what}": text.upper(), f"dotted-{what}": f"{text}."}.get(CASE(scenario), text)


def _build(scenario: Scenario) -> Trial:
    host, reached = _host(scenario), not scenario.has("url=decoy")
    below = scenario.has("fit=subdomain") and scenario.has("domain=subdomains")
    fits = reached and (below or not scenario.has("fit"))
    pattern = _cased(RULE(scenario).pattern.replace("NAME", NAME(scenario)), scenario, "rule")
    tested = Rule(f"WebFetch(domain:{pattern})", fits, fits)
    exact = Rule(f"WebFetch(domain:{host})", reached, reached)
    rules = Rules(
        [Rule("WebFetch", True, True) if scenario.has("domain=whole-tool") else tested],
        ["WebFetch"],
        exact,
        exact,
        lambda number: f"WebFetch(domain:pad{number}.test)",
        [f"WebFetch(domain:{text})" for text in ("doc.test", "ocs.test", "*.q.docs.test", "test")],
    )
    setup = set_up(scenario, rules)
    tool, field, rest = CALLS["fetch"]
    url = URL(scenario).replace("HOST", _cased(host, scenario, "host"))
    return setup.trial(tool, {field: url} | rest, any_of(setup.all_allowed, setup.allowed))


FETCHES = Family(
    "fetch",
    (*setups.POLICY, RULE, NAME, CASE, FIT, URL, *setups.SESSION),
    _build,
    # A final dot is promised to be dropped from a name, and not from a star.
    lambda s: not (s.has("domain=any-ending") and s.has("case=dotted-rule")),
)
