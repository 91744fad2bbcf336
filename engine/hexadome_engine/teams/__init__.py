"""Which teams are legal, and making them at random."""
