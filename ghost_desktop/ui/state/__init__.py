"""What the window decides and remembers. No widgets."""
