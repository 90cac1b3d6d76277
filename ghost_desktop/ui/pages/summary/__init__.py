"""The summary of a finished match."""
