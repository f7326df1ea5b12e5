"""Sizes past which input is refused. docs/formats.md says what happens at each."""

MIB = 1024 * 1024

SETTINGS_FILE_BYTES = 2 * MIB
RULES_PER_FILE = 25_000
YAML_FILE_BYTES = 4 * MIB
YAML_DEPTH = 50
YAML_NODES = 1_000_000
PROTOCOL_LINE_BYTES = 16 * MIB
