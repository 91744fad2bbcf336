"""The documents that are read: the reference, scenario sheets and mission booklets."""
