"""Settings are frozen dataclasses. This fills one from the strings of a config file or the command line."""

import math
from collections.abc import Mapping
from dataclasses import field, fields
from typing import Any, TypeVar

from affectkit.core.errors import AffectkitError, unknown

T = TypeVar("T")
TRUTH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


def setting(default: T, least: float = 0, most: float = math.inf, choices: tuple[str, ...] = ()) -> T:
    return field(default=default, metadata={"least": least, "most": most, "choices": choices})


def make_settings(kind: type[T], values: Mapping[str, Any]) -> T:
    known = {entry.name: entry for entry in fields(kind)}  # type: ignore[arg-type]
    parsed = {}
    for typed, value in values.items():
        name = typed.strip().lower().replace("-", "_")
        if name not in known:
            raise unknown("setting", typed, known)
        parsed[name] = _parse(name, value, known[name].default, **known[name].metadata)
    return kind(**parsed)


def _parse(
    name: str, value: Any, default: Any, least: float = 0, most: float = math.inf, choices: tuple[str, ...] = ()
) -> Any:
    if isinstance(default, tuple):
        items = value if isinstance(value, list | tuple) else [item for item in str(value).split(",") if item]
        return tuple(_parse(name, item, "", choices=choices) for item in items)
    text = str(value).strip().lower()
    if isinstance(default, str):
        if choices and text not in choices:
            raise unknown(f"value of '{name}':", text, choices)
        return text if choices else str(value).strip()
    if isinstance(default, bool):
        if text not in TRUTH:
            raise AffectkitError(f"the setting '{name}' must be true or false, not '{value}'.")
        return TRUTH[text]
    try:
        number = type(default)(text)
    except ValueError:
        number = math.nan
    if not (math.isfinite(number) and least <= number <= most):
        kind = "a whole number" if isinstance(default, int) else "a number"
        limits = f"from {least:g} to {most:g}" if math.isfinite(most) else f"of at least {least:g}"
        raise AffectkitError(f"the setting '{name}' must be {kind} {limits}, not '{value}'.")
    return number
