"""Stat blocks copied from a PDF or from notes. They are read by label, as one may arrive on a single line."""
