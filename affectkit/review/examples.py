"""Real sentences from a corpus for each of its words."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from affectkit.formats.corpus import corpus_blocks
from affectkit.formats.documents import Reading
from affectkit.scoring.tables import split_sentences
from affectkit.text.language import Language
from affectkit.text.tokens import token_spans, tokenize_batch

_PER_WORD = 3
_SHORTEST, _LONGEST = 30, 220
_BLOCK_CHARACTERS, _MOST_BLOCKS = 1_000_000, 400


class Examples:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._sentences: dict[str, list[tuple[str, str]]] = {}

    def collect(self, files: list[str], reading: Reading, words: set[str]) -> Iterator[None]:
        """Read the corpus, pausing after each block. A word gets at most one sentence a block, for variety."""
        lemmas: dict[str, str] = {}
        for _, block in zip(range(_MOST_BLOCKS), corpus_blocks(files, reading, _BLOCK_CHARACTERS), strict=False):
            paragraphs = pl.Series(block.text.split("\n\n")).str.replace_all(r"\s+", " ")
            sentences = split_sentences(paragraphs, self._language).explode(empty_as_null=False)
            sentences = sentences.filter(sentences.str.len_chars().is_between(_SHORTEST, _LONGEST))
            tokens, texts = tokenize_batch(sentences, self._language), sentences.to_list()
            used, first = np.unique(tokens.ids, return_index=True)
            found = {}
            for form, sentence in zip(used.tolist(), tokens.offsets.searchsorted(first, "right").tolist(), strict=True):
                spelt = tokens.forms[form]
                if spelt not in lemmas:
                    lemmas[spelt] = self._language.lemma(spelt)
                if lemmas[spelt] in words and len(self._sentences.get(lemmas[spelt], ())) < _PER_WORD:
                    found[lemmas[spelt]] = (texts[sentence - 1], spelt)
            for word, example in found.items():
                self._sentences.setdefault(word, []).append(example)
            yield

    def of(self, word: str) -> list[list[str]]:
        """Each sentence as the text before the word, the word, and the text after it."""
        marked = []
        for sentence, form in self._sentences.get(word, []):
            start, end = next(
                ((a, b) for token, a, b in token_spans(sentence, self._language) if token == form), (0, 0)
            )
            marked.append([sentence[:start], sentence[start:end], sentence[end:]])
        return marked
