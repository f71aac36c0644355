"""A fight: its turns, its blows and its gunfire."""
