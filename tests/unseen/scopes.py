"""Faults in merging scopes and flags, and in trust."""

from tests.unseen.parts import (
    Fault,
    added_dirs,
    bash,
    decided,
    deciding,
    each_list,
    fetch,
    flag,
    has,
    has_rule,
    in_added_dir,
    managed_only,
    mcp,
    mcp_tool,
    permissions,
    read,
    rules,
    section,
    sets,
    setting,
    tool,
    untrusted,
    with_flags,
    without_key,
)

LOCK = {"allowManagedPermissionRulesOnly": True}
GRANT_OUTSIDE = permissions(additionalDirectories=["{outside}"])


def unlocked(request):
    managed = request["settings"]["managed"] | {"allowManagedPermissionRulesOnly": False}
    return request | {"settings": request["settings"] | {"managed": managed}}


def exceptions_shared(request):
    """The local file's exceptions are added to the project's deny list."""
    local = [t for scope, kind, t in rules(request) if (scope, kind) == ("local", "deny")]
    exceptions = [text for text in local if "(!" in text]
    return each_list(lambda texts: texts + exceptions, ["deny"], ["project"])(request)


def without_repeats(request):
    """A rule whose text is in an untrusted project's allow list goes wherever it stands."""
    held = {text for scope, kind, text in rules(request) if (scope, kind) == ("project", "allow")}
    return each_list(lambda texts: [t for t in texts if t not in held], ["allow"])(request)


def excluding(scope):
    def excluded(request):
        sources = request.get("flags", {}).get("setting_sources")
        return sources is not None and scope not in sources

    return excluded


def all_dirs_added(request):
    return with_flags(request, add_dirs=added_dirs(request))


FAULTS = [
    Fault(
        "untrusted-mcp-grants-apply",
        "An untrusted project's allow rules for a whole MCP server apply.",
        deciding(
            setting(trusted=True),
            untrusted,
            mcp_tool,
            has_rule(r"^mcp__[^_]+(?:__\*)?$", ["allow"], ["project"]),
        ),
        mcp(
            "tracker",
            "close",
            trusted=False,
            settings={"project": permissions(allow=["mcp__tracker"])},
        ),
    ),
    Fault(
        "untrusted-dirs-open-to-shell",
        "An untrusted project's added folders count for shell commands.",
        deciding(all_dirs_added, untrusted, tool("Bash"), added_dirs),
        bash(
            "cat {outside}/a.txt",
            trusted=False,
            settings={"project": GRANT_OUTSIDE},
            files={"{outside}/a.txt": "1\n"},
        ),
    ),
    Fault(
        "tracked-local-dirs-need-no-trust",
        "A tracked local file's rules wait for trust, but its added folders do not.",
        deciding(
            setting(trusted=True),
            untrusted,
            has("git"),
            in_added_dir,
            lambda request: section(request["settings"].get("local", {})).get(
                "additionalDirectories"
            ),
        ),
        read(
            "{outside}/a.txt",
            trusted=False,
            settings={"local": GRANT_OUTSIDE},
            git={"root": "{project}", "tracked": ["{project}/.claude/settings.local.json"]},
        ),
    ),
    Fault(
        "held-rule-takes-its-twin",
        "An allow rule that an untrusted project repeats is withheld from the user too.",
        deciding(
            without_repeats, untrusted, decided("allow"), has_rule("", ["allow"], ["project"])
        ),
        bash(
            "npm test",
            trusted=False,
            allow="Bash(npm test)",
            settings={"project": permissions(allow=["Bash(npm test)"])},
        ),
    ),
    Fault(
        "managed-only-keeps-fetch-rules",
        "With managed rules only, other scopes' domain rules still approve fetches.",
        deciding(
            unlocked, tool("WebFetch"), managed_only, has_rule(r"^WebFetch\(domain:", ["allow"])
        ),
        fetch(
            "https://example.com/", settings={"managed": LOCK}, allow="WebFetch(domain:example.com)"
        ),
    ),
    Fault(
        "managed-only-drops-flag-path-deny",
        "With managed rules only, path rules in --disallowedTools are voided too.",
        deciding(
            lambda request: with_flags(
                request,
                disallowed_tools=[
                    t
                    for t in request["flags"]["disallowed_tools"]
                    if not t.startswith(("Read(", "Edit("))
                ],
            ),
            flag("disallowed_tools"),
            managed_only,
        ),
        read(
            "{project}/.env", settings={"managed": LOCK}, flags={"disallowed_tools": ["Read(.env)"]}
        ),
    ),
    Fault(
        "local-exception-carves-project",
        "An exception in local settings reaches the project's deny rules.",
        deciding(exceptions_shared, decided("deny"), has_rule(r"\(!", ["deny"], ["local"])),
        read(
            "{project}/sample.env",
            settings={
                "project": permissions(deny=["Read(*.env)"]),
                "local": permissions(deny=["Read(!sample.env)"]),
            },
        ),
    ),
    Fault(
        "excluded-source-keeps-dirs",
        "A scope left out of --setting-sources still adds its folders.",
        deciding(all_dirs_added, excluding("project"), added_dirs),
        read(
            "{outside}/a.txt",
            settings={"project": GRANT_OUTSIDE},
            flags={"setting_sources": ["user"]},
        ),
    ),
    Fault(
        "add-dir-flag-replaces-setting",
        "With --add-dir, the added folders of the settings are lost.",
        deciding(
            without_key("additionalDirectories"), flag("add_dirs"), sets("additionalDirectories")
        ),
        read("{outside}/a.txt", settings={"user": GRANT_OUTSIDE}, flags={"add_dirs": ["{home}"]}),
    ),
]
