"""The one exception that users see, and helpers that give it a cause and a way out."""

import logging
from collections.abc import Iterable
from difflib import get_close_matches
from importlib import import_module
from types import ModuleType

log = logging.getLogger("affectkit")


class AffectkitError(Exception):
    """A problem that the user can fix. Commands print it without a traceback."""


class DamagedError(AffectkitError):
    """A stored file is not what was written."""


def unknown(kind: str, name: str, known: Iterable[str], advice: str = "") -> AffectkitError:
    names = sorted(known)
    close = get_close_matches(name, names, n=1, cutoff=0.75)
    guess = f" Did you mean '{close[0]}'?" if close else ""
    return AffectkitError(f"unknown {kind} '{name}'.{guess} Known: {some(names, 60) or 'none'}. {advice}".strip())


def some(items: Iterable[str], limit: int = 12) -> str:
    """A comma-separated list that stays short enough for a message."""
    listed = list(items)
    rest = f" and {len(listed) - limit:,} more" if len(listed) > limit else ""
    return ", ".join(listed[:limit]) + rest


def install_command(extra: str) -> str:
    return f"pip install 'affectkit[{extra}]'"


def require(module: str, extra: str, purpose: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        raise AffectkitError(f"{purpose} needs the '{extra}' extra. Run: {install_command(extra)}") from error


def check_format_version(found: object, supported: int, what: str) -> None:
    if not isinstance(found, int):
        raise DamagedError(f"{what} has no format version, so it is damaged or was not written by affectkit.")
    if found > supported:
        raise AffectkitError(
            f"{what} has format version {found}, and this affectkit reads up to {supported}. Upgrade affectkit."
        )
