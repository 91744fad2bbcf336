"""What the commands use when they aren't told otherwise."""

RULES = "core/revised"
SCENARIO = "core/assault"
BOT = "sensible"
LANGUAGE = "en"
PROJECT_FILE = "hexadome.yaml"
"""Saved print options, in the folder that `build` is run from."""
