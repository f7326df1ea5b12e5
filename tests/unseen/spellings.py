"""Faults in reading one way to write a rule, in one kind of place."""

import re

from tests.unseen.engine import reference
from tests.unseen.parts import (
    BYPASS,
    RESTRICTING,
    WRAPPER,
    Fault,
    bash,
    by_rule,
    call,
    decided,
    deciding,
    each_list,
    flag,
    has_rule,
    hiding,
    respelling,
    says,
    skipping,
    tool,
    with_flags,
)

AGENT = {"description": "Look", "prompt": "Look around.", "subagent_type": "Explore"}
PARAMETER = r"^Bash\((?:run_in_background|timeout|description|dangerouslyDisableSandbox) ?:"


def read_only(request):
    return reference(request | {"settings": {}, "mode": "default"}).decision == "allow"


def split_at_commas(request):
    given = request["flags"]["disallowed_tools"]
    return with_flags(request, disallowed_tools=[t for t in given if not re.search(r"\(.*,", t)])


def without_former_name(request):
    given = request["flags"]["disallowed_tools"]
    return with_flags(request, disallowed_tools=[t for t in given if not re.match(r"Task\b", t)])


FAULTS = [
    Fault(
        "colon-star-ends-at-punctuation",
        "An allow rule in :* ends at any word boundary, so a hyphen or dot may follow.",
        deciding(
            each_list(
                lambda texts: (
                    texts
                    + [t[:-3] + end for t in texts if t.endswith(":*)") for end in ("-*)", ".*)")]
                ),
                ["allow"],
            ),
            decided("ask"),
            says(r"\w[-.]\w"),
            has_rule(r"^Bash\(.*:\*\)", ["allow"]),
        ),
        bash("npm run test-and-publish", allow="Bash(npm run test:*)"),
    ),
    Fault(
        "inner-star-stops-at-newline",
        "An inner star of a deny or ask rule does not cross a newline in a quoted argument.",
        skipping(
            r"^Bash\(.+\*.+\)", RESTRICTING, says(r"""^[^'"\n]*(['"])[^'"]*\n[^'"]*\1[^\n]*$""")
        ),
        bash(
            "git commit -m 'one\ntwo' --no-verify",
            deny="Bash(git commit * --no-verify)",
            mode=BYPASS,
        ),
    ),
    Fault(
        "exact-restriction-not-unwrapped",
        "Only starred deny and ask rules are tried again without the wrapper, after a separator.",
        skipping(
            r"^Bash\([^*]+\)",
            RESTRICTING,
            says(rf"[;&|] {WRAPPER} "),
            lambda request: re.match(WRAPPER, reference(request).subcommand or ""),
        ),
        bash("ls && nice npm publish", deny="Bash(npm publish)", allow="Bash(npm *)"),
    ),
    Fault(
        "leading-star-skips-nested",
        "A deny or ask rule that begins with a star is not tried inside substitutions.",
        hiding(r"\$\([^()]*\)", "word", by_rule(r"^Bash\(\*.*[^*]\)")),
        bash('echo "$(npm publish --force)"', deny="Bash(* --force)", mode=BYPASS),
    ),
    Fault(
        "operators-live-in-starred-rule",
        "In a deny or ask rule with an inner star, + and ? keep their regular-expression sense.",
        respelling(r"^(Bash\((?=.*\*.+\)).*)[+?]", r"\1", RESTRICTING, says(r"[+?]")),
        bash("git push origin +main", deny="Bash(git push * +main)", allow="Bash(git *)"),
    ),
    Fault(
        "flag-rule-split-at-comma",
        "A rule in --disallowedTools is cut at a comma within its parentheses.",
        deciding(split_at_commas, flag("disallowed_tools")),
        bash(
            "chmod u+x,o+w run.sh",
            flags={"disallowed_tools": ["Bash(chmod u+x,o+w *)"]},
            mode=BYPASS,
        ),
    ),
    Fault(
        "false-parameter-as-omitted",
        "A field that is false counts as left out, so no parameter rule fits it.",
        skipping(
            PARAMETER,
            RESTRICTING,
            lambda request: any(v is False for v in request["input"].values()),
        ),
        bash(
            "npm test", {"run_in_background": False}, deny="Bash(run_in_background:*)", mode=BYPASS
        ),
    ),
    Fault(
        "parameter-ask-skips-read-only",
        "A read-only command is approved before parameter rules in ask are tried.",
        skipping(PARAMETER, ["ask"], by_rule(PARAMETER), read_only),
        bash("ls", {"run_in_background": True}, ask="Bash(run_in_background:true)"),
    ),
    Fault(
        "parameter-lost-in-split",
        "The pieces of a compound command lose the other fields, so parameter rules miss them.",
        skipping(PARAMETER, RESTRICTING, says(r"&&|\|\||;|\|")),
        bash(
            "npm ci && npm test",
            {"run_in_background": True},
            deny="Bash(run_in_background:true)",
            allow="Bash(npm *)",
        ),
    ),
    Fault(
        "task-alias-not-in-flag",
        "The old name Task is translated in settings files, but not in --disallowedTools.",
        deciding(without_former_name, tool("Agent", "Task"), flag("disallowed_tools")),
        call("Agent", AGENT, flags={"disallowed_tools": ["Task(Explore)"]}),
    ),
]
