"""Seed files in YAML."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from affectkit.core.errors import AffectkitError, check_format_version, unknown
from affectkit.core.seeds import Category, Seeds
from affectkit.formats.entries import parse_number, tidy
from affectkit.formats.files import PathLike, stem_of, write_text
from affectkit.formats.yaml_file import read_yaml

FORMAT_VERSION = 1
_KEYS = ("format", "language", "description", "provenance", "draft", "axes", "categories")
_CATEGORY_KEYS = ("words", "label", "source")


def holds_seeds(data: Mapping[str, Any]) -> bool:
    """Tell a seed file from a quanteda dictionary, which is YAML too."""
    return any(key.lower() in _KEYS for key in data)


def read_seed_file(path: PathLike, encoding: str | None = None) -> Seeds:
    return parse_seeds(read_yaml(path, encoding), path)


def parse_seeds(given: Mapping[str, Any], path: PathLike) -> Seeds:
    """The content of a seed file, or the same in a Python mapping."""
    data = _checked_keys(given, _KEYS, str(path))
    version = str(data.get("format", FORMAT_VERSION))
    check_format_version(int(version) if version.isdecimal() else None, FORMAT_VERSION, str(path))
    if not isinstance(data.get("categories"), Mapping):
        raise AffectkitError(f"{path} needs `categories:`, with a line such as `joy: [happy, delight]` under it.")
    axes = data.get("axes") or []
    if not all(isinstance(axis, list | tuple) and [type(pole) for pole in axis] == [str, str] for axis in axes):
        raise AffectkitError(f"{path}: each line under `axes:` must pair two categories, as in `- [joy, sadness]`.")
    return Seeds(
        {tidy(str(name)): _category(entry, f"{path}, category '{name}'") for name, entry in data["categories"].items()},
        [(tidy(first), tidy(second)) for first, second in axes],
        str(data.get("language", "")) or None,
        stem_of(path),
        str(data.get("description", "")),
        str(data.get("provenance", "")),
        str(data.get("draft", "")).lower() in ("true", "yes"),
    )


def _checked_keys(data: Mapping[str, Any], known: tuple[str, ...], place: str) -> dict[str, Any]:
    for key in data:
        if key.lower() not in known:
            raise unknown(f"key in {place}:", key, known)
    return {key.lower(): value for key, value in data.items()}


def _category(entry: Any, place: str) -> Category:
    has_fields = isinstance(entry, Mapping) and any(parse_number(str(value)) is None for value in entry.values())
    fields = _checked_keys(entry, _CATEGORY_KEYS, place) if has_fields else {"words": entry}
    words = fields.get("words", [])
    if isinstance(words, str):
        words = words.split(",")
    if not isinstance(words, Mapping):
        # A column from pandas has NaN for its empty cells.
        words = (
            [word for word in words if word == word and word is not None] if isinstance(words, Iterable) else [words]
        )
        if not all(isinstance(word, str) for word in words):
            raise AffectkitError(f"{place}: the words must be a flat list of strings.")
        words = dict.fromkeys(words, "1")
    weights = {}
    for word, text in words.items():
        weight = parse_number(str(text))
        if weight is None or weight <= 0:
            raise AffectkitError(f"{place}: the weight of '{word}' must be a number above 0, not '{text}'.")
        if word.strip():
            weights[tidy(word)] = weight
    return Category(weights, str(fields.get("label", "")))


def write_seed_file(seeds: Seeds, path: PathLike) -> None:
    categories = {
        name: {
            "label": category.label or name,
            "words": list(category.words) if set(category.words.values()) <= {1} else category.words,
        }
        for name, category in seeds.categories.items()
    }
    data = {
        "language": seeds.language,
        "description": seeds.description,
        "provenance": seeds.provenance,
        "draft": seeds.draft,
        "axes": [list(axis) for axis in seeds.axes],
        "categories": categories,
    }
    filled = {key: value for key, value in data.items() if value}
    write_text(
        Path(path), yaml.safe_dump(filled, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110)
    )
