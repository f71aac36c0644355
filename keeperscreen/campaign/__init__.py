"""The campaign: the one gate for writes, and each feature's commands and queries."""
