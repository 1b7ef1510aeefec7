"""A language's commonest words in today's use, from wordfreq, for when no corpus supplies a vocabulary."""

from importlib.metadata import version
from itertools import islice

import numpy as np
import regex

from affectkit.core.errors import unknown
from affectkit.spaces.cache import cached_arrays, key_of, pack_words, unpack_words
from affectkit.text.language import Language

_FORMS = 60_000
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_WORDFREQ_CODES = {"no": "nb", "tl": "fil", "hr": "sh", "sr": "sh", "bs": "sh"}


def word_frequencies(language: Language) -> dict[str, float]:
    """Case-folded forms, commonest first. Empty for a language that wordfreq lacks."""
    import wordfreq

    code = _WORDFREQ_CODES.get(language.code, language.code)
    return wordfreq.get_frequency_dict(code) if code in wordfreq.available_languages() else {}


def common_words(language: Language) -> list[str]:
    """Lemmas, commonest first."""

    def collect() -> dict[str, np.ndarray]:
        from wordfreq import available_languages

        frequencies = word_frequencies(language)
        if not frequencies:
            raise unknown("language", language.code, available_languages(), "Any other works with a corpus.")
        forms = [form for form in islice(frequencies, _FORMS) if _WORD.fullmatch(form)]
        if language.segmented:
            forms = [form for form in forms if not form.isascii()]
        # wordfreq folds case, so a German noun shows only when its capitalised form is tried too.
        spellings = (str, str.capitalize) if language.capitalised_nouns else (str,)
        return {
            "words": pack_words(dict.fromkeys(language.lemma(spelt(form)) for form in forms for spelt in spellings))
        }

    return unpack_words(cached_arrays("common-words", key_of(language.code, version("wordfreq")), collect)["words"])
