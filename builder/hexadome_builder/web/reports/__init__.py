"""Pages that stand alone, to be sent on."""
