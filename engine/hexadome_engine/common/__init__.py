"""What every layer needs: errors, plain values, and how content is declared."""
