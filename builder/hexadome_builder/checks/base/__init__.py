"""What all checks share: codes, the pack's index, limits and `accept`."""
