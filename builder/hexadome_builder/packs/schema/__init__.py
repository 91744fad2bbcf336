"""From a YAML tree to typed content, by the shapes of the content classes."""
