"""A game under way: its pieces, dice and ledger, and the effects in force."""
