"""Reading YAML with every scalar as typed, so that `no` and `1e3` stay words."""

from typing import Any

import yaml

from affectkit.core.errors import AffectkitError
from affectkit.formats.files import PathLike, read_text

MAX_DEPTH = 50
MAX_VALUES = 5_000_000
"""Counted with every alias expanded."""


class _Loader(yaml.CBaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"the key '{key.value}' is repeated", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_yaml(path: PathLike, encoding: str | None = None) -> dict[str, Any]:
    text = read_text(path, encoding)
    try:
        _check_limits(text, path)
        data = yaml.load(text, _Loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else str(path)
        advice = " Use plain spaces, not tabs or no-break ones." if "\t" in text or "\xa0" in text else ""
        raise AffectkitError(f"{place}: not valid YAML: {getattr(error, 'problem', error)}.{advice}") from None
    if not isinstance(data, dict):
        raise AffectkitError(f"{path} is empty." if not data else f"{path} must hold `name: value` lines.")
    return data


def _check_limits(text: str, path: PathLike) -> None:
    """Walk the events before anything is built, since building is what an alias bomb makes slow."""
    anchored: dict[str | None, tuple[int, int]] = {}
    opened: list[list[Any]] = []
    total = 0
    for event in yaml.parse(text, _Loader):
        size, depth = 1, 0
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append([event.anchor, total, 0])
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start, depth = opened.pop()
            depth += 1
            anchored[anchor] = (total - start, depth)
        elif isinstance(event, yaml.AliasEvent):
            size, depth = anchored.get(event.anchor, (1, 0))
        total += size
        if opened:
            opened[-1][2] = max(opened[-1][2], depth)
        if len(opened) + depth > MAX_DEPTH:
            raise AffectkitError(f"{path} nests deeper than {MAX_DEPTH} levels, the limit.")
        if total > MAX_VALUES:
            raise AffectkitError(f"{path} holds more than {MAX_VALUES:,} values with its aliases expanded, the limit.")
