"""The reference engine: decides a tool call as Claude Code does, and says why.

docs/engines.md describes the names below. The modules behind them are private.
"""

from permspec.reference.engine import compile_policy, decide
from permspec.reference.explanations import EXPLANATIONS
from permspec.reference.policy import Policy
from permspec.reference.problems import Problem, RuleWarning, problems_of
from permspec.reference.rules import Rule, parse_rule
from permspec.reference.verdict import Cause, Verdict

__all__ = [
    "EXPLANATIONS",
    "Cause",
    "Policy",
    "Problem",
    "Rule",
    "RuleWarning",
    "Verdict",
    "compile_policy",
    "decide",
    "parse_rule",
    "problems_of",
]
