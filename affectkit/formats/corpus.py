"""A corpus as a stream of text blocks of bounded size, in which a blank line parts two documents."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import ParseError

import polars as pl

from affectkit.core.errors import AffectkitError
from affectkit.formats.documents import TABLES, Reading, in_batches, table_batches
from affectkit.formats.files import open_binary, open_text, suffix_of

BLOCK_CHARACTERS = 16_000_000
_GAP = "\n\n"


@dataclass(frozen=True)
class Block:
    text: str
    lemmatised: bool = False


def corpus_blocks(files: Iterable[str], options: Reading, size: int = BLOCK_CHARACTERS) -> Iterator[Block]:
    """Blocks of about `size` characters. Small files share a block, and a long document runs over several."""
    pending: list[str] = []
    total, lemmatised = 0, False
    for path in files:
        if pending and lemmatised != (suffix_of(path) == ".conllu"):
            yield Block("".join(pending), lemmatised)
            pending, total = [], 0
        lemmatised = suffix_of(path) == ".conllu"
        for piece in _pieces(path, options, size):
            pending.append(piece)
            total += len(piece)
            if total >= size * 0.9:
                yield Block("".join(pending), lemmatised)
                pending, total = [], 0
    if pending:
        yield Block("".join(pending), lemmatised)


def _pieces(path: str, options: Reading, size: int) -> Iterator[str]:
    suffix = suffix_of(path)
    if suffix in TABLES:
        for batch, column in table_batches(path, options):
            yield batch[column].cast(pl.String).str.join(_GAP).item() + _GAP
    elif suffix == ".conllu":
        yield from map("".join, in_batches((lemma, len(lemma)) for lemma in _conllu_lemmas(path, options)))
    elif suffix == ".xml":
        yield from _wikipedia_articles(path)
    else:
        for piece in text_pieces(path, options.encoding, size):
            yield piece.replace("\n", _GAP) if options.unit == "line" else piece
    yield _GAP


def text_pieces(path: str, encoding: str | None, size: int) -> Iterator[str]:
    """A text file in pieces cut at the start of a run of spaces, so that no word or blank line is split."""
    with open_text(path, encoding) as stream:
        carried = ""
        while read := stream.read(size):
            text = carried + read
            cut = max(text.rfind(" "), text.rfind("\n"), text.rfind("。"))
            while cut > 0 and text[cut - 1].isspace():
                cut -= 1
            if cut <= 0:
                cut = 0 if len(text) < BLOCK_CHARACTERS else len(text)
            carried = text[cut:]
            yield text[:cut]
        yield carried


def _conllu_lemmas(path: str, options: Reading) -> Iterator[str]:
    with open_text(path, options.encoding) as lines:
        for number, line in enumerate(lines, 1):
            if line.startswith("# newdoc") or (options.unit == "line" and not line.strip()):
                yield _GAP
            elif line.strip() and not line.startswith("#"):
                fields = line.split("\t")
                if len(fields) != 10:
                    raise AffectkitError(f"{path}, line {number}: {len(fields)} fields where CoNLL-U has 10.")
                # Ranges (1-2) and empty nodes (1.1) repeat words that have lines of their own.
                if fields[0].isdecimal():
                    yield (fields[1] if fields[2] == "_" else fields[2]) + " "


def _wikipedia_articles(path: str) -> Iterator[str]:
    from gensim.corpora.wikicorpus import extract_pages, filter_wiki

    with open_binary(path) as stream:
        try:
            for _, markup, _ in extract_pages(stream, filter_namespaces=("0",)):
                if markup and not markup.lstrip().startswith("#"):
                    yield filter_wiki(markup).replace("'''", "").replace("''", "") + _GAP
        except (ParseError, ValueError, AttributeError) as error:
            raise AffectkitError(f"{path} is not a MediaWiki dump, the only XML read as a corpus: {error}") from error
