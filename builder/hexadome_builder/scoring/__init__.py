"""`hexadome score`: a game of team play, with every point explained."""
