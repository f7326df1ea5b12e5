"""The manual holds together. `.ci/run` runs its commands from an installed copy."""

import re

import pytest

from permspec.conformance.laws import LAWS
from tests import CHECKOUT
from tests.manual.snippets import faults

MANUAL = [CHECKOUT / "README.md", *CHECKOUT.glob("docs/*.md")]
PAGES = [*MANUAL, *CHECKOUT.glob("benchmarks/reports/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_table_of_laws_is_the_laws():
    page = (CHECKOUT / "docs/laws.md").read_text("utf-8")
    assert "".join(f"| `{law.id}` | {law.statement} |\n" for law in LAWS) in page


@pytest.mark.parametrize(
    ("block", "holds"),
    [
        ("$ seq 12\n1\n...\n1...", True),
        ("$ seq 3\n2\n1", False),
        ("$ false", False),
        ("$ false  # fails", True),
        ("$ true  # fails", False),
    ],
)
def test_a_snippet_must_do_what_is_shown(block, holds):
    assert (list(faults(f"```console\n{block}\n```\n")) == []) == holds
