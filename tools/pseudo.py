"""A made-up language that shows which text is not translated, and which has no room to grow.

“Step {number}” becomes “«Šŧéþ {number}»”. No plain letter is left, every message is in
brackets, and it is 40% longer than its English. Install it with `messages.use(Pseudo())`.
"""

import gettext
import math
import re
import string
from itertools import cycle, islice

OPEN, CLOSE = "«", "»"
_GROWTH = 0.4
_FILLER = " ñéñá ţóñéš"
_FIELD = re.compile(r"(\{[^{}]*\})")
# The game's font has all of these, so that no other font changes the height of a line.
_ACCENTED = str.maketrans(
    string.ascii_lowercase + string.ascii_uppercase,
    "áßçđéƒğĥíĵķĺṃñóþǫŕšŧúųŵəýžÁẞÇĐÉ₣ĞĤÍĴĶĹṂÑÓÞǪŔŠŦÚŲŴƏÝŽ",
)


class Pseudo(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        return _translate(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return _translate(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return _translate(message)


def _translate(message: str) -> str:
    parts = _FIELD.split(message)
    parts[::2] = [words.translate(_ACCENTED) for words in parts[::2]]
    extra = math.ceil(_GROWTH * sum(map(len, parts[::2]))) - len(OPEN + CLOSE)
    filler = "".join(islice(cycle(_FILLER), max(extra, 0)))
    return f"{OPEN}{''.join(parts)}{filler}{CLOSE}"
