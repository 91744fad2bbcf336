"""The typed form of everything that a pack can hold."""
