"""The order of play: set-up, rounds and activations."""
