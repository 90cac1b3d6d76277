from ghost_desktop.engine.engine import Engine

__all__ = ["Engine"]
