"""Baselines and results refer to ids, so a released one must never go."""

from pathlib import Path

from permspec.casefile import bundled_cases
from permspec.conformance.laws import LAWS


def test_every_released_id_is_still_there():
    present = {case.id: {probe.id for probe in case.probes} for case in bundled_cases()}
    present |= {law.id: set() for law in LAWS}
    lines = Path(__file__).with_name("released-ids.txt").read_text(encoding="utf-8").splitlines()
    assert lines
    for name, *probes in map(str.split, lines):
        assert set(probes) <= present[name], name
