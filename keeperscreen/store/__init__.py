"""The campaign file: its tables, its transactions and its undo history."""
