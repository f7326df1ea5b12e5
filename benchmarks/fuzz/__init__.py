"""Coverage-guided fuzzing of what reads untrusted text. docs/formats.md says how to run it."""
