"""Which permspec this is, and which Claude Code it follows."""

__version__ = "0.1.0"

PINNED_RELEASE = "2.1.358"
"""The Claude Code release by whose behaviour every engine is judged."""
