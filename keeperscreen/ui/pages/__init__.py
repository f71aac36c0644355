"""Pages that open in place of a tab."""
