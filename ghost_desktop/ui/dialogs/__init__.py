"""Short forms over the window. None stops the event loop."""
