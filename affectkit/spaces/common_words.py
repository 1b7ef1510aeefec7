"""A language's commonest words in today's use, from wordfreq, for when no corpus supplies a vocabulary."""

from importlib.metadata import version
from itertools import islice

import numpy as np
import regex

from affectkit.core.errors import unknown
from affectkit.spaces.cache import cached_arrays, key_of, pack_words, unpack_words
from affectkit.text.frequencies import word_frequencies
from affectkit.text.informal import unaccented
from affectkit.text.language import Language

_FORMS = 60_000
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_SLIP_SHARE = 0.2
"""A form is a slip if it is this much rarer than the one with its accents, and no dictionary lists it."""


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
        accented = {unaccented(form, language): frequencies[form] for form in reversed(forms) if not form.isascii()}
        forms = [
            form
            for form in forms
            if frequencies[form] >= _SLIP_SHARE * accented.get(form, 0) or language.is_listed(form)
        ]
        # wordfreq folds case, so a German noun shows only when its capitalised form is tried too.
        spellings = (str, str.capitalize) if language.capitalised_nouns else (str,)
        return {
            "words": pack_words(dict.fromkeys(language.lemma(spelt(form)) for form in forms for spelt in spellings))
        }

    return unpack_words(cached_arrays("common-words", key_of(language.code, version("wordfreq")), collect)["words"])
