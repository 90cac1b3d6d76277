"""`python -m ghost_desktop`, and the entry point of the frozen app."""

import sys

from ghost_desktop.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
