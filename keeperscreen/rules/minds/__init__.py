"""Sanity, madness and the powers of the mind."""
