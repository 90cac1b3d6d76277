"""The languages that a word list can have, as one table. Its keys are ISO 639-1 codes."""

import re
from typing import NamedTuple

from ghost_desktop.messages import mark, tr

LATIN = "abcdefghijklmnopqrstuvwxyz"
QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
ENGLISH = "en"
SPANISH = "es"


class Language(NamedTuple):
    name: str
    """In English. Show `language_name`."""
    letters: str = LATIN
    """The buttons, in the alphabet's order. Any other letter loses its accent."""
    keys: str = QWERTY
    """The same letters as on a typewriter, with a space between the rows."""
    same: str = ""
    """Pairs of a form and the letter that it counts as, where Unicode does not relate them."""
    capitals: str = ""
    """Pairs of a letter and its capital, where they differ from English."""
    capital_nouns: bool = False
    """Whether every noun has a capital, which therefore marks no name."""


ARTICLES = {
    "da": "en et at",
    "de": "der die das ein eine sich",
    "el": "ο η το οι τα",
    "en": "to",
    "es": "el la los las un una",
    "fr": "le la les l' un une se s'",
    "hu": "a az",
    "it": "il lo la i gli le l' un uno una un'",
    "nl": "de het een",
    "no": "en ei et å",
    "pt": "o a os as um uma",
    "sv": "en ett att",
}
"""What learners' lists put before a noun or a verb."""

_NORDIC = LATIN + "æøå"

LANGUAGES = {
    "cs": Language(
        mark("Czech"), "abcčdefghijklmnopqrřsštuvwxyzž", "qwertzuiopš asdfghjklčř yxcvbnmž"
    ),
    "da": Language(mark("Danish"), _NORDIC, "qwertyuiopå asdfghjklæø zxcvbnm", same="äæ öø"),
    "nl": Language(mark("Dutch")),
    ENGLISH: Language(mark("English")),
    "fi": Language(mark("Finnish"), LATIN + "äö", "qwertyuiop asdfghjklöä zxcvbnm"),
    "fr": Language(mark("French"), keys="azertyuiop qsdfghjklm wxcvbn"),
    "de": Language(
        mark("German"), LATIN + "äöü", "qwertzuiopü asdfghjklöä yxcvbnm", capital_nouns=True
    ),
    "el": Language(mark("Greek"), "αβγδεζηθικλμνξοπρστυφχψω", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ"),
    "he": Language(
        mark("Hebrew"), "אבגדהוזחטיכלמנסעפצקרשת", "קראטופ שדגכעיחל זסבהנמצת", same="ךכ םמ ןנ ףפ ץצ"
    ),
    "hu": Language(
        mark("Hungarian"),
        "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz",
        "qwertzuiopőúö asdfghjkléáű íyxcvbnmüó",
    ),
    "it": Language(mark("Italian")),
    "no": Language(mark("Norwegian"), _NORDIC, "qwertyuiopå asdfghjkløæ zxcvbnm", same="äæ öø"),
    "pl": Language(
        mark("Polish"),
        "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
        "qwertyuiopóż asdfghjklłąę zxcvbnmćńśź",
    ),
    "pt": Language(mark("Portuguese")),
    "ro": Language(
        mark("Romanian"),
        "aăâbcdefghiîjklmnopqrsștțuvwxyz",
        "qwertyuiopăî asdfghjklșț zxcvbnmâ",
        same="şș ţț",
    ),
    "ru": Language(
        mark("Russian"), "абвгдежзийклмнопрстуфхцчшщъыьэюя", "йцукенгшщзхъ фывапролджэ ячсмитьбю"
    ),
    "sl": Language(
        mark("Slovene"), "abcčdefghijklmnopqrsštuvwxyzž", "qwertzuiopš asdfghjklčž yxcvbnm"
    ),
    SPANISH: Language(
        mark("Spanish"), "abcdefghijklmnñopqrstuvwxyz", "qwertyuiop asdfghjklñ zxcvbnm"
    ),
    "sv": Language(mark("Swedish"), LATIN + "åäö", "qwertyuiopå asdfghjklöä zxcvbnm", same="æä øö"),
    "tr": Language(
        mark("Turkish"),
        "abcçdefgğhıijklmnoöprsştuüvyz",
        "ertyuıopğü asdfghjklşi zcvbnmöç",
        capitals="iİ ıI",
    ),
    "uk": Language(
        mark("Ukrainian"),
        "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
        "йцукенгшщзхї фівапролджє ячсмитьбюґ",
    ),
}


def language_name(code: str) -> str:
    return tr(LANGUAGES[code].name)


def language_of(name: str) -> str:
    """The language in a dictionary's name, such as es_MX or nb-NO, if it is one of ours."""
    code = re.split(r"[-_. ]", name.lower())[0]
    code = "no" if code in ("nb", "nn") else code
    return code if code in LANGUAGES else ""
