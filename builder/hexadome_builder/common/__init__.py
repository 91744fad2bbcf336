"""What every layer needs: diagnostics, the cache, saving files, the process pool and so on."""
