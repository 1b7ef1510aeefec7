"""Build, measure, correct and apply emotion dictionaries for any language."""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

# Names load on first use, so that importing the package stays instant.
_HOMES = {
    "AffectkitError": "core.errors",
    "Columns": "formats.word_table",
    "Lexicon": "core.lexicon",
    "Reading": "formats.documents",
    "Seeds": "core.seeds",
    "build_space": "api.spaces",
    "check_seeds": "api.seed_work",
    "convert": "api.lexicons",
    "evaluate": "api.evaluation",
    "export_queue": "api.reviewing",
    "import_decisions": "api.reviewing",
    "induce": "api.induction",
    "init_seeds": "api.seed_work",
    "load": "api.lexicons",
    "lookup": "api.lexicons",
    "merge_decisions": "api.reviewing",
    "report": "api.reporting",
    "save": "api.lexicons",
    "score": "api.scoring",
    "score_files": "api.scoring",
    "scorer": "api.scoring",
    "serve_review": "api.reviewing",
    "suggest_seeds": "api.seed_work",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'affectkit' has no attribute {name!r}")
    return getattr(import_module(f"affectkit.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
