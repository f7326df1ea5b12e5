"""Faults in telling which commands only read."""

from tests.unseen.parts import Fault, answering, bash, by_no_rule, misreading, mode, says

TEXT = {"files": {"{project}/a.txt": "1\n"}}


FAULTS = [
    Fault(
        "output-option-in-cluster",
        "The -o of sort goes unnoticed at the end of a cluster of short options.",
        misreading(r"(\bsort -[nru]+)o [\w./-]+", r"\1", by_no_rule),
        bash("sort -uo b.txt a.txt", **TEXT),
    ),
    Fault(
        "quoted-find-action",
        "The actions of find are looked for before quotes are removed.",
        misreading(r"""(\bfind [^;&|\n]*) (['"])-delete\2""", r"\1", by_no_rule),
        bash("find . -name a.txt '-delete'", **TEXT),
    ),
    Fault(
        "git-listing-option-vouches",
        "git branch counts as read-only once a listing option comes first.",
        misreading(r"(\bgit branch -[avr]+) -[dDmM](?: [\w./-]+)+", r"\1", by_no_rule),
        bash("git branch -r -d origin/old"),
    ),
    Fault(
        "quoted-arrow-as-redirect",
        "A > within the quoted pattern of a search makes the command a write.",
        answering(
            "ask",
            "allow",
            mode("default", "plan"),
            says(r"""\b(?:grep|rg)(?: -\w+)* (['"])[^'"]*>[^'"]*\1"""),
            by_no_rule,
        ),
        bash("grep -n '=>' a.txt", **TEXT),
    ),
]
