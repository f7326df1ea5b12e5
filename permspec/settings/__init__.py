"""A person's own settings: finding them, and what `check` and `lint` say about them.

`permspec check` must start quickly, so nothing here imports yaml, rich or Hypothesis.
"""
