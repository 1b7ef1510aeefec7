"""Published sets of labelled texts, each read in its own layout."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from affectkit.evaluation.gold import Gold, in_half
from affectkit.formats.entries import parse_number
from affectkit.formats.files import read_text


@dataclass(frozen=True)
class LabelledText:
    text: str
    label: str
    intensity: float = 1.0


def _lines(path: Path) -> list[str]:
    return [line for line in read_text(path).split("\n") if line.strip()]


def _isear(path: Path) -> Iterator[LabelledText]:
    for fields in (line.split("|") for line in _lines(path)[1:]):
        # Some texts hold the separator, and `á` marks a line wrap.
        yield LabelledText("|".join(fields[40:-2]).replace("á", " ").replace("\\", ""), fields[36])


def _alm(path: Path) -> Iterator[LabelledText]:
    for fields in (line.split("@", 2) for line in _lines(path)):
        if len(fields) == 3:
            yield LabelledText(fields[2], fields[1])


def _tweets(path: Path) -> Iterator[LabelledText]:
    for identifier, text, emotion, rating in (line.split("\t") for line in _lines(path)):
        intensity = parse_number(rating)
        # SemEval's `mystery` rows are a bias probe, with no ratings.
        if intensity is not None and "mystery" not in identifier:
            yield LabelledText(text.replace("\\n", "\n"), emotion, intensity)


def read_labelled_texts(gold: Gold, half: str | None = None) -> list[LabelledText]:
    if "rows" in gold.declaration:
        return [LabelledText(text, label) for text, label in gold.declaration["rows"] if in_half(text, half)]
    read = {"isear": _isear, "alm": _alm, "tweets": _tweets}[gold.declaration["layout"]]
    least, labels = float(gold.declaration.get("least_intensity", 0)), gold.declaration.get("labels", {})
    return [
        LabelledText(each.text, labels.get(each.label, each.label), each.intensity)
        for path in gold.paths
        for each in read(path)
        if each.intensity >= least and in_half(each.text, half)
    ]
