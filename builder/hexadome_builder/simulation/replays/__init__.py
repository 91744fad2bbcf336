"""A game's log, and saved games."""
