"""Speed as ratios, each measured side by side. docs/evidence.md has the results."""
