"""The documents that are cut out: tokens, panels, stickers and the board."""
