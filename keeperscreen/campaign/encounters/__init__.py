"""Fights and chases: running, paused, prepared and forecast."""
