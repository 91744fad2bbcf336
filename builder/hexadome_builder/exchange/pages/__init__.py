"""Pages that are sent on and need no other file: a shared pack, and a review of its changes."""
