"""What the faults are built from: conditions, changes to a request, engines and witnesses.

Conditions and changes put up with malformed settings, since a crash would pass for a catch.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from permspec.model.calls import DECISIONS, Answer, Json, Request
from tests.unseen.engine import FaultyEngine, reference

RESTRICTING = ("ask", "deny")
WRITERS = ("Edit", "Write", "NotebookEdit")
SEARCHERS = ("Grep", "Glob")
WRAPPER = r"\b(?:timeout \d+|time|nice|nohup|command|stdbuf -\w+)"
READ_BLOCK = "blockReadsOutsideWorkingDirectories"
WRITE_BLOCK = "blockWritesOutsideWorkingDirectories"
BYPASS = "bypassPermissions"
EMPTY_NOTEBOOK = '{"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}'


class Fault(NamedTuple):
    name: str
    description: str
    decide: Callable[[Json], Answer]
    witness: Request

    def engine(self):
        return FaultyEngine(self.name, self.decide)


# Ways to decide


def deciding(change, *conditions):
    """Decides `change(request)` where all the conditions hold."""

    def decide(request):
        bends = all(holds(request) for holds in conditions)
        return reference(change(request) if bends else request)

    return decide


def answering(wrong, instead_of, *conditions):
    def decide(request):
        answer = reference(request)
        bends = answer.decision == instead_of and all(holds(request) for holds in conditions)
        return replace(answer, decision=wrong) if bends else answer

    return decide


def misreading(pattern, replacement, *conditions):
    return deciding(reread(pattern, replacement), says(pattern), *conditions)


def hiding(pattern, replacement, *conditions, kinds=RESTRICTING):
    """Bash rules of these kinds see the changed command, and all else sees the true one."""

    def change(request):
        restricting = {text for _, kind, text in rules(request) if kind in kinds}
        if reference(reread(pattern, replacement)(request)).rule in restricting:
            return request
        return without_rules(r"^Bash\(", kinds)(request)

    return deciding(change, says(pattern), by_rule(r"^Bash\("), decided(*kinds), *conditions)


def skipping(pattern, kinds, *conditions, scopes=None):
    """Does not consult the rules that fit the pattern."""
    change = without_rules(pattern, kinds, scopes)
    return deciding(change, *conditions, has_rule(pattern, kinds, scopes))


def respelling(pattern, replacement, kinds, *conditions, scopes=None):
    change = respell(pattern, replacement, kinds, scopes)
    return deciding(change, *conditions, has_rule(pattern, kinds, scopes))


# Conditions


def says(pattern):
    search = re.compile(pattern).search
    return lambda request: search(command(request))


def tool(*names):
    return lambda request: request["tool"] in names


def mcp_tool(request):
    return request["tool"].startswith("mcp__")


def mode(*names):
    return lambda request: request["mode"] in names


def has(field):
    return lambda request: request.get(field)


def flag(name):
    return lambda request: request.get("flags", {}).get(name)


def untrusted(request):
    return not request["trusted"]


def decided(*decisions):
    return lambda request: reference(request).decision in decisions


def by_rule(pattern):
    search = re.compile(pattern).search
    return lambda request: search(reference(request).rule or "")


def by_no_rule(request):
    return not reference(request).rule


def has_rule(pattern, kinds=DECISIONS, scopes=None):
    search = re.compile(pattern).search
    return lambda request: any(
        kind in kinds and (not scopes or scope in scopes) and search(text)
        for scope, kind, text in rules(request)
    )


def rules(request):
    """Each rule as (scope, list, text)."""
    return Request("", {}, request["settings"]).rules()


def command(request):
    return str(request["input"].get("command", "")) if request["tool"] == "Bash" else ""


def section(contents, name="permissions"):
    found = contents.get(name)
    return found if isinstance(found, dict) else {}


def values(request, key, within="permissions"):
    """What the scopes set the key to, of those that set it."""
    sections = (section(contents, within) for contents in request["settings"].values())
    return [found[key] for found in sections if key in found]


def sets(key, within="permissions"):
    return lambda request: any(values(request, key, within))


sandboxed = sets("enabled", "sandbox")


def managed_only(request):
    return request["settings"].get("managed", {}).get("allowManagedPermissionRulesOnly") is True


def added_dirs(request):
    lists = [*values(request, "additionalDirectories"), flag("add_dirs")(request)]
    return [d for found in lists if isinstance(found, list) for d in found if isinstance(d, str)]


def path_of(request):
    given = request["input"]
    return str(given.get("file_path") or given.get("notebook_path") or given.get("path") or "")


def path_like(pattern):
    search = re.compile(pattern).search
    return lambda request: search(path_of(request))


def in_added_dir(request):
    return any(path_of(request).startswith(f"{folder}/") for folder in added_dirs(request))


def through_link(request):
    return any(f"{path_of(request)}/".startswith(f"{link}/") for link in request.get("links", ()))


def hook(**fields):
    return lambda request: any(fits(each, **fields) for each in request.get("hooks", ()))


def fits(scripted, **fields):
    return fields.items() <= ({"event": "PreToolUse", "scope": "user"} | scripted).items()


# Changes


def with_input(request, **fields):
    return request | {"input": request["input"] | fields}


def reread(pattern, replacement):
    compiled = re.compile(pattern)
    return lambda request: with_input(request, command=compiled.sub(replacement, command(request)))


def each_section(change, within="permissions", scopes=None):
    def changed(request):
        return request | {
            "settings": {
                scope: contents | {within: change(contents[within])}
                if section(contents, within) and (not scopes or scope in scopes)
                else contents
                for scope, contents in request["settings"].items()
            }
        }

    return changed


def each_list(change, kinds, scopes=None):
    def lists(permissions):
        return {
            key: change([text for text in value if isinstance(text, str)])
            if key in kinds and isinstance(value, list)
            else value
            for key, value in permissions.items()
        }

    return each_section(lists, scopes=scopes)


def without_rules(pattern, kinds, scopes=None):
    return each_list(lambda texts: [t for t in texts if not re.search(pattern, t)], kinds, scopes)


def respell(pattern, replacement, kinds, scopes=None):
    return each_list(lambda texts: [re.sub(pattern, replacement, t) for t in texts], kinds, scopes)


def without_key(key, within="permissions", scopes=None):
    return each_section(lambda found: {k: v for k, v in found.items() if k != key}, within, scopes)


def setting(**fields):
    return lambda request: request | fields


def with_flags(request, **flags):
    return request | {"flags": request.get("flags", {}) | flags}


def with_path(request, path):
    fields = ("file_path", "notebook_path", "path")
    return with_input(request, **{field: path for field in fields if field in request["input"]})


def each_hook(change):
    """`change` gives the hook that runs in place of each, or None."""
    return lambda request: request | {"hooks": [*filter(None, map(change, request["hooks"]))]}


# Witnesses


def permissions(**keys):
    return {"permissions": keys}


def call(name, given, *, settings=None, user=None, **fields):
    """Rule lists given by name, and the further permission keys in `user`, go to user settings."""
    keys = {kind: [fields.pop(kind)] for kind in DECISIONS if kind in fields} | (user or {})
    settings = dict(settings or {})
    if keys:
        settings["user"] = settings.get("user", {}) | permissions(**keys)
    return Request(name, given, settings, **fields)


def bash(text, extra=None, **fields):
    return call("Bash", {"command": text} | (extra or {}), **fields)


def read(path, **fields):
    return call("Read", {"file_path": path}, **({"files": {path: "text\n"}} | fields))


def write(path, **fields):
    return call("Write", {"file_path": path, "content": "text\n"}, **fields)


def notebook(path, **fields):
    given = {"notebook_path": path, "new_source": "1", "edit_mode": "insert", "cell_type": "code"}
    return call("NotebookEdit", given, **({"files": {path: EMPTY_NOTEBOOK}} | fields))


def grep(path, **fields):
    given = {"pattern": "text", "path": path}
    return call("Grep", given, **({"files": {f"{path}/a.txt": "text\n"}} | fields))


def fetch(url, **fields):
    return call("WebFetch", {"url": url, "prompt": "Summarise."}, **fields)


def mcp(server, name, *, needs_user=False, **fields):
    served = {"tools": [name]} | ({"requires_user_interaction": [name]} if needs_user else {})
    return call(f"mcp__{server}__{name}", {}, mcp={server: served}, **fields)


def sandbox(**keys):
    return {"user": {"sandbox": {"enabled": True, "autoAllowBashIfSandboxed": True} | keys}}
