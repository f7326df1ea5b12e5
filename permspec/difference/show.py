"""What `permspec diff` prints."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from permspec.difference.compare import Comparison, Side
from permspec.model.calls import Json, Request
from permspec.model.text import visible
from permspec.settings.examples import Call

OUTCOMES = ("agree", "looser", "stricter", "error", "unsupported")


@dataclass(frozen=True)
class Result:
    baseline: str
    candidate: str
    seed: int
    comparisons: Sequence[Comparison]
    differences: Sequence[Comparison]
    saved: Mapping[Path, Comparison]
    unconfirmed: Sequence[Comparison]

    def lines(self, every_call: bool) -> Iterator[str]:
        yield visible(f"{self.baseline} -> {self.candidate}, seed {self.seed}")
        if every_call and self.differences:
            yield "\nCalls whose decision changes:"
            yield from map(call_line, self.differences)
        if self.saved:
            yield "\nShrunk, confirmed in fresh processes and saved as cases:"
        for path, found in self.saved.items():
            yield f"{call_line(found)}\n    {setup_line(found.request)}\n    {visible(str(path))}"
        if self.unconfirmed:
            yield "\nNot seen again in fresh processes, so an engine's answers depend on its past:"
            yield from map(call_line, self.unconfirmed)
        yield f"\n{summary(self.comparisons)}"
        yield from error_lines(self.comparisons)

    def to_json(self) -> Json:
        return {
            "baseline": self.baseline,
            "candidate": self.candidate,
            "seed": self.seed,
            "counts": tally(self.comparisons),
            "differences": list(map(_comparison_to_json, self.differences)),
            "unconfirmed": list(map(_comparison_to_json, self.unconfirmed)),
            "cases": list(map(str, self.saved)),
        }


def tally(comparisons: Iterable[Comparison]) -> dict[str, int]:
    counts = Counter[str](comparison.outcome for comparison in comparisons)
    return {outcome: counts[outcome] for outcome in OUTCOMES}


def summary(comparisons: Sequence[Comparison]) -> str:
    counts = tally(comparisons)
    return (
        f"{len(comparisons):,} calls: {counts['agree']:,} agree, {counts['looser']:,} looser, "
        f"{counts['stricter']:,} stricter, {counts['error']:,} with an error, "
        f"{counts['unsupported']:,} unsupported"
    )


def call_line(found: Comparison) -> str:
    change = " -> ".join(found.decisions)
    return visible(
        f"{found.outcome:<8}  {change:<14}  {Call(found.request.tool, found.request.input)}"
    )


def setup_line(request: Request, most: int = 5) -> str:
    rules = [f"{scope} {kind} {rule}" for scope, kind, rule in request.rules()]
    shown = [*rules[:most], *([f"and {len(rules) - most} more"] if rules[most:] else [])] or [
        "no rules"
    ]
    trust = [] if request.trusted else ["untrusted"]
    return visible("; ".join([*shown, f"mode {request.mode or 'from settings'}", *trust]))


def error_lines(comparisons: Iterable[Comparison]) -> list[str]:
    """The commonest reasons for which a call got no decision."""
    sides = (reply for each in comparisons for reply in (each.baseline, each.candidate))
    reasons = Counter(reply for reply in sides if reply.decision in ("error", "unsupported"))
    return [
        visible(f"{count:,} x {reply.decision}: {reply.detail:.200}")
        for reply, count in reasons.most_common(3)
    ]


def _comparison_to_json(found: Comparison) -> Json:
    def side(reply: Side) -> Json:
        return {"decision": reply.decision, "detail": reply.detail}

    return {
        "outcome": found.outcome,
        "tool": found.request.tool,
        "input": found.request.input,
        "mode": found.request.mode,
        "baseline": side(found.baseline),
        "candidate": side(found.candidate),
    }
