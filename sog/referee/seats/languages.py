"""The languages in which a seat may read the game, and the catalogue that its page is sent."""

from gettext import GNUTranslations, NullTranslations
from typing import BinaryIO, NamedTuple

from sog import language
from sog.record import Record

_COUNTS_SENT = 200


class Catalogue(Record):
    language: str
    messages: dict[str, tuple[str, ...]]
    """The forms of each English message. A term's key is its kind, U+0004 and the word."""
    plural_forms: tuple[int, ...]
    """Which form each count below 200 takes. Greater counts repeat the second hundred."""


class Language(NamedTuple):
    code: str
    translations: NullTranslations
    catalogue: Catalogue

    @classmethod
    def read(cls, code: str, compiled: BinaryIO) -> "Language":
        """From a gettext `.mo` file."""
        translations = GNUTranslations(compiled)
        # gettext has no public way to list its messages.
        entries, form_for = vars(translations)["_catalog"], vars(translations)["plural"]
        messages: dict[str, tuple[str, ...]] = {}
        for key, text in entries.items():
            english = key if isinstance(key, str) else key[0]
            messages[english] = (*messages.get(english, ()), text)
        forms = tuple(form_for(count) for count in range(_COUNTS_SENT))
        return cls(code, translations, Catalogue(code, messages, forms))


ENGLISH = Language("en", language.ENGLISH, Catalogue("en", {}, ()))
