"""`hexadome compile`: a copy of the engine in machine code, for playtests."""
