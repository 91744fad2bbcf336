"""What each of the studio's addresses answers."""
