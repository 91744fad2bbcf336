"""From a file's bytes to a YAML tree that knows where each value stands."""
