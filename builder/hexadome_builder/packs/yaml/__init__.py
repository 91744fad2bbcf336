"""From a file's bytes to a YAML tree with the position of each value."""
