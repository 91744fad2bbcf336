"""Team play. The referee turns a game into events, and the scorer turns events into points."""
