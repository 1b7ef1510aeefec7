"""From text to token ids: each block of the corpus becomes a shard, and the shards become one token file."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import count
from pathlib import Path

import numpy as np
import polars as pl

from affectkit.core.errors import DamagedError
from affectkit.formats.corpus import Block
from affectkit.spaces.cache import load_arrays, pack_words, save_arrays, unpack_words
from affectkit.text.language import Language, get_language
from affectkit.text.tokens import BOUNDARY, BREAK, tokenize_batch

_NAME_SHARE = 0.85
_SPELT_TOKENS = 20_000_000


@cache
def _word_finder(language: Language, lemmatised: bool) -> Callable[[str], str]:
    find = language.normalise if lemmatised else language.lemma
    return lru_cache(maxsize=1 << 19)(lambda form: form if form == BOUNDARY else find(form))


def write_shard(block: Block, code: str, path: Path) -> None:
    language = get_language(code)
    text = pl.Series([block.text]).str.replace_all(r"\n\s*\n", f" {BOUNDARY} ")
    tokens = tokenize_batch(text, language)
    lemmas = list(map(_word_finder(language, block.lemmatised), tokens.forms))
    forms = pl.Series(tokens.forms, dtype=pl.String)
    ids = dict(zip(dict.fromkeys(lemmas), count()))
    words = list(ids)
    word_of_form = np.fromiter(map(ids.__getitem__, lemmas), np.int32, len(lemmas))
    form_counts = np.bincount(tokens.ids, minlength=len(lemmas))
    is_capitalised = forms.str.contains(r"^\p{Lu}").to_numpy()
    is_kept = word_of_form != ids.get(BREAK, -1)
    arrays = {
        "words": pack_words(words),
        "count": np.bincount(word_of_form, form_counts, len(words)).astype(np.int64),
        "capitalised": np.bincount(word_of_form, form_counts * is_capitalised, len(words)).astype(np.int64),
        "forms": pack_words(tokens.forms),
        "word_of_form": word_of_form,
        "stream": tokens.ids[is_kept.take(tokens.ids)].astype(np.min_scalar_type(len(forms))),
    }
    save_arrays(path, arrays)


def _read_shard(path: Path) -> dict[str, np.ndarray]:
    arrays = load_arrays(path)
    if arrays is None:
        raise DamagedError(f"the shard {path} cannot be read. Dask workers must share this folder with the client.")
    return arrays


def count_words(shards: list[Path], language: Language) -> tuple[pl.DataFrame, int]:
    """Every word with a letter in it, commonest first, with its count and whether it is a proper name.

    Also the length of the token stream.
    """
    totals = pl.DataFrame(schema={"word": pl.String, "count": pl.Int64, "capitalised": pl.Int64})
    length = 0
    for start in range(0, len(shards), 16):
        frames = [totals]
        for shard in map(_read_shard, shards[start : start + 16]):
            length += len(shard["stream"])
            counts = {name: shard[name] for name in ("count", "capitalised")}
            frames.append(pl.DataFrame({"word": unpack_words(shard["words"]), **counts}, totals.schema))
        totals = pl.concat(frames).group_by("word").sum()
    share = pl.col("capitalised") / pl.col("count")
    has_case = totals.select(pl.col("capitalised").sum() / pl.col("count").sum() < 0.5).item()
    is_name = (share > _NAME_SHARE) & pl.lit(bool(has_case) and not language.capitalised_nouns)
    words = totals.filter(pl.col("word").str.contains(r"^[\p{L}\p{N}]") & pl.col("word").str.contains(r"\p{L}"))
    return words.select("word", "count", name=is_name).sort("count", "word", descending=[True, False]), length


def write_tokens(shards: list[Path], words: list[str], length: int, path: Path) -> None:
    ids = {word: number for number, word in enumerate(words)} | {BOUNDARY: len(words) + 1}
    dtype = np.dtype(np.uint16 if len(words) + 2 <= 1 << 16 else np.uint32)
    with open(path, "wb") as stream:
        np.lib.format.write_array_header_1_0(stream, {"descr": dtype.str, "fortran_order": False, "shape": (length,)})
        for shard in map(_read_shard, shards):
            global_ids = np.array([ids.get(word, len(words)) for word in unpack_words(shard["words"])], dtype)
            stream.write(global_ids[shard["word_of_form"]].take(shard["stream"]).data)


def write_spellings(shards: list[Path], path: Path) -> None:
    """How the corpus's first tokens are written, so that a phrase can be given as people write it."""
    forms, streams = [], []
    for shard in map(_read_shard, shards):
        forms.append(pl.Series(unpack_words(shard["forms"]), dtype=pl.String))
        streams.append(shard["stream"])
        if sum(map(len, streams)) >= _SPELT_TOKENS:
            break
    distinct = pl.concat(forms).unique().sort()
    dtype = np.min_scalar_type(len(distinct))
    ids = [
        distinct.search_sorted(own).to_numpy().astype(dtype).take(stream)
        for own, stream in zip(forms, streams, strict=True)
    ]
    save_arrays(path, {"forms": pack_words(distinct), "ids": np.concatenate(ids)[:_SPELT_TOKENS]})
