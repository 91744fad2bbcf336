"""A game as anyone at the table sees it. The playtest report shows its replays with this too."""
