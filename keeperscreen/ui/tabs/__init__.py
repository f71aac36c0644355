"""One package for each tab. None imports another."""
