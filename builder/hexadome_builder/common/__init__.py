"""What every layer needs: diagnostics, the cache, saving files and processes."""
