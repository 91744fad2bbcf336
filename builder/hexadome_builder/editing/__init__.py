"""Writes into a user's pack: `values` -> `writing` or `yaml_file` -> `drafts`."""
