"""The verbs that hold for a while, by family."""
