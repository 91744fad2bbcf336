"""What every document is made with: templates, labels, sheets and diagrams."""
