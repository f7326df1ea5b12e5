"""The families that laws are tried on."""

from permspec.strategies.commands import COMMANDS
from permspec.strategies.fetches import FETCHES
from permspec.strategies.files import FILES
from permspec.strategies.mcp import MCP_CALLS
from permspec.strategies.powershell import POWERSHELL
from permspec.strategies.shell_files import ACCESSES, FILE_COMMANDS, READ_ONLY, REMOVALS

FAMILIES = (
    COMMANDS,
    FILES,
    FETCHES,
    MCP_CALLS,
    ACCESSES,
    REMOVALS,
    READ_ONLY,
    FILE_COMMANDS,
    POWERSHELL,
)
"""The plainest first."""
