"""Making sense of what a challenged player types."""

from ghost_desktop.game.plain_referee import PlainReferee


def meant_answer(typed: str, fragment: str, referee: PlainReferee) -> str:
    """The word meant by typing all of it, only the rest, or all of it after the fragment."""
    typed, fits = typed.strip(), referee.rules.variant.fits
    whole, rest, repeated = (
        referee.read_answer(text, fragment)
        for text in (typed, fragment + typed, referee.alphabet.fold(typed).removeprefix(fragment))
    )
    for word in (whole, rest, repeated):
        if fits(word, fragment) and referee.is_answer(word):
            return word
    return whole if fits(whole, fragment) or referee.is_answer(whole) else rest
