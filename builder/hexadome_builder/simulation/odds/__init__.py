"""The `odds` command's two ends: reading what was asked, and showing the answer."""
