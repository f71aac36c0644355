"""The forecast: a fight played many times, with nobody watching."""
