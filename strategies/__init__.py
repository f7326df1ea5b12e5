"""Scenarios: calls and policies that are built from features. docs/laws.md describes them.

A scenario knows its parts, since it was built from them. Nothing here evaluates a rule.
"""
