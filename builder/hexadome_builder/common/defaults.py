"""What the commands use when they aren't told otherwise."""

RULES = "core/revised"
SCENARIO = "core/assault"
TUTORIAL = "core/tutorial-round"
WORKED_ROLLS = ("core/opposed-roll", "core/switch")
"""The rule examples that learn-to-play.pdf tells."""
BOT = "sensible"
LANGUAGE = "en"
PROJECT_FILE = "hexadome.yaml"
"""Saved print options, in the folder that `build` is run from."""
TUTORIAL = "core/tutorial-round"
"""The rule example that the table teaches with."""
