"""Renders a pack in one language, for `build` and `check` alike."""
