"""The spaCy component `affectkit`, which puts scores on `Doc._.affect`, `Span._.affect` and `Token._.affect`."""

from bisect import bisect_left, bisect_right
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

if TYPE_CHECKING:
    from affectkit.scoring.scorer import Scorer

_KEY = "affectkit"
_STORED = "lexicon.parquet"


@Language.factory("affectkit", default_config={"lexicon": "emotions", "categories": [], "exact": False})
class AffectComponent:
    def __init__(self, nlp: Language, name: str, lexicon: str, categories: list[str], exact: bool) -> None:
        self._lang, self._source, self._categories, self._exact = nlp.lang, lexicon, categories, exact
        self._scorer: Scorer | None = None
        Doc.set_extension("affect", getter=lambda doc: _stored(doc)["scores"], force=True)
        Doc.set_extension("affect_label", getter=lambda doc: _stored(doc)["label"], force=True)
        Span.set_extension("affect", getter=lambda span: _between(span.doc, span.start_char, span.end_char), force=True)
        Token.set_extension("affect", getter=lambda t: _between(t.doc, t.idx, t.idx + len(t)), force=True)

    @property
    def scorer(self) -> "Scorer":
        # spaCy imports every registered factory, so the library loads only when this one is used.
        from affectkit.api.scoring import scorer

        self._scorer = self._scorer or scorer(self._source, self._lang, self._categories, self._exact)
        return self._scorer

    def __call__(self, doc: Doc) -> Doc:
        scorer, scored = self.scorer, self.scorer(doc.text)
        matches = scorer.explain(doc.text, everything=True)
        doc.user_data[_KEY] = {
            "scores": scored.scores,
            "label": scored.label,
            "is_mean": scorer.measure == "mean",
            "starts": [match.start for match in matches],
            "ends": [match.end for match in matches],
            "values": [[match.weight * value for value in match.scores.values()] for match in matches],
            "weights": [match.weight for match in matches],
            "tokens": scorer.token_starts(doc.text),
        }
        return doc

    def to_disk(self, path: Path, exclude: Any = ()) -> None:
        """The lexicon is stored too, so that the pipeline does not depend on the file that it came from."""
        from affectkit.formats.lexicon_file import write_lexicon

        write_lexicon(self.scorer.lexicon, Path(path) / _STORED)

    def from_disk(self, path: Path, exclude: Any = ()) -> "AffectComponent":
        self._source, self._scorer = str(Path(path) / _STORED), None
        self._scorer = self.scorer
        return self


def _stored(doc: Doc) -> dict[str, Any]:
    if _KEY not in doc.user_data:
        raise ValueError("This Doc has not been through the affectkit component.")
    return doc.user_data[_KEY]


def _between(doc: Doc, start: int, end: int) -> dict[str, float]:
    """The scores of the matches that overlap these characters, as they were read in the whole text."""
    stored = _stored(doc)
    inside = slice(bisect_right(stored["ends"], start), bisect_left(stored["starts"], end))
    rows = stored["values"][inside]
    tokens = bisect_left(stored["tokens"], end) - bisect_left(stored["tokens"], start)
    scale = 1 / (sum(stored["weights"][inside]) or 1) if stored["is_mean"] else 100 / max(tokens, 1)
    return {name: scale * sum(row[column] for row in rows) for column, name in enumerate(stored["scores"])}
