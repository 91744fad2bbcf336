"""New packs and items, blank or copied, for `hexadome new`."""
