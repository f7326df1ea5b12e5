"""Small changes to the decision code of agentperm, put to its gate. docs/evidence.md has more."""
