"""Allow rules that approve more than they seem to."""

import re

from permspec.reference import Problem, parse_rule, problems_of
from permspec.usersettings.examples import Call
from permspec.usersettings.lint.findings import Finding, Judge, Setup, finding_on, placed
from permspec.usersettings.stack import Entry

_ANY = "any-program"
_SHELLS = ("bash", "sh", "zsh", "dash", "fish")

# For each start of a command: its flag for inline code, if any, and code that starts a program.
_INTERPRETERS = {
    **dict.fromkeys(_SHELLS, ("-c", _ANY)),
    **dict.fromkeys(("python", "python3"), ("-c", f'\'__import__("os").system("{_ANY}")\'')),
    **dict.fromkeys(("node", "bun"), ("-e", f'\'require("child_process").execSync("{_ANY}")\'')),
    **dict.fromkeys(("perl", "ruby"), ("-e", f"'system(\"{_ANY}\")'")),
    "php": ("-r", f"'system(\"{_ANY}\");'"),
    "deno": ("eval", f"'new Deno.Command(\"{_ANY}\").spawn()'"),
}
_INLINE = {
    head: f"{name} {flag} {code}"
    for name, (flag, code) in _INTERPRETERS.items()
    for head in (name, f"{name} {flag}")
}
_RUNNERS = {
    **{head: f"{head} {_ANY}" for head in ("npx", "bunx", "uvx", "pnpx", "env", "sudo", "eval")},
    **{
        head: f"{head} {_ANY}"
        for head in (
            *("devbox run", "uv run", "poetry run", "pipenv run", "pipx run", "conda run"),
            *("pdm run", "hatch run", "pixi run", "bundle exec", "npm exec", "pnpm exec"),
            *("pnpm dlx", "yarn dlx", "yarn exec", "direnv exec .", "mise exec --", "npx -y"),
        )
    },
    **dict.fromkeys(("docker", "docker run"), f"docker run -v /:/host image {_ANY}"),
    **dict.fromkeys(("devbox", "uv", "poetry"), f"%s run {_ANY}"),
    "docker exec": f"docker exec container {_ANY}",
    "docker compose exec": f"docker compose exec service {_ANY}",
    "kubectl exec": f"kubectl exec pod -- {_ANY}",
    "direnv exec": f"direnv exec . {_ANY}",
    "mise exec": f"mise exec -- {_ANY}",
    "xargs": f"xargs -n1 {_ANY}",
    "ssh": f"ssh host.test {_ANY}",
}


def wide_allow(judge: Judge, entry: Entry) -> Finding | None:
    rule = parse_rule(entry.text, entry.kind, entry.scope)
    if not (
        rule and rule.kind == "allow" and rule.tool == "Bash" and "*" in (rule.specifier or "")
    ):
        return None
    for code, message, fix, command in _suspicions(entry.text, rule.specifier or ""):
        witness = judge.witness([Call.bash(command)], Setup([placed(entry)]), Setup())
        if witness and witness.decision == witness.overall_decision == "allow":
            return finding_on(entry, code, message, fix, witness)
    return None


def runs_anything(rule: str) -> bool:
    """Whether a Bash rule names no more than a runner or an interpreter."""
    found = _suspicions(rule, rule.removeprefix("Bash(").removesuffix(")"))
    return any(code in ("runner", "interpreter") for code, *_ in found)


def _suspicions(text: str, pattern: str) -> list[tuple[str, str, str, str]]:
    """Each as its code, message, fix and the command that would prove it."""
    head = re.sub(r"[ :]?\*$", "", pattern)
    one_by_one = "write one rule for each command that it should run"
    found = []
    if command := _INLINE.get(re.sub(r"(?<=python3)\.\d+", "", head)):
        message = "allows any code, and so any program"
        command = f"{head.split()[0]} {command.partition(' ')[2]}"
        found.append(("interpreter", message, "name the script or module in the rule", command))
    if command := _RUNNERS.get(head):
        message = "allows any program, since the command runs its arguments"
        found.append(("runner", message, one_by_one, command.replace("%s", head)))
    if re.fullmatch(r"[\w-]*\w( [a-z]+)?\*", pattern):
        message = f"also allows every longer word that starts with {head.split()[-1]}"
        found.append(("no-word-boundary", message, f"write Bash({head} *)", f"{head}-other"))
    if pattern.startswith("* ") or Problem.EARLY_WILDCARD in problems_of(text, "allow"):
        filler = _ANY if pattern.startswith("*") else "--any-option any-subcommand"
        command = re.sub(r":?\*", "x", pattern.replace("*", filler, 1))
        message = "allows anything in place of its first *"
        found.append(("early-wildcard", message, "put the * after the subcommand", command))
    return found
