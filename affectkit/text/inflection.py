"""From lemmas back to what other tools need: their inflected forms and parts of speech."""

from importlib.util import find_spec

from affectkit.text.language import Language

_TAGS = {"NOUN": "sn", "PROPN": "sn", "ADJ": "adj", "VERB": "vb", "AUX": "vb", "ADV": "adv"}


def inflections(lemmas: set[str], language: Language) -> dict[str, list[str]]:
    from simplemma.strategies.dictionaries.dictionary_factory import DEFAULT_DICTIONARY_FACTORY, SUPPORTED_LANGUAGES

    if language.code not in SUPPORTED_LANGUAGES:
        return {}
    found: dict[str, set[str]] = {}
    normal: dict[str, str] = {}
    for form, lemma in DEFAULT_DICTIONARY_FACTORY.get_dictionary(language.code).items():
        if lemma not in normal:
            normal[lemma] = language.normalise(lemma)
        if normal[lemma] in lemmas:
            found.setdefault(normal[lemma], set()).update({form.lower(), language.normalise(form)})
    taken: set[str] = set()
    forms = {}
    for lemma in sorted(found):
        for letter, kept in language.spellings:
            if lemma.replace(kept, letter) in found[lemma]:
                found[lemma] |= {form.replace(kept, letter) for form in found[lemma]}
        forms[lemma] = sorted(found[lemma] - taken)
        taken |= found[lemma]
    return forms


def spacy_model(language: Language, size: str) -> str:
    return f"{language.code}_core_{'web' if language.code in ('en', 'zh') else 'news'}_{size}"


def installed_model(language: Language, sizes: tuple[str, ...] = ("lg", "md")) -> str | None:
    """The first of the language's spaCy models that is installed. The default sizes are those with vectors."""
    return next((name for size in sizes if find_spec(name := spacy_model(language, size))), None)


def parts_of_speech(words: list[str], language: Language, notes: list[str]) -> list[str] | None:
    """Clairvoyance tags from an installed spaCy model."""
    model = installed_model(language, ("sm", "md", "lg"))
    if model is None:
        notes.append(f"Parts of speech are unknown. Run: python -m spacy download {spacy_model(language, 'sm')}")
        return None
    import spacy

    documents = spacy.load(model, exclude=["parser", "ner", "lemmatizer"]).pipe(words)
    return [_TAGS.get(document[0].pos_, "x") if len(document) else "x" for document in documents]
