"""What cards and documents share: options, colours, fonts, icons and maps."""
