import bz2
import errno
import gzip
import json
import lzma
import subprocess
import sys
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from conftest import LANG, toy_text

import affectkit as ak
from affectkit.formats.corpus import corpus_blocks
from affectkit.spaces import build
from affectkit.spaces.space import open_space

SMALL = {"dimensions": 4}
DOCUMENTS = toy_text(80).split("\n\n")


def words_of(space):
    """The corpus again, a list of words for each document."""
    names = [*space.vocabulary.words, "?", "\n"]
    return [
        line.split()
        for line in " ".join(names[token] for token in space.token_file.tokens()).split("\n")
        if line.strip()
    ]


def built(*paths, **reading):
    return ak.build_space(paths, LANG, reading=ak.Reading(**reading), settings={**SMALL, "min_count": 1})


def conllu(document):
    return "# newdoc\n" + "".join(
        f"{n}\tFORM\t{word}\t_\t_\t_\t_\t_\t_\t_\n" for n, word in enumerate(document.split(), 1)
    )


def wikipedia():
    pages = "".join(
        f"<page><title>t</title><ns>0</ns><id>1</id><revision><text>{{{{box}}}}'''{text}'''</text></revision></page>"
        for text in DOCUMENTS
    )
    return f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/">{pages}</mediawiki>'


@pytest.mark.parametrize(
    ("name", "content", "reading"),
    [
        ("a.txt", "\r\n \r\n".join(DOCUMENTS).encode("utf-16"), {}),
        ("a.txt.gz", gzip.compress("\n".join(DOCUMENTS).encode()), {"unit": "line"}),
        (
            "a.csv.xz",
            lzma.compress(("id;Body\n" + "".join(f"1;{d}\n" for d in DOCUMENTS)).encode()),
            {"text_column": "body"},
        ),
        ("a.jsonl", "\n".join(json.dumps({"text": text}) for text in DOCUMENTS), {}),
        ("a.conllu", "\n".join(map(conllu, DOCUMENTS)), {}),
        ("a.xml.bz2", bz2.compress(wikipedia().encode()), {}),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "",
)
def test_every_kind_of_file_gives_the_same_documents(write, name, content, reading):
    assert words_of(built(write(name, content), **reading)) == [text.split() for text in DOCUMENTS]


def test_folders_globs_and_parquet(write):
    for number, text in enumerate(DOCUMENTS):
        write(f"texts/{number:03}.txt", text)
    pl.DataFrame({"text": DOCUMENTS}).write_parquet("a.parquet")
    for path in ("texts", "texts/*.txt", "a.parquet"):
        assert words_of(built(path)) == [text.split() for text in DOCUMENTS]


def test_a_corpus_can_be_a_url(write):
    from functools import partial
    from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
    from threading import Thread

    write("served/a.txt.gz", gzip.compress("\n\n".join(DOCUMENTS).encode()))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory="served")) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        space = built(f"http://127.0.0.1:{server.server_port}/a.txt.gz")
        server.shutdown()
    assert words_of(space) == [text.split() for text in DOCUMENTS]


@pytest.mark.parametrize("size", [7, 64, 1000])
def test_blocks_cut_no_word_and_no_blank_line(write, size):
    text = "alpha beta\n \ngamma delta\nepsilon " * 30
    blocks = [block.text for block in corpus_blocks([write("a.txt", text)], ak.Reading(), size)]
    assert [word for block in blocks for word in block.split()] == text.split()
    assert sum(block.count("\n \n") for block in blocks) == 30
    assert max(map(len, blocks)) < 2 * size + 20


def test_a_small_corpus_gets_fewer_dimensions_and_says_so(run, corpus):
    output = run("space", "build", corpus, "--lang", LANG, "-o", "space").output
    assert "too small for 300 dimensions" in output
    assert open_space(Path("space")).signature.shape == (136, 42 * 68)


@pytest.mark.parametrize(
    ("name", "content"),
    [("empty.txt", b""), ("cut.txt.gz", gzip.compress(b"word " * 999)[:30]), ("image.txt", b"\x89PNG\0\0\x81\x8d")],
)
def test_an_unusable_corpus_is_named(run, write, name, content):
    assert name in run("space", "build", write(name, content), "--lang", LANG, "-o", "space", code=1).output
    assert [path.name for path in Path().iterdir()] == [name]


def test_the_cache_follows_content_and_repairs_itself(write, monkeypatch):
    first = built(write("a.txt", "\n\n".join(DOCUMENTS[:70])))
    checksum, signature = first.record["checksum"], first.store.folder / "signature.npy"
    with monkeypatch.context() as patch:
        patch.setattr(build, "corpus_blocks", None)
        assert built(write("renamed.txt", "\n\n".join(DOCUMENTS[:70]))).record["checksum"] == checksum
    assert built(write("b.txt", "\n\n".join(DOCUMENTS[:60]))).record["checksum"] != checksum
    del first
    whole = signature.read_bytes()
    signature.write_bytes(whole[:-1] + bytes([whole[-1] ^ 1]))
    built("a.txt")
    assert signature.read_bytes() == whole


def test_two_runs_share_a_cache(write):
    write("a.txt", toy_text(300))
    write("seeds.yaml", "categories: {joy: [mirth, glee], fear: [dread, panic]}")
    command = [
        sys.executable,
        "-m",
        "affectkit",
        "induce",
        "--lang",
        LANG,
        "--method",
        "sl-lsa",
        "--seeds",
        "seeds.yaml",
        "--corpus",
        "a.txt",
    ]
    runs = [subprocess.Popen([*command, "-o", name]) for name in ("1.tsv", "2.tsv")]
    assert [each.wait() for each in runs] == [0, 0]
    assert Path("1.tsv").read_bytes() == Path("2.tsv").read_bytes()


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
def test_a_failed_build_keeps_the_earlier_space_and_resumes(corpus, write, monkeypatch, failure):
    settings = {**SMALL, "basis_words": 40}
    monkeypatch.setattr(build, "_BLOCK_WORDS", 16)
    expected = ak.build_space(corpus, LANG, "straight", settings=settings).record["checksum"]
    earlier = ak.build_space(write("a.txt", "\n\n".join(DOCUMENTS)), LANG, "space", settings=SMALL).record["checksum"]
    project = build._project_block

    def failing(tokens, rows, *arguments):
        if rows[0] > 80:
            raise failure
        return project(tokens, rows, *arguments)

    with monkeypatch.context() as patch, pytest.raises((KeyboardInterrupt, ak.AffectkitError)):
        patch.setattr(build, "_project_block", failing)
        ak.build_space(corpus, LANG, "space", settings=settings)
    assert open_space(Path("space")).record["checksum"] == earlier
    if isinstance(failure, KeyboardInterrupt):
        monkeypatch.setattr(build.shards, "write_shard", None)
    assert ak.build_space(corpus, LANG, "space", settings=settings).record["checksum"] == expected
    assert not list(Path().glob(".space*"))


def test_a_folder_of_other_files_is_never_replaced(corpus, write):
    write("mine/thesis.txt", "years of work")
    with pytest.raises(ak.AffectkitError, match="other than a space"):
        ak.build_space(corpus, LANG, "mine")
    assert Path("mine/thesis.txt").read_text() == "years of work"


def test_a_damaged_or_newer_space_is_refused(corpus):
    ak.build_space(corpus, LANG, "space", settings=SMALL)
    Path("space/vocabulary.parquet").write_bytes(b"")
    with pytest.raises(ak.AffectkitError, match=r"damaged: vocabulary\.parquet"):
        open_space(Path("space"))
    Path("space/space.json").write_text('{"format": 99}')
    with pytest.raises(ak.AffectkitError, match=r"format version 99.*Upgrade"):
        open_space(Path("space"))


def test_a_compact_space_keeps_true_counts_of_one_window(corpus, space):
    full, compact = (
        open_space(space),
        ak.build_space(corpus, LANG, "compact", compact=True, settings={"dimensions": 14}),
    )
    rows = np.array([0, 50, 135])
    (counts, totals), (kept, kept_totals) = full.cooccurrences(rows, 10), compact.cooccurrences(rows, 10)
    assert (totals == kept_totals).all()
    assert (kept[kept > 0] == counts[kept > 0]).all()
    assert kept.sum() > 0.6 * counts.sum()
    assert str(corpus.parent) not in Path("compact/space.json").read_text()
    with pytest.raises(ak.AffectkitError, match="only the window ±10"):
        compact.lsa(5)


def test_collocations_and_names_are_found(write):
    text = "\n\n".join(
        f"{document} ras le bol Marius" * (n % 2) + document for n, document in enumerate(toy_text(200).split("\n\n"))
    )
    space = ak.build_space(write("a.txt", text.replace("Marius", "Marius ")), "fr", settings=SMALL)
    assert "ras le bol" in space.phrases()
    assert [word for word, is_name in zip(space.vocabulary.words, space.proper_names, strict=True) if is_name] == [
        "marius"
    ]


def test_a_collocation_is_given_as_people_write_it(write):
    phrases = ["fondit en larmes"] * 3 + ["fondre en larmes", "violente secousse", "faute d’orthographe"]
    documents = toy_text(200).split("\n\n")
    text = "\n\n".join(f"{document} {phrases[n % 6]} {documents[n - 1]}" for n, document in enumerate(documents))
    found = ak.build_space(write("a.txt", text), "fr", settings=SMALL).phrases()
    assert {"fondre en larmes", "violente secousse", "faute d'orthographe"} <= set(found)
