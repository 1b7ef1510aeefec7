"""Cutting text into tokens: one pattern, run by polars on batches and by `regex` on a single text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np
import regex

from affectkit.text.language import Language, get_language

if TYPE_CHECKING:
    import polars as pl

BREAK = "."
"""The token that stands for any punctuation that ends a clause."""
BOUNDARY = "\x1e"
"""The token between two documents of a corpus."""

_PART = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}\xad\u200c\u200d]*"
_CLAUSE_ENDS = ".,;:!?…—–()[]\n。，！？；：、؟،।"
# No alternative may span a space, since batches are split at spaces first. Rust's engine has no look-around.
PATTERN = "|".join(
    [
        r"https?://\S+|www\.\S+|@\w+|&[a-z]{2,5};|&#x?[0-9a-fA-F]{2,6};|\\n",
        r"[:;]['-]?(?:[()]|[DP]\b)|<3\b",
        rf"#?{_PART}(?:(?:['’ʼ‘´‐‑-]|&#0?39;|&#x27;|&#8217;|&apos;|&rsquo;){_PART})*",
        r"\p{Extended_Pictographic}",
        "[" + _CLAUSE_ENDS.replace("[]", r"\[\]") + BOUNDARY + "]",
    ]
)
_NOT_TEXT = ("http://", "https://", "www.", "@", "&")


@dataclass(frozen=True)
class Tokens:
    """Document `d` is `forms[i] for i in ids[offsets[d]:offsets[d + 1]]`. Forms keep their case, and may repeat."""

    forms: list[str]
    ids: np.ndarray
    offsets: np.ndarray


@cache
def _compiled() -> regex.Pattern[str]:
    return regex.compile(PATTERN)


@lru_cache(maxsize=1 << 17)
def _expand(match: str, code: str) -> list[str]:
    # Exports of posts often spell a line break as a backslash and `n`.
    if match in _CLAUSE_ENDS or match == r"\n":
        return [BREAK]
    if match.startswith(_NOT_TEXT):
        return []
    return get_language(code).split(match) if match[0].isalnum() or match[0] == "#" else [match]


def tokenize(text: str, language: Language) -> list[str]:
    return [token for match in _compiled().findall(text) for token in _expand(match, language.code)]


def term_tokens(term: str, language: Language) -> list[str]:
    """The words of a seed or dictionary term."""
    return [token for token in tokenize(term, language) if token != BREAK]


def token_spans(text: str, language: Language) -> Iterator[tuple[str, int, int]]:
    """Each token with its start and end in the text."""
    for match in _compiled().finditer(text):
        tokens = _expand(match[0], language.code)
        start, end = match.span()
        for number, token in enumerate(tokens, 1):
            while text[start] in "#-‐‑" and start < end - 1:
                start += 1
            stop = end if number == len(tokens) else min(start + len(token.lstrip("#")), end - 1)
            yield token, start, stop
            start = stop


def tokenize_batch(texts: pl.Series, language: Language) -> Tokens:
    """Tokenise many texts. The pattern runs once per distinct chunk, and the language once per distinct match."""
    chunks, chunk_ids, chunk_offsets = _distinct(texts.fill_null("").str.split(" "))
    matches, match_ids, match_offsets = _distinct(chunks.str.extract_all(PATTERN))

    # Most matches are plain words, which stand for themselves and need no Python call.
    is_plain = matches.str.contains(r"^\p{L}+$").to_numpy() & (not language.segmented)
    expanded = [_expand(match, language.code) for match in matches.filter(~is_plain).to_list()]
    forms = matches.filter(is_plain).to_list() + list(chain.from_iterable(expanded))
    lengths = np.ones(len(matches), np.int32)
    lengths[~is_plain] = np.fromiter(map(len, expanded), np.int32, len(expanded))
    form_ids = np.empty(len(forms), np.int32)
    form_ids[np.argsort(~np.repeat(is_plain, lengths), kind="stable")] = np.arange(len(forms))

    by_chunk = _substitute(match_ids, match_offsets, form_ids, offsets_from(lengths))
    return Tokens(forms, *_substitute(chunk_ids, chunk_offsets, *by_chunk))


def offsets_from(lengths: np.ndarray) -> np.ndarray:
    offsets = np.zeros(len(lengths) + 1, np.int32)
    np.cumsum(lengths, out=offsets[1:], dtype=np.int32)
    return offsets


def _distinct(lists: pl.Series) -> tuple[pl.Series, np.ndarray, np.ndarray]:
    """Lists of strings as their distinct strings, ids into those, and the offset of each list."""
    import polars as pl

    strings = lists.explode(empty_as_null=False)
    ids = strings.cast(pl.Categorical(pl.Categories.random())).to_physical().to_numpy().view(np.int32)
    examples = np.zeros(ids.max(initial=-1) + 1, np.uint32)
    examples[ids] = np.arange(len(ids), dtype=np.uint32)
    return strings.gather(examples), ids, offsets_from(lists.list.len().to_numpy())


def _substitute(
    ids: np.ndarray, offsets: np.ndarray, parts: np.ndarray, part_offsets: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Replace each id by its run of parts, and move the offsets to match."""
    lengths = np.diff(part_offsets).take(ids)
    starts = offsets_from(lengths)
    positions = np.repeat(part_offsets.take(ids) - starts[:-1], lengths)
    positions += np.arange(len(positions), dtype=np.int32)
    return parts.take(positions), starts[offsets]
