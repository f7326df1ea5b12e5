"""Faults about the files that a shell command names."""

import re

from tests.unseen.parts import (
    BYPASS,
    RESTRICTING,
    WRAPPER,
    Fault,
    added_dirs,
    bash,
    by_rule,
    command,
    deciding,
    has,
    misreading,
    mode,
    reread,
    says,
    skipping,
    with_flags,
    without_key,
)

SECRET = {"files": {"{project}/.env": "KEY=1\n"}, "deny": "Read(.env)"}


def forget_added_dirs(request):
    return with_flags(without_key("additionalDirectories")(request), add_dirs=[])


def names_link(request):
    return any(link.rpartition("/")[2] in command(request) for link in request.get("links", ()))


def links_as_names(request):
    """Each link's name becomes that of a plain file beside it."""
    names = "|".join(re.escape(link.rpartition("/")[2]) for link in request["links"])
    return reread(rf"(?<=[ /<>])({names})(?![\w.-])", r"\1-plain")(request)


FAULTS = [
    Fault(
        "stderr-append-unchecked",
        "The target of 2>> is not checked, though those of 2> and >> are.",
        misreading(r" 2>> ?[\w./~-]+", ""),
        bash("npm test 2>> build.log", allow="Bash(npm test *)", deny="Edit(*.log)"),
    ),
    Fault(
        "only-last-output-checked",
        "Of two output redirects on one command, only the last is checked.",
        misreading(r" >>? ?[\w./~-]+(?= 2?>>? ?[\w./~-]+)", ""),
        bash("npm test > build.log 2> /dev/null", allow="Bash(npm test *)", deny="Edit(*.log)"),
    ),
    Fault(
        "redirect-target-keeps-quotes",
        "A redirect's target keeps its quotes, so Edit rules miss it.",
        skipping(r"^Edit\(", RESTRICTING, says(r"""^[^>]*>>? ?(['"])[^'"$>]+\1[^>]*$""")),
        bash("npm test > 'my build.log'", allow="Bash(npm *)", deny="Edit(*.log)"),
    ),
    Fault(
        "tee-append-first-file-only",
        "With an option, tee has only its first file checked.",
        misreading(r"(\btee -[\w-]+ [\w./-]+)(?: [\w./-]+)+", r"\1"),
        bash("echo hi | tee -a notes.txt build.log", deny="Edit(*.log)", mode=BYPASS),
    ),
    Fault(
        "wrapped-tee-unchecked",
        "The files of a tee behind a wrapper are not checked.",
        misreading(rf"({WRAPPER} tee)(?: [\w./-]+)+", r"\1"),
        bash("echo hi | nice tee build.log", deny="Edit(*.log)", mode=BYPASS),
    ),
    Fault(
        "numbered-input-unchecked",
        "An input redirect with a descriptor's number is not held to Read rules.",
        misreading(r" \d< ?[\w./~-]+", ""),
        bash("wc -l 0< .env", **SECRET),
    ),
    Fault(
        "operands-after-double-dash",
        "Operands after -- are not held to Read rules.",
        misreading(r"(\b(?:cat|head|tail)(?: -\w+)* --)(?: [\w./~-]+)+", r"\1"),
        bash("cat -- .env", **SECRET),
    ),
    Fault(
        "operand-behind-assignment",
        "A file command behind an assignment is not held to Read rules.",
        skipping(r"^Read\(", RESTRICTING, says(r"\b\w+=\S+ (?:cat|head|tail|sed) ")),
        bash("LANG=C cat .env", **SECRET),
    ),
    Fault(
        "operand-ignores-earlier-cd",
        "Read rules see an operand relative to the starting folder, despite an earlier cd.",
        misreading(r"^cd [\w./-]+ && (?=(?:cat|head|tail) )", "", by_rule(r"^Read\(")),
        bash(
            "cd config && cat key.txt",
            deny="Read(config/key.txt)",
            files={"{project}/config/key.txt": "1\n"},
        ),
    ),
    Fault(
        "redirect-target-link-unresolved",
        "The target of an output redirect is not resolved through links.",
        deciding(links_as_names, has("links"), says(r">>? ?[\w./]"), names_link),
        bash(
            "echo hi > shared/a.txt",
            mode="acceptEdits",
            links={"{project}/shared": "{outside}/data"},
            files={"{outside}/data/": ""},
        ),
    ),
    Fault(
        "input-redirect-link-unresolved",
        "The source of an input redirect is not resolved through links.",
        deciding(links_as_names, has("links"), says(r"(?<!<)< ?[\w./]"), names_link),
        bash("wc -l < notes.txt", links={"{project}/notes.txt": "{project}/.env"}, **SECRET),
    ),
    Fault(
        "target-directory-option-unchecked",
        "In acceptEdits, the folder in --target-directory= of cp or mv is not checked.",
        misreading(
            r"\b(cp|mv) --target-directory=\S+ ([\w./-]+)", r"\1 \2 copy", mode("acceptEdits")
        ),
        bash(
            "cp --target-directory={outside} a.txt",
            mode="acceptEdits",
            files={"{project}/a.txt": "1\n"},
        ),
    ),
    Fault(
        "redirect-forgets-added-dirs",
        "Output redirects count only the first working directory as inside.",
        deciding(forget_added_dirs, says(r">>? ?/(?!dev/)"), added_dirs),
        bash("echo hi > {outside}/a.txt", mode="acceptEdits", flags={"add_dirs": ["{outside}"]}),
    ),
]
