"""What the commands use when they aren't told otherwise."""

RULES = "core/revised"
SCENARIO = "core/assault"
LANGUAGE = "en"
