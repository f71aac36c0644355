"""Chases. Like a fight, a chase is one frozen value that actions advance."""
