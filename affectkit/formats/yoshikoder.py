"""Yoshikoder's XML dictionaries."""

from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from affectkit.core.errors import AffectkitError
from affectkit.core.lexicon import Lexicon
from affectkit.formats.entries import parse_number
from affectkit.formats.files import PathLike, read_bytes, write_text
from affectkit.formats.trees import Tree, members, number, walk
from affectkit.formats.word_table import Columns


def read_yoshikoder(path: PathLike, columns: Columns) -> Lexicon:
    try:
        root = fromstring(read_bytes(path))
    except DefusedXmlException:
        raise AffectkitError(f"{path} declares XML entities, which are refused.") from None
    except (ParseError, LookupError, ValueError) as error:
        raise AffectkitError(f"{path} is not valid XML: {error}.") from None
    if root.get("patternengine") == "regexp":
        raise AffectkitError(f"{path} holds Java regular expressions. Only substring patterns are read.")
    tops = root.findall("cnode")
    if not tops:
        raise AffectkitError(f"{path} has no <cnode> categories. Save it again from Yoshikoder 0.6 or later.")
    tree = Tree(path)

    def visit(element: Element, depth: int) -> None:
        node = tree.add(element.get("name", ""), depth)
        for position, pattern in enumerate(element.findall("pnode"), 1):
            score = pattern.get("score") or element.get("score")
            if score and parse_number(score) is None:
                raise AffectkitError(f"{path}: the score '{score}' of '{pattern.get('name')}' is not a number.")
            node.terms.append((pattern.get("name", ""), parse_number(score) if score else None, position))
        for child in element.findall("cnode"):
            visit(child, depth + 1)

    # A single top node is the dictionary's name, not a category.
    is_title = len(tops) == 1 and tops[0].find("pnode") is None
    for top in tops[0].findall("cnode") if is_title else tops:
        visit(top, 0)
    return tree.lexicon(wildcards="*")


def write_yoshikoder(lexicon: Lexicon, path: PathLike) -> None:
    root = Element("dictionary", style="050805", patternengine="substring")
    elements: dict[str | None, Element] = {None: SubElement(root, "cnode", name=lexicon.name)}
    for name, _ in walk(lexicon):
        elements[name] = SubElement(elements[lexicon.parents.get(name)], "cnode", name=name)
        for term, value in members(lexicon, name):
            SubElement(elements[name], "pnode", {"name": term} | ({"score": number(value)} if lexicon.graded else {}))
    indent(root)
    write_text(path, '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode") + "\n")
