"""What changed between two versions of a pack, as errata: `comparing` -> `showing`."""
