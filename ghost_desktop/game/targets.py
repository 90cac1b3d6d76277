"""Words to practise: a short list that is played within its language's ordinary dictionary."""

from dataclasses import dataclass

from ghost_desktop.game.rules import Rules


@dataclass(frozen=True)
class Targets:
    """The list itself, which a round keeps so that it outlasts the imported one."""

    name: str
    identity: str
    """The imported list's, under which its ticks and its own definitions are found."""
    words: tuple[str, ...]

    @property
    def on_the_way(self) -> frozenset[str]:
        """The fragments that a longer word of the list goes on from. None of them ends a round."""
        return frozenset(word[:end] for word in self.words for end in range(1, len(word)))

    def fitting(self, fragment: str, rules: Rules) -> list[str]:
        """Return the words that fit and have no boarded-up letter, however short they are."""
        fitting = (word for word in self.words if rules.variant.fits(word, fragment))
        return [word for word in fitting if set(word).isdisjoint(rules.without)]
