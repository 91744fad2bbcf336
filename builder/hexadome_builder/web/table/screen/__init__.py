"""What one seat is sent: its question in plain words, its hand, and what it can reach."""
