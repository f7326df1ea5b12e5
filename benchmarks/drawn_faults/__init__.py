"""Faults of the form "the engine forgets a deny, or an ask, when these things hold".

Nothing here imports the strategies: an import contract sees to that. See docs/evidence.md.
"""
