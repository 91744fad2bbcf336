"""Reads a battle report: checks it, and tells the scorer what happened."""
