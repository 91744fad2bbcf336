"""Sets games up and plays them, on all cores."""
