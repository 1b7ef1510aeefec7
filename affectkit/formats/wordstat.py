"""WordStat's `.cat` dictionaries."""

from affectkit.core.errors import AffectkitError
from affectkit.core.lexicon import Lexicon
from affectkit.formats.entries import parse_number
from affectkit.formats.files import PathLike, read_text, write_text
from affectkit.formats.trees import Tree, members, number, walk
from affectkit.formats.word_table import Columns


def read_wordstat(path: PathLike, columns: Columns) -> Lexicon:
    tree = Tree(path)
    for line_number, line in enumerate(read_text(path, columns.encoding).split("\n"), 1):
        text = line.strip()
        if not text:
            continue
        margin = line[: len(line) - len(line.lstrip())]
        depth = margin.count("\t") or len(margin) // 2
        term, _, bracketed = text.rpartition(" (")
        weight = parse_number(bracketed[:-1]) if term and bracketed.endswith(")") else None
        if weight is None:
            tree.add(text, depth)
        elif (owner := tree.owner(depth)) is None:
            raise AffectkitError(f"{path}, line {line_number}: the term '{term}' is not indented under a category.")
        else:
            owner.terms.append((term.replace("_", " ").lower(), weight, line_number))
    return tree.lexicon(wildcards="*?")


def write_wordstat(lexicon: Lexicon, path: PathLike) -> None:
    lines = []
    for name, depth in walk(lexicon):
        lines.append("\t" * depth + name)
        lines += ["\t" * (depth + 1) + f"{term.replace(' ', '_')} ({number(v)})" for term, v in members(lexicon, name)]
    write_text(path, "\n".join(lines) + "\n")
