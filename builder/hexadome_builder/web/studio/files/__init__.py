"""The served packs' files: changed, merged, created, renamed, deleted, and put back."""
