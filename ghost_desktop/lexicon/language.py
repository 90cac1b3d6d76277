"""The languages that a word list can have, as one table. Its keys are ISO 639-1 codes."""

from typing import NamedTuple

LATIN = "abcdefghijklmnopqrstuvwxyz"
QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
ENGLISH = "en"


class Language(NamedTuple):
    name: str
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
    right_to_left: bool = False


_NORDIC = LATIN + "æøå"

LANGUAGES = {
    "cs": Language("Czech", "abcčdefghijklmnopqrřsštuvwxyzž", "qwertzuiopš asdfghjklčř yxcvbnmž"),
    "da": Language("Danish", _NORDIC, "qwertyuiopå asdfghjklæø zxcvbnm", same="äæ öø"),
    "nl": Language("Dutch"),
    ENGLISH: Language("English"),
    "fi": Language("Finnish", LATIN + "äö", "qwertyuiop asdfghjklöä zxcvbnm"),
    "fr": Language("French", keys="azertyuiop qsdfghjklm wxcvbn"),
    "de": Language("German", LATIN + "äöü", "qwertzuiopü asdfghjklöä yxcvbnm", capital_nouns=True),
    "el": Language("Greek", "αβγδεζηθικλμνξοπρστυφχψω", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ"),
    "he": Language(
        "Hebrew",
        "אבגדהוזחטיכלמנסעפצקרשת",
        "קראטופ שדגכעיחל זסבהנמצת",
        same="ךכ םמ ןנ ףפ ץצ",
        right_to_left=True,
    ),
    "hu": Language(
        "Hungarian", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", "qwertzuiopőúö asdfghjkléáű íyxcvbnmüó"
    ),
    "it": Language("Italian"),
    "no": Language("Norwegian", _NORDIC, "qwertyuiopå asdfghjkløæ zxcvbnm", same="äæ öø"),
    "pl": Language(
        "Polish", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", "qwertyuiopóż asdfghjklłąę zxcvbnmćńśź"
    ),
    "pt": Language("Portuguese"),
    "ro": Language(
        "Romanian", "aăâbcdefghiîjklmnopqrsștțuvwxyz", "qwertyuiopăî asdfghjklșț zxcvbnmâ", "şș ţț"
    ),
    "ru": Language(
        "Russian", "абвгдежзийклмнопрстуфхцчшщъыьэюя", "йцукенгшщзхъ фывапролджэ ячсмитьбю"
    ),
    "sl": Language("Slovene", "abcčdefghijklmnopqrsštuvwxyzž", "qwertzuiopš asdfghjklčž yxcvbnm"),
    "es": Language("Spanish", "abcdefghijklmnñopqrstuvwxyz", "qwertyuiop asdfghjklñ zxcvbnm"),
    "sv": Language("Swedish", LATIN + "åäö", "qwertyuiopå asdfghjklöä zxcvbnm", same="æä øö"),
    "tr": Language(
        "Turkish", "abcçdefgğhıijklmnoöprsştuüvyz", "ertyuıopğü asdfghjklşi zcvbnmöç", "", "iİ ıI"
    ),
    "uk": Language(
        "Ukrainian", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "йцукенгшщзхї фівапролджє ячсмитьбюґ"
    ),
}
