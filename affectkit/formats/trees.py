"""Categories that nest, as several dictionary formats have them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from affectkit.core.errors import AffectkitError
from affectkit.core.lexicon import Lexicon
from affectkit.formats.entries import Entries, tidy
from affectkit.formats.files import PathLike

MAX_DEPTH = 40


@dataclass(eq=False)
class Node:
    name: str
    parent: Node | None = None
    terms: list[tuple[str, float | None, int]] = field(default_factory=list)
    """Each with its weight and line."""

    def path(self) -> list[str]:
        return [*(self.parent.path() if self.parent else []), tidy(self.name)]


class Tree:
    def __init__(self, path: PathLike) -> None:
        self.path = path
        self.nodes: list[Node] = []
        self._open: list[tuple[int, Node]] = []

    def add(self, name: str, indent: int) -> Node:
        """A category under the last one that is indented less."""
        parent = self.owner(indent)
        if len(self._open) >= MAX_DEPTH:
            raise AffectkitError(f"{self.path} nests categories deeper than {MAX_DEPTH} levels, the limit.")
        if not name.strip():
            raise AffectkitError(f"{self.path} has a category with no name.")
        self.nodes.append(Node(name, parent))
        self._open.append((indent, self.nodes[-1]))
        return self.nodes[-1]

    def owner(self, indent: int) -> Node | None:
        while self._open and self._open[-1][0] >= indent:
            self._open.pop()
        return self._open[-1][1] if self._open else None

    def declare(self, entries: Entries) -> tuple[dict[Node, str], dict[str, str]]:
        """Each node's category and each category's parent. A name used twice becomes `parent.child`."""
        uses = Counter(path[-1].casefold() for path in {tuple(node.path()) for node in self.nodes})
        names = {
            node: entries.category(node.name if uses[tidy(node.name).casefold()] == 1 else ".".join(node.path()))
            for node in self.nodes
        }
        return names, {names[node]: names[node.parent] for node in self.nodes if node.parent}

    def lexicon(self, **parts: Any) -> Lexicon:
        entries = Entries(self.path)
        names, parents = self.declare(entries)
        for node in self.nodes:
            for term, weight, line in node.terms:
                entries.add(term, names[node], line, weight)
        return entries.lexicon(parents=parents, **parts)


def children(lexicon: Lexicon, parent: str | None) -> list[str]:
    return [name for name in lexicon.categories if lexicon.parents.get(name) == parent]


def walk(lexicon: Lexicon, parent: str | None = None, depth: int = 0) -> Iterator[tuple[str, int]]:
    """Each category with its depth, parents before their children."""
    for name in children(lexicon, parent):
        yield name, depth
        if name in lexicon.parents.values():
            yield from walk(lexicon, name, depth + 1)


def members(lexicon: Lexicon, category: str) -> list[tuple[str, float]]:
    column = lexicon.column(category)
    rows = np.flatnonzero(~np.isnan(column) if lexicon.graded else column)
    return [(lexicon.words[row], value) for row, value in zip(rows, column[rows].tolist(), strict=True)]


def number(value: float) -> str:
    return np.format_float_positional(round(value, 4) + 0.0, trim="-")
