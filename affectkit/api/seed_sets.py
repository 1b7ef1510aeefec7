"""Finding seeds: a shipped set by name, the user's own file, or any dictionary."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from affectkit.core.errors import AffectkitError, log, some, unknown
from affectkit.core.lexicon import Lexicon
from affectkit.core.seeds import Seeds
from affectkit.data import shipped
from affectkit.evaluation.gold import declared, find_gold
from affectkit.formats.files import PathLike, suffix_of
from affectkit.formats.registry import read_dictionary
from affectkit.formats.seed_file import holds_seeds, parse_seeds, read_seed_file
from affectkit.formats.word_table import Columns
from affectkit.formats.yaml_file import read_yaml
from affectkit.text.language import shipped_languages

SeedsLike = PathLike | Seeds | Lexicon | Mapping[str, Any]
_DEFAULTS = {"fr": "pitel-l2"}


def default_seed_set(code: str, method: str = "") -> str:
    return "affectvec" if (code, method) == ("en", "affectvec") else _DEFAULTS.get(code, "emotions")


def seed_files(code: str) -> dict[str, Path]:
    """Seed sets by name. One in `seeds/<lang>/` under the current folder takes the place of a shipped one."""
    folders = (shipped("seeds") / code, Path("seeds") / code)
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.yaml"))}


def load_seeds(source: SeedsLike, lang: str, columns: Columns = Columns(), data: PathLike | None = None) -> Seeds:
    """Seeds from a name, a file, a Lexicon, or a mapping of categories to words."""
    if isinstance(source, Seeds):
        return source
    if isinstance(source, Lexicon):
        return _from_dictionary(source)
    if isinstance(source, Mapping):
        return parse_seeds(source if isinstance(source.get("categories"), Mapping) else {"categories": source}, "seeds")
    if not isinstance(source, str | os.PathLike):
        raise AffectkitError('seeds are a name, a file, or words by category, as in {"joy": ["happy", "glad"]}.')
    named = seed_files(lang)
    path = Path(source) if Path(source).is_file() else named.get(str(source).lower())
    if path is None:
        if str(source) in declared():
            return _from_dictionary(find_gold(source, data).words())
        if not named and not suffix_of(source):
            raise AffectkitError(
                f"no seeds ship for the language '{lang}'. Known: {some(shipped_languages())}. "
                "For another, give --seeds FILE, or carry seeds over with --seeds-lang en."
            )
        raise unknown(f"seed file or '{lang}' seed set", str(source), named)
    if suffix_of(path) in (".yaml", ".yml", ".json") and holds_seeds(read_yaml(path, columns.encoding)):
        seeds = read_seed_file(path, columns.encoding)
        if seeds.draft:
            log.warning(f"{path} is a draft. Check its words, then remove the line `draft: true`.")
        return seeds
    return _from_dictionary(read_dictionary(path, columns))


def _from_dictionary(lexicon: Lexicon) -> Seeds:
    if lexicon.is_induced and not lexicon.rated:
        # Every word has a score in an induced lexicon, and only the high ones are members.
        lexicon = replace(lexicon, values=lexicon.values * lexicon.members(lexicon.values))
        return Seeds.from_lexicon(lexicon, rated=False)
    if lexicon.record.get("layout") == "wide" and lexicon.graded and len(lexicon.categories) > 12:
        log.warning(
            f"All {len(lexicon.categories)} columns of {lexicon.name} are extended. Choose some with --value-columns."
        )
    is_wide = lexicon.record.get("layout") == "wide" or bool(lexicon.rated)
    return Seeds.from_lexicon(lexicon, rated=lexicon.graded and (is_wide or bool((lexicon.values < 0).any())))
