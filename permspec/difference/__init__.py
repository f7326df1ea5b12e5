"""Where two engines differ, and which release changed an answer. See docs/releases.md."""
