"""The rules and calls that are timed."""

from random import Random

from benchmarks.agreement import EVERYDAY_COMMANDS
from permspec.engines.workspace import disk_state
from permspec.model.calls import Json, Request
from permspec.suite.choice import choose
from permspec.suite.options import Options
from permspec.suite.plan import make_plan
from permspec.system.yamlfile import read_yaml

_ALLOWED = (
    *("git status", "git diff", "git log", "git add", "git commit", "git checkout", "git branch"),
    *("npm test", "npm run", "npm install", "npx tsc", "pytest", "ruff", "make", "mkdir", "jq"),
)
EVERYDAY_SETTINGS: Json = {
    "permissions": {
        "allow": [f"Bash({prefix}:*)" for prefix in _ALLOWED],
        "ask": ["Bash(git push:*)", "Bash(docker:*)"],
        "deny": [
            "Bash(sudo:*)",
            "Bash(rm -rf:*)",
            "Bash(curl:*)",
            "Read(.env)",
            "Read(secrets/**)",
        ],
    }
}

_VERBS = ("build", "test", "list", "push", "sync")
_OPERANDS = ("--all", "-v", "src/main.c", "'two words'", '"a && b"', "--depth=3")
_SEPARATORS = (" && ", " && ", " || ", "; ", " | ")


def everyday_commands() -> list[str]:
    return list(read_yaml(EVERYDAY_COMMANDS).data)


def default_run() -> list[Request]:
    choice = choose(make_plan(Options()), None, None)
    requests = (call.probe.request for call in (*choice.probes, *choice.fixed, *choice.drawn))
    return sorted(requests, key=lambda request: repr(disk_state(request)))


def settings(rules: int) -> Json:
    """Seven in ten allow. Both wildcard spellings, and exact rules."""
    lists: dict[str, list[str]] = {"allow": [], "ask": [], "deny": []}
    for number in range(rules):
        kind = "allow" if number % 10 < 7 else "ask" if number % 10 == 7 else "deny"
        ending = (":*", " *", ":*", "")[number % 4]
        lists[kind].append(f"Bash({_prefix(number)}{ending})")
    return {"permissions": lists}


def commands(count: int, rules: int) -> list[str]:
    """All distinct, of two to five parts. One part in ten is covered by no rule."""
    random = Random(0)

    def part(serial: int) -> str:
        prefix = _prefix(random.randrange(rules + rules // 9))
        return f"{prefix} {random.choice(_OPERANDS)} job{serial}"

    def command(serial: int) -> str:
        rest = (random.choice(_SEPARATORS) + part(serial) for _ in range(random.randint(1, 4)))
        return part(serial) + "".join(rest)

    return [command(serial) for serial in range(count)]


def _prefix(number: int) -> str:
    return f"tool{number // len(_VERBS)} {_VERBS[number % len(_VERBS)]}"
