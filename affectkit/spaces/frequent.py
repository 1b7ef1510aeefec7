"""A language's commonest words in today's use, from wordfreq, for when no corpus supplies a vocabulary."""

from importlib.metadata import version

import numpy as np
import regex

from affectkit.core.errors import unknown
from affectkit.spaces.cache import cached_arrays, key_of, pack_words, unpack_words
from affectkit.text.language import Language

_FORMS = 60_000
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_WORDFREQ_CODES = {"no": "nb", "tl": "fil", "hr": "sh", "sr": "sh", "bs": "sh"}


def common_words(language: Language) -> list[str]:
    """Lemmas, commonest first."""

    def collect() -> dict[str, np.ndarray]:
        import wordfreq

        code = _WORDFREQ_CODES.get(language.code, language.code)
        if code not in wordfreq.available_languages():
            advice = "Any other works with --corpus or --vectors."
            raise unknown("language", language.code, wordfreq.available_languages(), advice)
        forms = [form for form in wordfreq.top_n_list(code, _FORMS) if _WORD.fullmatch(form)]
        if language.segmented:
            forms = [form for form in forms if not form.isascii()]
        # wordfreq folds case, so a German noun shows only when its capitalised form is tried too.
        spellings = (str, str.capitalize) if language.capitalised_nouns else (str,)
        return {
            "words": pack_words(dict.fromkeys(language.lemma(spelt(form)) for form in forms for spelt in spellings))
        }

    return unpack_words(cached_arrays("common-words", key_of(language.code, version("wordfreq")), collect)["words"])
