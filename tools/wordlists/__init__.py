"""The steps of tools/build_wordlists.py, and its model-labelled lists."""
