"""Scores a mission from its events, whether a game or a battle report tells them."""
