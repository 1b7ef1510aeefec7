"""Building a space."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from affectkit.core.settings import make_settings
from affectkit.formats.documents import Reading, find_files
from affectkit.formats.files import PathLike, Paths, as_list
from affectkit.spaces import build
from affectkit.spaces.space import SpaceSettings, StoredSpace
from affectkit.text.language import get_language


def build_space(
    corpus: Paths,
    lang: str,
    output: PathLike | None = None,
    *,
    compact: bool = False,
    reading: Reading = Reading(),
    settings: Mapping[str, Any] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> StoredSpace:
    """Learn a space from files, folders, globs or URLs. Without `output` it goes to the cache, and is reused."""
    recipe = build.Recipe(
        find_files(as_list(corpus)), get_language(lang), reading, make_settings(SpaceSettings, settings or {})
    )
    if output is None:
        return build.cached_space(recipe, jobs, scheduler)
    return build.build_space(recipe, Path(output), compact, jobs, scheduler)
