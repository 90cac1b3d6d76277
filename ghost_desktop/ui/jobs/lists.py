from ghost_desktop.lexicon.lists.builtin import builtin_list as built_in

__all__ = ["built_in"]
