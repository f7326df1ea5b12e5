"""`WebFetch(domain:host)` rules."""

import re
from contextlib import suppress
from urllib.parse import unquote, urlsplit

from permspec.model.calls import DECISIONS, Decision
from permspec.reference.any_json import as_text
from permspec.reference.policy import Policy
from permspec.reference.rules import DOMAIN, Rule
from permspec.reference.session import Session
from permspec.reference.verdict import Cause, Verdict, by_rule
from permspec.reference.wildcard import WildcardIndex, matches

PREAPPROVED = frozenset({"docs.python.org"})
"""The release has more documentation hosts, but their list is not published."""

_LIKE_DOCUMENTATION = re.compile(r"(^|\.)(docs?|developers?|learn)\.|\.(dev|io|org)$")
_RESERVED = re.compile(r"(^|\.)(test|invalid|localhost|example(\.(com|org|net))?)$")
_FINAL_DOTS = re.compile(r"(?<=[^.*])\.+$")


def decide(session: Session) -> Verdict:
    host = _host(as_text(session.request.input.get("url")))
    if not host:
        return Verdict("deny", Cause.INVALID_INPUT)
    for index in session.policy.compiled(_by_list).values():
        for pattern, rule in index.matching(host):
            if _keeps_to_labels(pattern, host):
                return by_rule(rule)
    if host in PREAPPROVED:
        return Verdict("allow", Cause.PREAPPROVED)
    may_be_listed = _LIKE_DOCUMENTATION.search(host) and not _RESERVED.search(host)
    unsure = "the release preapproves some documentation hosts" if may_be_listed else None
    return Verdict("ask", Cause.MODE, unsure=unsure)


def _by_list(policy: Policy) -> dict[Decision, WildcardIndex[tuple[str, Rule]]]:
    return {
        kind: WildcardIndex(
            (pattern := _normalised(str(rule.specifier).removeprefix(DOMAIN)), (pattern, rule))
            for rule in policy.scoped("WebFetch", kind)
        )
        for kind in reversed(DECISIONS)
    }


def _host(url: str) -> str:
    """As a browser reads it: a backslash ends the host, and its name is decoded."""
    rest = url.strip().replace("\\", "/").partition(":")[2].lstrip("/")
    try:
        return _normalised(unquote(urlsplit(f"//{rest}").hostname or ""))
    except ValueError:
        return ""


def _normalised(host: str) -> str:
    if not host.isascii():
        with suppress(UnicodeError):
            host = host.encode("idna").decode()
    return _FINAL_DOTS.sub("", host.lower())


def _keeps_to_labels(pattern: str, host: str) -> bool:
    """Only a star that is the whole first label may stand for several labels."""
    wanted, labels = pattern.split("."), host.split(".")
    if wanted[0] == "*":
        labels = labels[-len(wanted) :]
    return len(labels) == len(wanted) and all(map(matches, wanted, labels))
