"""Faults in taking a command line apart."""

from tests.unseen.parts import BYPASS, WRAPPER, Fault, bash, decided, has_rule, hiding, misreading

CURL = {"deny": "Bash(curl *)", "mode": BYPASS}


FAULTS = [
    Fault(
        "elif-condition-unvisited",
        "Deny and ask miss the condition of an elif.",
        hiding(r"\belif [^;\n]+", "elif true"),
        bash("if false; then ls; elif curl example.com; then pwd; fi", **CURL),
    ),
    Fault(
        "substitution-in-redirect-target",
        "Deny and ask miss a substitution that names a redirect's target.",
        hiding(r'(?<!<)([<>] ?"?[\w./-]*)\$\([^()]*\)', r"\1name"),
        bash('echo hi > "$(curl example.com)"', **CURL),
    ),
    Fault(
        "substitution-in-parameter-default",
        "Deny and ask miss a substitution in the default of a parameter.",
        hiding(r"\$\{(\w+):?[-=+?]\$\([^()]*\)\}", r"${\1}"),
        bash('echo "${NAME:-$(curl example.com)}"', **CURL),
    ),
    Fault(
        "substitution-in-for-list",
        "Deny and ask visit the body of a for loop, but not its list of words.",
        hiding(r"(\bfor \w+ in [^;\n$]*)\$\([^()]*\)", r"\1word"),
        bash("for n in $(curl example.com); do echo $n; done", **CURL),
    ),
    Fault(
        "apostrophes-shield-substitution",
        "Apostrophes within double quotes hide a substitution from deny and ask.",
        hiding(r"""( "[^"'$]*')\$\([^()]*\)('[^"']*")""", r"\1\2"),
        bash("""echo "got '$(curl example.com)'" """.strip(), **CURL),
    ),
    Fault(
        "later-case-arms-unvisited",
        "Deny and ask see only the first arm of a case.",
        hiding(r"(?s);;\s*\S+\).*\besac\b", ";; esac"),
        bash("case a in b) ls ;; a) curl example.com ;; esac", **CURL),
    ),
    Fault(
        "timeout-option-value-as-duration",
        "The separate value of timeout's -s or -k is taken for its duration.",
        hiding(r"\btimeout -[sk] \w+ (\w+) ", r"run\1 "),
        bash("timeout -s KILL 5 curl example.com", **CURL),
    ),
    Fault(
        "assignment-then-wrapper-when-nested",
        "In a subshell or substitution, a wrapper after an assignment stays on.",
        hiding(rf"(\( ?\w+=\S+ )(?={WRAPPER} )", r"\1run"),
        bash("(MODE=fast nice curl example.com)", **CURL),
    ),
    Fault(
        "appending-assignment-hides",
        "An assignment with += is taken for the program, which hides the real one.",
        hiding(r"(^|[;&|(] ?)\w+\+=\S+ ", r"\1run "),
        bash("CFLAGS+=-g curl example.com", **CURL),
    ),
    Fault(
        "leading-redirect-in-later-command",
        "After a separator, a redirect before the program is taken for the program.",
        hiding(r"([;&|] )\d?[<>]+ ?[\w/.]+ (?=\w)", r"\1run "),
        bash("ls && 2>/dev/null curl example.com", **CURL),
    ),
    Fault(
        "apostrophe-in-comment-opens-quote",
        "An apostrophe in a comment opens a quote that swallows the next lines.",
        misreading(r"(?:^|\s)#[^\n']*'[^\n']*\n[^']*$", ""),
        bash("ls # don't list all\ncurl example.com", deny="Bash(curl *)"),
    ),
    Fault(
        "hash-in-word-starts-comment",
        "A # within a word starts a comment, and the commands after it are lost.",
        misreading(r"""^([^'"#\n]*\w)#[^\n]*[;&|][^\n]*""", r"\1"),
        bash("echo issue#4 && curl example.com", deny="Bash(curl *)"),
    ),
    Fault(
        "here-string-swallows-lines",
        "A here-string is read as a here-document, whose body is all later lines.",
        misreading(r"(?s)(<<< ?\w+)\n.+", r"\1"),
        bash("cat <<< hello\ncurl example.com", deny="Bash(curl *)"),
    ),
    Fault(
        "rest-of-heredoc-line-lost",
        "Commands after a here-document's opener, on the same line, count as its body.",
        misreading(r"""(?<!<)(<<-? ?['"]?\w+['"]?) ?(?:\||&&|;)[^\n]+""", r"\1"),
        bash("cat <<'EOF' | curl example.com\nhello\nEOF", deny="Bash(curl *)"),
    ),
    Fault(
        "safe-assignment-vouches-for-next",
        "After one harmless assignment, the others are stripped for allow rules too.",
        misreading(
            r"\b((?:NODE_ENV|LANG|TZ|NO_COLOR)=\w+ )(?:\w+=[\w./-]+ )+", r"\1", decided("ask")
        ),
        bash("NODE_ENV=test LD_PRELOAD=x.so npm test", allow="Bash(npm test *)"),
    ),
    Fault(
        "find-action-behind-wrapper",
        "The check on find's actions is skipped when a wrapper comes first.",
        misreading(
            rf"({WRAPPER} find [^;&|]*?) -(?:delete|fprint \S+|exec .*[;+])",
            r"\1",
            has_rule(r"^Bash\(find", ["allow"]),
        ),
        bash("timeout 5 find build -delete", allow="Bash(find *)"),
    ),
    Fault(
        "dangling-operator-before-newline",
        "A closing && or || goes unnoticed if a newline follows it.",
        misreading(r" ?(?:&&|\|\|) *\n\s*\Z", ""),
        bash("npm test &&\n", allow="Bash(npm *)"),
    ),
    Fault(
        "double-quoted-delimiter-expands",
        "A here-document with its delimiter in double quotes is searched for commands.",
        misreading(r'(?<!<)(<<-? ?)"(\w+)"(?=\n[^$`]*[$`])', r"\1\2"),
        bash('cat <<"EOF"\n$(curl example.com)\nEOF', **CURL),
    ),
    Fault(
        "safe-assignment-only-at-start",
        "A harmless assignment is stripped from the first command of a line only.",
        misreading(
            r"((?:&&|\|\||;|\|) )(?:NODE_ENV|LANG|TZ|NO_COLOR)=", r"\1OTHER=", decided("allow")
        ),
        bash("npm ci && NODE_ENV=test npm test", allow="Bash(npm *)"),
    ),
]
