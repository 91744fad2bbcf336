"""The checks of translations and pictures."""
