"""What a hex sees, worked out for a scenario and drawn for the `sight` command."""
