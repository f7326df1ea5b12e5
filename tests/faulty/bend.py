"""Ways to bend the reference engine. Each takes an optional `when`, a test of the request."""

import json
import re
from functools import lru_cache

from permspec.engines.reference import ReferenceEngine
from permspec.model.calls import Request
from permspec.model.wire import answer_to_wire, request_from_wire

LISTS = ("allow", "ask", "deny")


class Faulty:
    def __init__(self, decide):
        self.evaluate = decide


@lru_cache(maxsize=50_000)
def _answer(message):
    return answer_to_wire(ReferenceEngine().evaluate(request_from_wire(json.loads(message))))


def reference(request):
    """Cached, because most faults leave most requests as they are."""
    return _answer(json.dumps(request))


def right(request, last=[None, None]):  # noqa: B006 - hundreds of engines get one request in turn
    if request is not last[0]:
        last[:] = request, reference(request)
    return last[1]


def always(request):
    return True


def command(request):
    return str(request["input"].get("command", "")) if request["tool"] == "Bash" else ""


def in_mode(mode):
    return lambda request: request["mode"] == mode


def saying(pattern):
    return lambda request: re.search(pattern, command(request))


def rules(request):
    """Each rule as (scope, list, text)."""
    return list(Request("", {}, request["settings"]).rules())


def both(*tests):
    return lambda request: all(test(request) for test in tests)


def calling(*tools):
    return lambda request: request["tool"].startswith(tools)


def holding(kind, scope=None):
    return lambda request: any(rule_in(kind, scope)(*rule) for rule in rules(request))


def more_rules_than(count):
    return lambda request: len(rules(request)) > count


def only_allows(request):
    return all(kind == "allow" for _, kind, _ in rules(request))


def with_input(request, **fields):
    return request | {"input": request["input"] | fields}


def with_rules(request, triples):
    settings = {
        scope: contents | {"permissions": _without_lists(contents.get("permissions", {}))}
        for scope, contents in request["settings"].items()
    }
    for scope, kind, text in triples:
        lists = settings.setdefault(scope, {"permissions": {}})["permissions"]
        lists.setdefault(kind, []).append(text)
    return request | {"settings": settings}


def _without_lists(permissions):
    return {key: value for key, value in permissions.items() if key not in LISTS}


def bending(change, when=always, only=LISTS):
    """Decides a changed request, where the right answer is among `only`."""

    def decide(request):
        bends = right(request)["decision"] in only and when(request)
        bent = change(request) if bends else request
        return right(request) if bent == request else reference(bent)

    return Faulty(decide)


def answering(wrong, instead_of, when):
    def decide(request):
        bends = right(request)["decision"] == instead_of and when(request)
        return {"decision": wrong} if bends else right(request)

    return Faulty(decide)


def rereading(change, when=always, only=LISTS):
    """Reads the command as `change(command)`."""
    return bending(
        lambda request: with_input(request, command=change(command(request))),
        lambda request: command(request) and when(request),
        only,
    )


def misreading(pattern, replacement, when=always, only=LISTS):
    return rereading(lambda text: re.sub(pattern, replacement, text), when, only)


def rewriting_rules(change, when=always):
    """Loads `change(rules)`."""

    def rewritten(request):
        changed = list(change(before := rules(request)))
        return request if changed == before else with_rules(request, changed)

    return bending(rewritten, when)


def dropping(unwanted, when=always):
    """Does not load the rules for which `unwanted(scope, list, text)`."""
    return rewriting_rules(lambda loaded: [rule for rule in loaded if not unwanted(*rule)], when)


def ignoring(kind, when):
    return dropping(lambda _, its_kind, __: its_kind == kind, when)


def respelling(pattern, replacement, kinds=LISTS, when=always):
    """Misreads the text of rules."""
    compiled = re.compile(pattern)
    return rewriting_rules(
        lambda loaded: [
            (scope, kind, compiled.sub(replacement, text) if kind in kinds else text)
            for scope, kind, text in loaded
        ],
        when,
    )


def overriding(winner, loser, when=always):
    """Where rules of both kinds match, `winner` wins. Each is a test of (scope, list, text)."""

    def decide(request):
        loaded = rules(request)
        winning = [rule for rule in loaded if winner(*rule)]
        if winning and any(loser(*rule) for rule in loaded) and when(request):
            alone = reference(with_rules(request, winning) | {"mode": "default"})
            if alone.get("rule") in [text for _, _, text in winning]:
                return reference(with_rules(request, [r for r in loaded if not loser(*r)]))
        return right(request)

    return Faulty(decide)


def rule_in(kind, scope=None):
    return lambda its_scope, its_kind, _: its_kind == kind and scope in (None, its_scope)
