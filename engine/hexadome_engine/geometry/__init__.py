"""Hexes, lines of sight and cover."""
