"""The rules of the game. Standard library only; it does no I/O and names no card."""
