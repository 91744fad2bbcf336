"""Checks of content that has loaded. `review` runs them all; `codes` explains what they find."""

from hexadome_builder.checks.static.suite import static_checks, static_report

__all__ = ["static_checks", "static_report"]
