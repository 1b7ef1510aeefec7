"""How often words are used today, from wordfreq."""

from affectkit.text.language import Language

_WORDFREQ_CODES = {"no": "nb", "tl": "fil", "hr": "sh", "sr": "sh", "bs": "sh"}


def word_frequencies(language: Language, size: str = "best") -> dict[str, float]:
    """Case-folded forms, commonest first. Empty for a language that wordfreq lacks.

    The size `small` stops at one in a million, and loads far sooner.
    """
    import wordfreq

    code = _WORDFREQ_CODES.get(language.code, language.code)
    return wordfreq.get_frequency_dict(code, size) if code in wordfreq.available_languages(size) else {}
