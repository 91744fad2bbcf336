"""The checks that play: rule examples, reports, games and loops."""
