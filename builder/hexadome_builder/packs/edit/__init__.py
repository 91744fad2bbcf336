"""Changes a YAML file in place, keeping its comments and untouched bytes."""
