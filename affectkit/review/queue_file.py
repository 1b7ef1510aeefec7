"""The review queue as a spreadsheet, for people who would rather decide there."""

import polars as pl

from affectkit.formats.document_rows import write_rows
from affectkit.formats.files import PathLike
from affectkit.review.workbench import Workbench


def write_queue(bench: Workbench, path: PathLike, top: int = 50) -> None:
    pairs = [pair for name in bench.lexicon.categories for pair in bench.pairs(name, top)]
    rows = [
        (each["word"], each["category"], None, round(each["score"], 3), ", ".join(name for name, _ in each["rivals"]))
        for each in bench.describe(pairs)
    ]
    schema = {"word": pl.String, "category": pl.String, "decision": pl.String, "score": pl.Float64, "rivals": pl.String}
    write_rows([pl.DataFrame(rows, schema, orient="row")], path, for_excel=True)
