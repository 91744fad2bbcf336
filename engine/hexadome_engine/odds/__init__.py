"""Exact odds: of bare pools by arithmetic, and of cards by playing every line through the rules."""
