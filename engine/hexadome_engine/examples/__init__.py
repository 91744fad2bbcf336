"""Runs a rule example through the ordinary engine."""
