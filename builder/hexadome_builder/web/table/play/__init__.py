"""A game under way: its questions to people, their gestures, the sandbox and the guide."""
