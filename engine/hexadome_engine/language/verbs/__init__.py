"""The verbs that happen once, by family."""
