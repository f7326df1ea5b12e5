"""The tools that change nothing."""

from permspec.model.tools import FREE_TOOLS

SEARCH_TOOLS = ("Grep", "Glob")

READ_ONLY_TOOLS = frozenset({*FREE_TOOLS, *SEARCH_TOOLS, "Read", "WebFetch", "WebSearch", "Skill"})
"""Plan mode lets a rule or a hook approve these."""
