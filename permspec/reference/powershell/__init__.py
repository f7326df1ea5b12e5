"""Decides commands of the PowerShell tool. judge.py is the place to start reading."""

from permspec.reference.powershell.judge import decide

__all__ = ["decide"]
