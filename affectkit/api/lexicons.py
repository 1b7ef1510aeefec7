"""Opening, saving, converting and looking up lexicons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from affectkit.core.decisions import Decisions, lexicon_with
from affectkit.core.errors import AffectkitError, log, unknown
from affectkit.core.lexicon import Lexicon
from affectkit.data import shipped
from affectkit.formats.decision_file import decisions_path, read_decisions
from affectkit.formats.export import export
from affectkit.formats.files import PathLike
from affectkit.formats.lexicon_file import read_record, write_lexicon
from affectkit.formats.registry import format_named, format_of_suffix, read_dictionary
from affectkit.formats.word_table import Columns
from affectkit.text.language import get_language
from affectkit.text.vocabulary import Vocabulary

LexiconLike = PathLike | Lexicon
DEFAULT_LEXICON = "emotions"
AXES_LEXICON = "pitel-l2"


def shipped_lexicons(code: str = "*") -> list[Path]:
    return sorted(shipped("lexicons").glob(f"{code}/*.parquet"))


def induced_here() -> list[Path]:
    """The lexicons that `induce` wrote in the current folder, oldest first."""
    records = [path for suffix in ("tsv", "parquet") for path in Path().glob(f"*.{suffix}.json")]
    found = [
        path.with_suffix("") for path in records if path.with_suffix("").is_file() and "method" in read_record(path)
    ]
    return sorted(found, key=lambda path: path.stat().st_mtime_ns)


def load(
    source: LexiconLike = DEFAULT_LEXICON,
    lang: str | None = None,
    columns: Columns = Columns(),
    format: str | None = None,
    reviewed: bool = True,
) -> Lexicon:
    """A dictionary file in any format that we read, or a shipped lexicon by its name and language.

    The decisions file beside a dictionary is applied to it, unless `reviewed` is off.
    """
    code = get_language(lang).code if lang else None
    if isinstance(source, Lexicon):
        lexicon = source
    elif Path(source).is_file():
        lexicon = read_dictionary(source, columns, format)
    else:
        lexicon = _shipped(str(source), code)
    if code and lexicon.language and lexicon.language != code:
        raise AffectkitError(f"{lexicon.name} is a lexicon for '{lexicon.language}', and the language is '{code}'.")
    lexicon = replace(lexicon, language=code) if code and not lexicon.language else lexicon
    if reviewed and not isinstance(source, Lexicon) and Path(source).is_file() and decisions_path(source).is_file():
        log.info(f"Honouring the decisions in {decisions_path(source)}.")
        return with_decisions(lexicon, read_decisions(decisions_path(source)))
    return lexicon


def with_decisions(lexicon: Lexicon, decisions: Decisions) -> Lexicon:
    """A lexicon made for a list of words gains no others."""
    language = get_language(lexicon.language or "und")
    rows, is_open = Vocabulary(lexicon.words, language).rows, lexicon.record.get("inputs", {}).get("words") is None
    return lexicon_with(lexicon, decisions, lambda word: rows.get(language.normalise(word), -1), is_open)


def _shipped(name: str, code: str | None) -> Lexicon:
    names = {path.stem for path in shipped_lexicons()}
    if name not in names:
        raise unknown("lexicon file or name", name, names)
    paths = {path.parent.name: path for path in shipped_lexicons() if path.stem == name}
    if code is None and len(paths) > 1:
        raise AffectkitError(f"the lexicon '{name}' ships for {', '.join(paths)}. Choose one with --lang.")
    if code is not None and code not in paths:
        advice = f"Make one with `affectkit induce --lang {code} --seeds {name} --seeds-lang en`, and give its file."
        raise unknown(f"language of the shipped lexicon '{name}':", code, paths, advice)
    path = paths[code or next(iter(paths))]
    return replace(read_dictionary(path), name=f"{path.parent.name}/{name}")


def save(lexicon: Lexicon, path: PathLike) -> None:
    """Write our own TSV or Parquet file with its record or, for another format's extension, convert to that."""
    name = format_of_suffix(path) or "tsv"
    if name in ("tsv", "parquet") and not lexicon.parts_of_speech:
        write_lexicon(lexicon, path)
    else:
        convert(lexicon, path, name)


def convert(
    source: LexiconLike,
    output: PathLike,
    to: str | None = None,
    *,
    lang: str | None = None,
    categories: Sequence[str] = (),
    threshold: float | None = None,
    top: int | None = None,
    expand: bool | None = None,
    columns: Columns = Columns(),
    source_format: str | None = None,
) -> list[str]:
    """Write a dictionary in another format, and return a note on each thing that the format could not carry."""
    name = format_named(to) if to else format_of_suffix(output)
    if name is None:
        raise AffectkitError(f"cannot tell a format from the name {output}. Give --to.")
    if not isinstance(source, Lexicon):
        refuse_overwriting(output, [source])
    lexicon = load(source, lang, columns, source_format)
    notes = export(lexicon, output, name, threshold, top, expand, categories)
    for note in notes:
        log.info(note)
    return notes


def refuse_overwriting(output: PathLike, inputs: Sequence[PathLike]) -> None:
    if Path(output).exists() and any(Path(path).exists() and Path(output).samefile(path) for path in inputs):
        raise AffectkitError(f"{output} is also an input, and would be lost. Write to another file.")


@dataclass(frozen=True)
class Placement:
    """Where a word stands on one axis or lone category."""

    axis: str
    pole: str
    label: str
    score: float


@dataclass(frozen=True)
class Entry:
    word: str
    """The lexicon's own spelling, which may be the lemma of what was asked."""
    lexicon: str
    placements: list[Placement]


def lookup(
    word: str, lexicon: LexiconLike | None = None, lang: str | None = None, top: int = 10, columns: Columns = Columns()
) -> Entry:
    """A word's best axes, each with its pole.

    Without a lexicon, this tries the newest one induced in the current folder, and then the shipped ones.
    """
    code = get_language(lang).code if lang else None
    if lexicon is not None:
        sources = [(lexicon, code)]
    else:
        here = [path for path in induced_here() if code in (None, read_record(f"{path}.json").get("language"))]
        defaults = {
            each: AXES_LEXICON if each == "fr" else DEFAULT_LEXICON for each in ([code] if code else _by_use(word))
        }
        sources = [(here[-1], code)] if here else [(name, each) for each, name in defaults.items()]
    missed = []
    for source, source_code in sources:
        opened = load(source, source_code, columns)
        vocabulary = Vocabulary(opened.words, get_language(opened.language or "und"))
        if (row := vocabulary.find(word)) >= 0:
            return Entry(opened.words[row], opened.name, _placements(opened, row)[:top])
        missed.append((opened.name, vocabulary))
    suggestion = next(filter(None, (vocabulary.suggest(word) for _, vocabulary in missed)), None)
    guess = f" Did you mean '{suggestion}'?" if suggestion else ""
    raise AffectkitError(f"'{word}' is not in {', '.join(name for name, _ in missed)}.{guess}")


def _by_use(word: str) -> list[str]:
    """The shipped languages, starting with the one that uses this word most."""
    import polars as pl

    ranks = {}
    for path in shipped_lexicons():
        if path.stem == DEFAULT_LEXICON:
            words = pl.read_parquet(path, columns=["word"], glob=False)["word"]
            rank = words.index_of(get_language(path.parent.name).normalise(word))
            ranks[path.parent.name] = np.inf if rank is None else rank
    return sorted(ranks, key=ranks.__getitem__)


def _placements(lexicon: Lexicon, row: int) -> list[Placement]:
    scores = dict(zip(lexicon.categories, np.nan_to_num(lexicon.values[row]).tolist(), strict=True))
    placements = []
    for group in lexicon.groups():
        pole = max(group, key=scores.__getitem__)
        placements.append(Placement("/".join(map(lexicon.label, group)), pole, lexicon.label(pole), scores[pole]))
    return sorted(placements, key=lambda placement: -abs(placement.score))
