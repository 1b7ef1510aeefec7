"""Inducers by name. Other packages add theirs through the entry-point group `affectkit.inducers`."""

from __future__ import annotations

from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Any

from affectkit.core.errors import AffectkitError, unknown

if TYPE_CHECKING:
    from affectkit.inducers.contract import Inducer

GROUP = "affectkit.inducers"
DEFAULT = "fused"
_BUILT_IN = {
    "sl-pmi": "sl_pmi:SlPmi",
    "sl-lsa": "sl_lsa:SlLsa",
    "dlsa-svm": "dlsa_svm:DlsaSvm",
    "affectvec": "affectvec:AffectVec",
    "fused": "fused:Fused",
}


def _entries() -> dict[str, EntryPoint]:
    built_in = {name: EntryPoint(name, f"{GROUP}.{target}", GROUP) for name, target in _BUILT_IN.items()}
    return {entry.name: entry for entry in entry_points(group=GROUP)} | built_in


def names() -> list[str]:
    return sorted(_entries())


def create(name: str, **settings: Any) -> Inducer:
    entries = _entries()
    entry = entries.get(name) or entries.get(name.lower())
    if entry is None:
        raise unknown("method", name, entries)
    try:
        kind = entry.load()
    except (ImportError, AttributeError) as error:
        raise AffectkitError(f"the method '{name}' ({entry.value}) cannot be loaded: {error}") from error
    return kind(**settings)
