"""The `odds` command: reads the question, asks the engine, and formats the answer."""
