"""The run: choose calls, ask, judge, find causes, gate. It knows nothing of pytest."""
