"""The rules of each language: case, Unicode, elision, hyphens and lemmas.

Seeds, corpora, gold words and scored text all pass through here, so that they meet in the same spelling.
A language states only where it departs from the defaults.
"""

from __future__ import annotations

import html
import re
import threading
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from affectkit.core.errors import unknown
from affectkit.data import shipped
from affectkit.text.segmenters import load_segmenter

_TYPOGRAPHY = str.maketrans(
    {"’": "'", "ʼ": "'", "‘": "'", "´": "'", "‐": "-", "‑": "-", "\xad": "", "\ufe0f": "", "\ufeff": ""}
)
_HASHTAG_JOINT = re.compile(r"(?<=[^\W_A-ZÀ-Þ])(?=[A-ZÀ-Þ])")

_LOADING = threading.Lock()


@dataclass(frozen=True)
class Language:
    code: str
    spellings: tuple[tuple[str, str], ...] = ()
    """Letters that people type in two ways, with the one that is kept."""
    capitals: tuple[tuple[str, str], ...] = ()
    """Capitals whose lower case is not the usual one."""
    plain_spellings: tuple[tuple[str, str], ...] = ()
    """Accented letters that are typed otherwise than by leaving the accent off."""
    elisions: str = ""
    """Alternatives of a pattern for the words that lose a vowel before the next one."""
    hyphen_joints: str = ""
    """A pattern for the hyphens that join two words and not the parts of one."""
    capitalised_nouns: bool = False
    segmented: bool = False
    """Whether the script has no spaces between words."""

    def normalise(self, text: str) -> str:
        """The spelling under which a word or phrase is stored and matched."""
        if text.isascii() and text.isalpha() and not self.capitals:
            return text.lower()
        text = text[1:] if text[:1] == "#" and text[1:2].isalpha() else text
        lowered = _replace_all(_replace_all(_tidy(text), self.capitals).lower(), (("i̇", "i"), *self.spellings))
        return " ".join(lowered.split())

    def split(self, word: str) -> list[str]:
        """The tokens in a run of letters, apostrophes and hyphens, with their case and a hashtag's mark kept."""
        if word.isalpha() and not self.segmented:
            return [word]
        word = _tidy(html.unescape(word))
        if word.startswith("#"):
            tokens = [token for part in _HASHTAG_JOINT.split(word[1:]) for token in self.split(part)]
            return ["#" * token[0].isalpha() + token for token in tokens[:1]] + tokens[1:]
        if self.segmented:
            return load_segmenter(self.code)(word)
        tokens = []
        for part in re.split(self.hyphen_joints, word, flags=re.IGNORECASE) if self.hyphen_joints else [word]:
            while self.elisions and (elided := re.match(f"(?:{self.elisions})'(?=.)", part, re.IGNORECASE)):
                tokens.append(elided[0])
                part = part[elided.end() :]
            tokens.append(part)
        return [token for token in tokens if token]

    def lemma(self, token: str) -> str:
        """The normalised dictionary form of a token, or the token itself where none is known."""
        form = self.normalise(token)
        if not form or len(form) > 60 or not form[0].isalpha():
            return form
        cased = form.capitalize() if self.capitalised_nouns and token.lstrip("#")[:1].isupper() else form
        lemma = _load_lemmatiser(self.code, self.spellings)(cased)
        return self.normalise(lemma) if lemma and lemma != form else form

    def dictionary_entry(self, word: str) -> str | None:
        """The lemmatiser's own lemma for a word, whose capital tells a proper name. None for an unknown word."""
        return _load_lemmatiser(self.code, self.spellings)(word) if word[:1].isalpha() and len(word) <= 60 else None

    def is_listed(self, word: str) -> bool:
        """Whether the lemmatiser's dictionary holds this very spelling, and does not merely guess at it."""
        from simplemma import is_known
        from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

        return self.code in SUPPORTED_LANGUAGES and is_known(word, self.code)


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text if text.isalnum() and "ʼ" not in text else text.translate(_TYPOGRAPHY))


def _replace_all(text: str, replacements: tuple[tuple[str, str], ...]) -> str:
    for old, new in replacements:
        text = text.replace(old, new)
    return text


@cache
def _load_lemmatiser(code: str, spellings: tuple[tuple[str, str], ...]) -> Callable[[str], str | None]:
    from simplemma.strategies import DefaultStrategy
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    if code not in SUPPORTED_LANGUAGES:
        return lambda form: None
    strategy = DefaultStrategy()
    # Threads that start together would each decode the dictionary, which takes up to a second.
    with _LOADING:
        strategy.is_dictionary_member("", code)

    def lemmatise(form: str) -> str | None:
        # The dictionary may know only the spelling that `normalise` gave up.
        for letter, kept in spellings:
            if kept in form and strategy.is_dictionary_member(form.replace(kept, letter), code):
                return strategy.get_lemma(form.replace(kept, letter), code)
        return strategy.get_lemma(form, code)

    return lemmatise


_FRENCH_PRONOUNS = "je|tu|ils?|elles?|on|nous|vous|moi|toi|lui|leur|les?|la|ce|y|en|là|ci"
_DOTLESS_I = (("I", "ı"), ("İ", "i"))
_OVERRIDES: dict[str, dict[str, Any]] = {
    "fr": {
        "spellings": (("œ", "oe"), ("æ", "ae")),
        "elisions": "[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu",
        "hyphen_joints": rf"(?<!rendez)(?<!au-de)-(?:t-)?(?=(?:{_FRENCH_PRONOUNS})(?:-(?:{_FRENCH_PRONOUNS}))*$)"
        r"|(?<=^très)-",
    },
    "it": {"elisions": "[cdlmnstv]|un|all|dall|dell|nell|sull|coll|quell|quest|nessun|senz|anch|com|dov"},
    "ca": {"elisions": "[dlmnst]"},
    "de": {"capitalised_nouns": True, "plain_spellings": (("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ß", "ss"))},
    "lb": {"capitalised_nouns": True},
    "ro": {"spellings": (("ş", "ș"), ("ţ", "ț"))},
    "ru": {"spellings": (("ё", "е"),)},
    "tr": {"capitals": _DOTLESS_I},
    "az": {"capitals": _DOTLESS_I},
    "zh": {"segmented": True},
    "ja": {"segmented": True},
}


def shipped_languages() -> list[str]:
    return sorted({path.parent.name for path in shipped("seeds").glob("*/*.yaml")})


@cache
def get_language(code: str) -> Language:
    """The rules for an ISO 639 code. A region, as in `fr-CA`, is ignored; `und` has the default rules."""
    found = re.fullmatch(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*", code.strip().lower())
    if not found:
        raise unknown("language", code, shipped_languages(), "Any other ISO 639 code works with a corpus.")
    short = _two_letter_code(found[1]) if len(found[1]) == 3 else found[1]
    return Language(short, **_OVERRIDES.get(short, {}))


def _two_letter_code(code: str) -> str:
    from langcodes import standardize_tag

    short = standardize_tag(code)
    return short if len(short) == 2 else code
