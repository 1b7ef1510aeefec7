"""A multilingual text encoder. It is slow, so every text that it has seen is kept on disk."""

import logging
import os
import uuid
from functools import cache
from importlib.util import find_spec
from typing import Any

import numpy as np

from affectkit.core.errors import AffectkitError, log, require
from affectkit.core.workers import progress
from affectkit.spaces.cache import UNREADABLE, cache_folder, pack_words, save_arrays, unpack_words

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
_PART = 4096
"""Texts encoded between two saves, which is the most that an interruption loses."""


class EncoderUnavailableError(AffectkitError):
    """The model is neither on this machine nor within reach."""


def is_installed() -> bool:
    return os.environ.get("AFFECTKIT_ENCODER") != "off" and find_spec("sentence_transformers") is not None


def encode(texts: list[str], model: str = DEFAULT_MODEL) -> np.ndarray:
    """A unit vector for each text."""
    folder = cache_folder("encodings") / model.strip("/").rpartition("/")[2]
    wanted = dict.fromkeys(texts)
    found: dict[str, np.ndarray] = {}
    for path in sorted(folder.glob("[!.]*.npz")):
        try:
            with open(path, "rb") as stream, np.load(stream) as part:
                rows = {word: row for row, word in enumerate(unpack_words(part["words"])) if word in wanted}
                if rows:
                    found = dict(zip(rows, part["vectors"][list(rows.values())], strict=True)) | found
        except UNREADABLE:
            path.unlink(missing_ok=True)
    missing = [text for text in wanted if text not in found]
    if len(missing) > _PART:
        _load(model)
        log.info(f"Encoding {len(missing):,} words. This takes some minutes, and is done once.")
    for start in progress(range(0, len(missing), _PART), "Encoding"):
        batch = missing[start : start + _PART]
        vectors = _run(_load(model), batch)
        save_arrays(folder / f"{uuid.uuid4().hex}.npz", {"words": pack_words(batch), "vectors": vectors})
        found |= zip(batch, vectors, strict=True)
    return np.array([found[text] for text in texts])


@cache
def _load(model: str) -> Any:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    library = require("sentence_transformers", "encoder", "The text encoder")
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    for name in ("sentence_transformers", "huggingface_hub"):
        logging.getLogger(name).setLevel(logging.ERROR)
    try:
        is_here = _is_downloaded(model)
        encoder = library.SentenceTransformer(model, local_files_only=is_here)
    except (OSError, ValueError, RuntimeError) as error:
        raise EncoderUnavailableError(f"the encoder {model} cannot be loaded: {str(error).splitlines()[0]}") from error
    # Half precision is three times as fast where the processor has it, and moves cosines by under 0.005.
    has_half = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()
    return encoder.to(torch.bfloat16) if has_half and encoder.device.type == "cpu" else encoder


def _is_downloaded(model: str) -> bool:
    from huggingface_hub import try_to_load_from_cache

    return model.count("/") == 1 and isinstance(try_to_load_from_cache(model, "model.safetensors"), str)


def _run(encoder: Any, texts: list[str]) -> np.ndarray:
    """Texts of one length in tokens go together, which spares all padding."""
    lengths = np.array([len(ids) for ids in encoder.tokenizer(texts)["input_ids"]])
    groups = [np.flatnonzero(lengths == length) for length in np.unique(lengths)]
    options = {"batch_size": 256, "normalize_embeddings": True, "show_progress_bar": False}
    vectors = np.concatenate([encoder.encode([texts[row] for row in rows], **options) for rows in groups])
    return vectors[np.argsort(np.concatenate(groups))].astype(np.float16)
