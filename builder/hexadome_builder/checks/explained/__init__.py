"""The codes of faults that are found outside this package: by the loader, in games and in print."""
