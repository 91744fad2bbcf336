"""What changed between two versions of a pack, as errata: `pack_diff` -> `errata_output`."""
