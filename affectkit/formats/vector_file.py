"""word2vec, GloVe and fastText files, read and written through gensim."""

import logging
from itertools import islice

import numpy as np

from affectkit.core.errors import AffectkitError, log, some
from affectkit.formats.files import PathLike, open_binary, replacing, suffix_of

_FASTTEXT_MAGIC = (793712314).to_bytes(4, "little")
_CUT = "\ufffd"
_MAX_WIDTH = 20_000


def read_vector_file(path: PathLike, limit: int | None = None) -> tuple[list[str], np.ndarray]:
    """The first `limit` keys, as they are spelt, and their vectors."""
    from gensim.models import KeyedVectors
    from gensim.models.fasttext import load_facebook_vectors

    with open_binary(path) as stream:
        first, second = stream.readline(1 << 20), stream.readline(1 << 20)
    fields = first.split()
    has_header = len(fields) == 2 and all(field.isdigit() for field in fields)
    width = int(fields[1]) if has_header else len(fields) - 1
    is_binary = has_header and bool(second.partition(b" ")[2].translate(None, b"0123456789+-.eEnaif \r\n"))
    is_fasttext = first.startswith(_FASTTEXT_MAGIC)
    if not is_fasttext and not (0 < width <= _MAX_WIDTH and (has_header or _holds_vector(first, width))):
        raise AffectkitError(f"{path} is not a word2vec, GloVe or fastText file: line 1 is no header and no vector.")

    logging.getLogger("gensim").setLevel(logging.ERROR)
    try:
        if is_fasttext:
            vectors = load_facebook_vectors(str(path))
        else:
            vectors = KeyedVectors.load_word2vec_format(
                str(path), binary=is_binary, no_header=not has_header, limit=limit, unicode_errors="replace"
            )
    except (ValueError, EOFError, AssertionError, MemoryError, NotImplementedError, OSError) as error:
        damage = None if is_binary or is_fasttext else _damaged_line(path, width, has_header)
        raise damage or _early_end(path, is_binary or is_fasttext) from error
    keys, matrix = vectors.index_to_key[:limit], vectors.vectors[:limit]
    # gensim spreads a lone number over the whole row, which is what a line cut short can leave.
    is_suspect = not (is_binary or is_fasttext) and len(keys) and not np.ptp(matrix[-1])
    if is_suspect and (damage := _damaged_line(path, width, has_header)):
        raise damage
    if not (finite := np.isfinite(matrix).all(axis=1)).all():
        raise AffectkitError(f"{path}: the vector of '{keys[int(finite.argmin())]}' is not all numbers.")
    if cut := [key for key in keys if key and _CUT in key]:
        log.warning(f"{path}: keys cut in the middle of a character are left out: {some(cut)}.")
    rows = [row for row, key in enumerate(keys) if key and _CUT not in key]
    return [keys[row] for row in rows], matrix[rows]


def _holds_vector(line: bytes, width: int) -> bool:
    try:
        return len([float(field) for field in line.rstrip().split(b" ")[1:]]) == width
    except ValueError:
        return False


def _damaged_line(path: PathLike, width: int, has_header: bool) -> AffectkitError | None:
    """gensim does not say where a file goes wrong, so read it again to find out."""
    with open_binary(path) as stream:
        for number, line in enumerate(islice(stream, has_header, None), 1 + has_header):
            if not _holds_vector(line, width):
                return AffectkitError(f"{path}, line {number}: expected a word and {width} numbers.")
    return None


def _early_end(path: PathLike, is_binary: bool) -> AffectkitError:
    with open_binary(path) as stream:
        place = f"byte {stream.seek(0, 2):,}" if is_binary else f"line {sum(1 for _ in stream)}"
    return AffectkitError(f"{path} is cut short or damaged: it ends at {place}, before all that its header announces.")


def write_vector_file(words: list[str], matrix: np.ndarray, path: PathLike) -> None:
    """word2vec binary for `.bin`, otherwise text. A space in a key becomes `_`."""
    from gensim.models import KeyedVectors

    rows = {word.replace(" ", "_"): row for row, word in enumerate(words)}
    vectors = KeyedVectors(matrix.shape[1])
    vectors.add_vectors(list(rows), matrix[list(rows.values())])
    logging.getLogger("gensim").setLevel(logging.ERROR)
    with replacing(path) as temporary:
        vectors.save_word2vec_format(str(temporary), binary=suffix_of(path) == ".bin")
