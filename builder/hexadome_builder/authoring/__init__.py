"""New packs and items, and drafts of changes that are checked before they are saved."""
