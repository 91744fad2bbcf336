"""Finds packs, and loads each after those that it requires."""
