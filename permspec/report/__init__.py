"""The record of a run, and the formats made from it. docs/formats.md describes them."""

from permspec.model.records import Check, ProbeRecord, Run
from permspec.report.stored import dump_run, load_run
from permspec.report.tallies import Tally, tally

__all__ = ["Check", "ProbeRecord", "Run", "Tally", "dump_run", "load_run", "tally"]
