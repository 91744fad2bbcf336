"""Designs and renders the faces of cards."""
