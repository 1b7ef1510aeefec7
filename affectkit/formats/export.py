"""Fitting a lexicon to what a format can carry, and saying what is lost."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from affectkit.core.errors import AffectkitError, some
from affectkit.core.lexicon import MEMBERSHIP, Lexicon
from affectkit.formats.files import PathLike
from affectkit.formats.registry import FORMATS, Format
from affectkit.formats.scales import scales_of
from affectkit.text.inflection import inflections, parts_of_speech
from affectkit.text.language import get_language

_FAINT = 0.1
"""In a format that lists each entry, induced scores under this are noise that would swamp the file."""
_VADER_RANGE = 4
_OUTER_PART = 0.4
"""A rating belongs to one side of a scale from this share of the way to its end."""


def export(
    lexicon: Lexicon,
    path: PathLike,
    format_name: str,
    threshold: float | None = None,
    top: int | None = None,
    expand: bool | None = None,
    categories: Sequence[str] = (),
) -> list[str]:
    """Write the lexicon, and return a note for each thing that was dropped or changed on the way."""
    format = FORMATS[format_name]
    notes: list[str] = []
    is_induced, whole = lexicon.is_induced, lexicon
    if lexicon.is_fused and not format.carries("weights") and threshold is None and not top:
        lexicon = replace(lexicon, values=lexicon.values * lexicon.members(lexicon.values))
        notes.append("Kept each word in its best categories only.")
    lexicon = lexicon.select(categories) if categories else lexicon
    if not format.carries("categories"):
        lexicon = _one_dimension(lexicon, notes)
    lexicon = _without_parts(_without_terms(lexicon, format, notes), format, notes)
    if format.carries("centrality") and lexicon.centrality is None:
        sizes = np.abs(np.nan_to_num(lexicon.values))
        lexicon = replace(lexicon, centrality=sizes / np.maximum(sizes.sum(axis=1, keepdims=True), 1e-12))
    if lexicon.graded and not format.carries("weights"):
        lexicon = _unweighted(lexicon, threshold, top, notes)
    elif threshold is not None or top or (is_induced and not format.carries("zeros")):
        cut = _FAINT if threshold is None and not top else threshold
        lexicon = replace(
            lexicon, values=np.where(_chosen(lexicon.values, cut, top), lexicon.values, np.nan if lexicon.graded else 0)
        )
        notes.append(f"Kept {_describe_cut(cut, top)}.")
    if lexicon.graded and not format.carries("unrated") and np.isnan(lexicon.values).any():
        notes.append("An unrated cell cannot be told from 0.")
        lexicon = replace(lexicon, values=np.nan_to_num(lexicon.values))
    if threshold is not None or top or not format.carries("zeros"):
        conditional = {rule.term for rule in lexicon.conditions}
        has_entry = np.nan_to_num(lexicon.values).any(axis=1) | [word in conditional for word in lexicon.words]
        if not is_induced and not whole.graded and not has_entry.all():
            notes.append(f"Dropped {(~has_entry).sum():,} terms that are in no category.")
        lexicon = lexicon.take(np.flatnonzero(has_entry))
    if not len(lexicon):
        raise AffectkitError(f"no entry of {whole.name} is left to write as {format_name}. {' '.join(notes)}")
    if expand or (expand is None and is_induced and format.carries("forms")):
        lexicon = _with_forms(lexicon, set(whole.words), notes)
    if format.carries("centrality") and not lexicon.parts_of_speech and lexicon.language:
        lexicon = replace(
            lexicon, parts_of_speech=parts_of_speech(lexicon.words, get_language(lexicon.language), notes)
        )
    if not format.carries("names"):
        notes.append(f"Dropped the names of the categories, in order: {some(lexicon.categories)}.")
    format.write(lexicon, path)
    return notes


def _one_dimension(lexicon: Lexicon, notes: list[str]) -> Lexicon:
    """VADER holds one signed score from -4 to 4."""
    first = "/".join(lexicon.groups()[0])
    values = lexicon.column(first)
    if len(lexicon.groups()) > 1:
        notes.append(f"Dropped every category but {first}. Choose another with --categories.")
    scale = scales_of(lexicon)[lexicon.position(lexicon.groups()[0][0])]
    if lexicon.is_induced or scale.neutral:
        values = (values - scale.neutral) * (_VADER_RANGE / scale.reach)
        notes.append(f"Rescaled to VADER's range, with {scale.neutral:g} as 0.")
    if lexicon.is_induced:
        values = np.where(np.abs(values) < _FAINT * _VADER_RANGE, np.nan, values)
    return replace(
        lexicon,
        categories=[first],
        values=values[:, None],
        graded=True,
        axes=[],
        parents={},
        conditions=[],
        centrality=None,
        record={**lexicon.record, "rated": []},
    )


def _without_terms(lexicon: Lexicon, format: Format, notes: list[str]) -> Lexicon:
    tests = {
        "phrases": lambda word: " " in word and not format.carries("phrases"),
        "wildcard patterns": lambda word: any(c in word for c in lexicon.wildcards if c not in format.wildcards),
        "terms whose * or ? would become a wildcard": lambda word: (
            not format.carries("axes") and any(c in word for c in format.wildcards if c not in lexicon.wildcards)
        ),
    }
    for what, is_lost in tests.items():
        if lost := [word for word in lexicon.words if is_lost(word)]:
            notes.append(f"Dropped {len(lost):,} {what}: {some(lost, 5)}.")
            lexicon = lexicon.take([row for row, word in enumerate(lexicon.words) if not is_lost(word)])
    return lexicon


def _without_parts(lexicon: Lexicon, format: Format, notes: list[str]) -> Lexicon:
    if lexicon.conditions and not format.carries("conditions"):
        values = lexicon.values.copy()
        for rule in lexicon.conditions:
            if rule.otherwise:
                values[lexicon.rows[rule.term], lexicon.position(rule.otherwise)] = 1
        notes.append(f"Dropped the conditions of {some((rule.term for rule in lexicon.conditions), 5)}.")
        lexicon = replace(lexicon, values=values, conditions=[])
    if lexicon.centrality is not None and not format.carries("centrality"):
        notes.append("Dropped centrality.")
        lexicon = replace(lexicon, centrality=None)
    if lexicon.parts_of_speech and not format.carries("pos"):
        notes.append("Dropped parts of speech. A word with several keeps their mean.")
        lexicon = lexicon.merged(lexicon.words)
    if lexicon.parents and not format.carries("nesting"):
        notes.append("Dropped the nesting of categories.")
        lexicon = replace(lexicon, parents={})
    if lexicon.axes and not format.carries("axes"):
        notes.append("Dropped the pairing of poles into axes.")
    return lexicon


def _chosen(values: np.ndarray, threshold: float | None, top: int | None) -> np.ndarray:
    scores = np.nan_to_num(values, nan=-np.inf)
    chosen = scores >= threshold if threshold is not None else scores > 0
    if top:
        chosen &= np.argsort(np.argsort(-scores, axis=0, kind="stable"), axis=0) < top
    return chosen


def _describe_cut(threshold: float | None, top: int | None) -> str:
    cuts = [f"the top {top:,} of each category"] if top else []
    return " among ".join(cuts if threshold is None else [*cuts, f"scores of at least {threshold}"])


def _unweighted(lexicon: Lexicon, threshold: float | None, top: int | None, notes: list[str]) -> Lexicon:
    if threshold is not None or top:
        notes.append(f"Dropped the weights, keeping {_describe_cut(threshold, top)}.")
        return replace(lexicon, values=_chosen(lexicon.values, threshold, top), graded=False)
    columns: dict[str, np.ndarray] = {}
    cuts = []
    for name, values, scale in zip(lexicon.categories, lexicon.values.T, scales_of(lexicon), strict=True):
        if scale.two_sided and (scale.neutral or scale.reach > 1):
            margin = _OUTER_PART * scale.reach if scale.neutral else 0
            high, low = (f"{name}_{side}" for side in (("high", "low") if scale.neutral else ("positive", "negative")))
            columns |= {high: values > scale.neutral + margin, low: values < scale.neutral - margin}
            cuts.append(f"scores above {scale.neutral + margin:g} or below {scale.neutral - margin:g}")
        else:
            cut = scale.neutral + MEMBERSHIP * scale.reach
            columns[name] = values >= cut
            cuts.append(f"scores of at least {cut:g}")
    notes.append(f"Dropped the weights, keeping {some(dict.fromkeys(cuts), 3)}. Choose with --threshold or --top.")
    parents = {child: parent for child, parent in lexicon.parents.items() if {child, parent} <= set(columns)}
    table = np.column_stack(list(columns.values()))
    return replace(lexicon, categories=list(columns), values=table, graded=False, parents=parents, centrality=None)


def _with_forms(lexicon: Lexicon, own_rows: set[str], notes: list[str]) -> Lexicon:
    if not lexicon.language:
        raise AffectkitError("adding inflected forms needs the dictionary's language. Give --lang.")
    parts = [word.partition(" ") for word in lexicon.words]
    forms = inflections({first for first, _, _ in parts}, get_language(lexicon.language))
    rows, words = [], []
    for row, (first, space, rest) in enumerate(parts):
        # In a phrase, it is mostly the first word that changes.
        inflected = (form + space + rest for form in forms.get(first, []))
        spellings = [lexicon.words[row], *(form for form in inflected if form not in own_rows)]
        rows += [row] * len(spellings)
        words += spellings
    notes.append(f"Added {len(words) - len(lexicon):,} inflected forms, so that other tools find them.")
    return replace(lexicon.take(rows), words=words)
