"""Seeded draws."""

from functools import cache

from hypothesis import Phase, find, given, settings

_FIXED = settings(derandomize=True, database=None, deadline=None)


@cache
def sample(strategy, count):
    drawn = []

    @settings(_FIXED, max_examples=count, phases=[Phase.generate])
    @given(strategy)
    def keep(value):
        drawn.append(value)

    keep()
    return drawn


def smallest(strategy, condition):
    search = settings(_FIXED, max_examples=2000, phases=[Phase.generate, Phase.shrink])
    return find(strategy, condition, settings=search)
