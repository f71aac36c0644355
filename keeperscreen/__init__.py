"""Keeper's Screen: an offline screen for the Keeper of a Pulp campaign."""

__version__ = "0.1.0"
