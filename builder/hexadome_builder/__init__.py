"""Loads, checks, words and prints packs, on top of the rules engine."""
