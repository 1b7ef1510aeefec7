"""quanteda's YAML dictionaries."""

import json
from typing import Any

from affectkit.core.errors import AffectkitError
from affectkit.core.lexicon import Lexicon
from affectkit.formats.files import PathLike, write_text
from affectkit.formats.trees import Node, Tree, members, walk
from affectkit.formats.word_table import Columns
from affectkit.formats.yaml_file import read_yaml

_OWN_TERMS = "__"


def read_quanteda(path: PathLike, columns: Columns) -> Lexicon:
    tree = Tree(path)

    def visit(value: Any, node: Node | None, depth: int) -> None:
        if isinstance(value, dict):
            for key, child in value.items():
                child = child.split(",") if isinstance(child, str) else child
                visit(child, node if key == _OWN_TERMS else tree.add(key, depth), depth + 1)
        elif isinstance(value, list):
            for item in value:
                visit(item, node, depth)
        elif value.strip():
            if node is None:
                raise AffectkitError(f"{path}: the term '{value}' is in no category.")
            node.terms.append((value, None, 0))

    visit(read_yaml(path, columns.encoding), None, 0)
    return tree.lexicon(wildcards="*?")


def write_quanteda(lexicon: Lexicon, path: PathLike) -> None:
    lines = []
    for name, depth in walk(lexicon):
        terms = json.dumps([term for term, _ in members(lexicon, name)], ensure_ascii=False)
        key = "  " * depth + json.dumps(name, ensure_ascii=False) + ":"
        if name not in lexicon.parents.values():
            lines.append(f"{key} {terms}")
        else:
            lines += [key] + ([] if terms == "[]" else ["  " * (depth + 1) + f'"{_OWN_TERMS}": {terms}'])
    write_text(path, "\n".join(lines) + "\n")
