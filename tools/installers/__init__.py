"""Freezes the game with PyInstaller, and wraps the bundle in each platform's installer."""
