"""Runs a rule example through the ordinary engine."""

from hexadome_engine.examples.failures import Failure
from hexadome_engine.examples.runner import run_example, shown_by

__all__ = ["Failure", "run_example", "shown_by"]
