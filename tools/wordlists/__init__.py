"""The steps of build_wordlists.py and build_spanish.py, and their model-labelled lists."""
