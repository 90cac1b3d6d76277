"""The command line. It imports ui only to open the window."""
