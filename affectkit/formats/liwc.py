"""LIWC dictionaries: `.dic`, with the conditions of LIWC2007 and the nesting of LIWC2015, and LIWC-22's `.dicx`."""

import csv
import io
import re
from dataclasses import replace

import numpy as np

from affectkit.core.errors import AffectkitError, log, some
from affectkit.core.lexicon import Condition, Lexicon
from affectkit.formats.entries import Entries, tidy
from affectkit.formats.files import PathLike, read_text, write_text
from affectkit.formats.trees import Tree, number, walk
from affectkit.formats.word_table import Columns, read_word_table

_ID = r"[0-9]{1,9}"
_DECLARATION = re.compile(rf"(\s*)(?:({_ID})\s+)?(\S.*)")
_CODE = re.compile(rf"(?:\(([0-9 ]+)\)|<([^<>]+)>)\s?({_ID})(?:/({_ID}))?|({_ID})")
_CONTEXT = re.compile(r"\(([^()]+)\) (\S+)")


def read_dic(path: PathLike, columns: Columns) -> Lexicon:
    lines = list(enumerate(read_text(path, columns.encoding).split("\n"), 1))
    fences = [index for index, (_, line) in enumerate(lines) if line.strip() == "%"]
    if len(fences) < 2:
        raise AffectkitError(f"{path} is not a LIWC dictionary: it needs its categories between two lines of `%`.")
    tree, nodes = Tree(path), {}
    for _, line in lines[fences[0] + 1 : fences[1]]:
        if declared := _DECLARATION.fullmatch(line.rstrip()):
            node = tree.add(declared[3], declared[1].count("\t"))
            if declared[2]:
                nodes[int(declared[2])] = node
    entries = Entries(path)
    names, parents = tree.declare(entries)
    by_id = {code: names[node] for code, node in nodes.items()}

    conditions, dropped = [], []
    for line_number, line in lines[fences[1] + 1 :]:
        if not line.strip():
            continue
        term, codes = _split_entry(line.strip())
        # LIWC2015 writes context into the term. As a phrase it matches the same text.
        term = _CONTEXT.sub(r"\1 \2", term) if _CONTEXT.fullmatch(term) else term
        entries.term(term)
        unread = _CODE.sub("", codes).split() + ([] if codes else ["no category"])
        for after, before, then, otherwise, plain in _CODE.findall(codes):
            ids = [int(code) for code in (plain, then, otherwise, *after.split()) if 0 < len(code) < 10]
            if undeclared := [f"undeclared id {code}" for code in ids if code not in by_id]:
                unread += undeclared
            elif plain:
                entries.add(term, by_id[ids[0]], line_number)
            else:
                previous = tuple(by_id[code] for code in ids[1 + bool(otherwise) :])
                alternative = by_id[ids[1]] if otherwise else None
                conditions.append(Condition(tidy(term), by_id[ids[0]], alternative, previous, tuple(before.split())))
        if unread:
            dropped.append(f"line {line_number}, '{term}' ({some(unread, 3)})")
    if dropped:
        log.warning(f"{path}: dropped what could not be read in {some(dropped, 8)}.")
    return entries.lexicon(wildcards="*", parents=parents, conditions=conditions)


def _split_entry(line: str) -> tuple[str, str]:
    if "\t" in line:
        term, codes = line.split("\t", 1)
        return term.strip(), codes
    start = re.search(r"\s(?:[0-9]+(?:\s|$)|\([0-9]|<)", line)
    return (line[: start.start()].strip(), line[start.start() :]) if start else (line, "")


def write_dic(lexicon: Lexicon, path: PathLike) -> None:
    ids = {name: str(code) for code, (name, _) in enumerate(walk(lexicon), 1)}
    header = ["\t" * depth + f"{ids[name]}\t{name}" for name, depth in walk(lexicon)]
    codes: dict[str, list[str]] = {word: [] for word in lexicon.words}
    for rule in lexicon.conditions:
        previous = " ".join(ids[name] for name in rule.after_categories)
        test = f"({previous})" if previous else f"<{' '.join(rule.before_words)}>"
        codes[rule.term].append(test + ids[rule.then] + (f"/{ids[rule.otherwise]}" if rule.otherwise else ""))
    for row, column in zip(*np.nonzero(lexicon.values), strict=True):
        codes[lexicon.words[row]].append(ids[lexicon.categories[column]])
    body = ["\t".join([word, *found]) for word, found in codes.items() if found]
    write_text(path, "\n".join(["%", *header, "%", *body, ""]))


def read_dicx(path: PathLike, columns: Columns) -> Lexicon:
    table = read_word_table(path, columns, wide=True)
    names = [name.split("|") for name in table.categories]
    leaves = [parts[-1].strip() for parts in names]
    if len(set(leaves)) == len(leaves):
        parents = {leaf: parts[-2].strip() for leaf, parts in zip(leaves, names, strict=True) if len(parts) > 1}
        nested = {leaf: parent for leaf, parent in parents.items() if parent in leaves and parent != leaf}
        table = replace(table, categories=leaves, parents=nested)
    return replace(table, wildcards="*", record={})


def write_dicx(lexicon: Lexicon, path: PathLike) -> None:
    def heading(name: str) -> str:
        return f"{heading(lexicon.parents[name])}|{name}" if name in lexicon.parents else name

    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["DicTerm", *map(heading, lexicon.categories)])
    for word, row in zip(lexicon.words, np.nan_to_num(lexicon.values).tolist(), strict=True):
        writer.writerow([word, *("" if not value else number(value) if lexicon.graded else "X" for value in row)])
    write_text(path, out.getvalue())
