"""Ghost, the word game. These modules are internal; docs/command-line.md lists what is public."""

__version__ = "2.0.0"
