"""What every verb builds on."""
