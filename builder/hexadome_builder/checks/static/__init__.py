"""The checks that need no game and no rendering."""
