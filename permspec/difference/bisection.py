"""A binary search over releases for the first that answers differently."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from permspec.difference.verdicts import Verdicts
from permspec.model.cases import Probe
from permspec.model.errors import EngineUnavailableError
from permspec.model.text import counted, visible
from permspec.system.cache import announce

MOST_SKIPS_IN_A_ROW = 8
"""Past this, the fault is more likely the network's than the releases'."""

Ask = Callable[[str, Mapping[str, Probe]], Verdicts]


@dataclass(frozen=True)
class Change:
    before: str
    """The newest release known to answer as the oldest does."""
    after: str
    """The oldest release known to answer otherwise."""
    between: tuple[str, ...]
    """Releases that could not be asked, any of which may be the one."""
    probes: dict[str, tuple[str, str]]
    """The verdicts before and after."""
    later: tuple[str, ...]
    """Probes that change only in a later release."""


def first_change(releases: Sequence[str], probes: Mapping[str, Probe], ask: Ask) -> Change | None:
    """`releases` run from old to new. None if the two ends answer alike."""
    old, new = (_ask_end(release, probes, ask) for release in (releases[0], releases[-1]))
    if undecided := [name for name in probes if name not in old or name not in new]:
        announce(f"left out, since one end gave no decision: {', '.join(undecided)}")
    watched = {name: probes[name] for name in _differences(old, new)}
    if not watched:
        return None

    low, high, skips = 0, len(releases) - 1, 0
    untried = list(range(1, high))
    while untried and skips < MOST_SKIPS_IN_A_ROW:
        left = len(untried)
        middle = untried.pop(_pick(left, skips))
        steps = counted(left.bit_length(), "step")
        announce(f"asking {releases[middle]} ({left} left, about {steps})")
        verdicts = _ask_middle(releases[middle], watched, old, ask)
        skips = skips + 1 if verdicts is None else 0
        if verdicts is not None and _differences(old, verdicts):
            high, new = middle, verdicts
        elif verdicts is not None:
            low = middle
        untried = [index for index in untried if low < index < high]

    changed = _differences(old, new)
    later = tuple(name for name in watched if name in new and name not in changed)
    return Change(releases[low], releases[high], tuple(releases[low + 1 : high]), changed, later)


def _pick(count: int, skips: int) -> int:
    """The middle; after a skip, somewhere else, since broken releases come in runs."""
    return int(count * (1 / 2, 1 / 4, 3 / 4, 1 / 8, 7 / 8)[skips % 5])


def _ask_end(release: str, probes: Mapping[str, Probe], ask: Ask) -> Verdicts:
    announce(f"asking {release}")
    return ask(release, probes)


def _ask_middle(
    release: str, probes: Mapping[str, Probe], old: Verdicts, ask: Ask
) -> Verdicts | None:
    try:
        verdicts = ask(release, probes)
    except EngineUnavailableError as error:
        announce(f"skipped {release}, which cannot be asked: {visible(str(error))}")
        return None
    if _differences(old, verdicts):
        announce(f"{release} has changed")
    elif undecided := probes.keys() - verdicts.keys():
        announce(f"skipped {release}, which gave no decision on {min(undecided)}")
        return None
    else:
        announce(f"{release} has not changed")
    return verdicts


def _differences(old: Verdicts, new: Verdicts) -> dict[str, tuple[str, str]]:
    return {name: (was, new[name]) for name, was in old.items() if new.get(name, was) != was}
