"""Word segmenters for scripts without spaces. Each is an extra, driven through spaCy."""

import logging
import threading
from collections.abc import Callable
from functools import cache

from affectkit.core.errors import require


@cache
def load_segmenter(code: str) -> Callable[[str], list[str]]:
    import spacy

    if code == "zh":
        require("jieba", "zh", "Splitting Chinese text into words").setLogLevel(logging.WARNING)
        tokenizer = spacy.blank("zh", config={"nlp": {"tokenizer": {"segmenter": "jieba"}}}).tokenizer
    else:
        require("sudachipy", "ja", "Splitting Japanese text into words")
        tokenizer = spacy.blank("ja").tokenizer
    lock = threading.Lock()  # Sudachi refuses to be entered from two threads.

    def segment(text: str) -> list[str]:
        with lock:
            return [token.text for token in tokenizer(text) if not (token.is_punct or token.is_space)]

    return segment
