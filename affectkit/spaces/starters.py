"""The spaces that ship in the package."""

from functools import cache

from affectkit.data import STARTERS
from affectkit.spaces.space import StoredSpace, open_space
from affectkit.spaces.store import MANIFEST


def starter_languages() -> list[str]:
    return sorted(path.parent.name for path in STARTERS.glob(f"*/{MANIFEST}"))


@cache
def starter_space(code: str) -> StoredSpace | None:
    if code not in starter_languages():
        return None
    space = open_space(STARTERS / code, f"the {code} starter space")
    space.record["starter"] = True
    return space
