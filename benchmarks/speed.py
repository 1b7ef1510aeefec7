"""The figures of docs/speed.md. Every measurement is a fresh process, after one run that compiles the kernels.

Usage: python benchmarks/speed.py DATA [build|scale|scale_scoring|affectvec|scoring|commands]...
"""

import json
import lzma
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from common import AFFECTKIT, heading, measure, row

import affectkit as ak

HERE, DATA = Path(__file__).resolve().parent, Path(sys.argv[1]).resolve()
CORPORA = DATA / "corpora"
NOVELS = [CORPORA / "fr/eltec.txt.xz", CORPORA / "fr/eltec-ext1.txt.xz"]
RSCRIPT = os.environ.get("RSCRIPT") or shutil.which("Rscript")


def show(name, cost, *more):
    row(name, f"{cost.seconds:.2f}" if cost.seconds < 10 else f"{cost.seconds:.0f}", f"{cost.megabytes:,.0f}", *more)


def ours(*arguments, **environment):
    return measure([*AFFECTKIT, *arguments], **environment)


def english_texts():
    """Ten million tokens of novels, a paragraph a line, and 200,000 of their sentences."""
    if not Path("novels.txt").exists():
        text = lzma.decompress((CORPORA / "en/eltec.txt.xz").read_bytes()).decode()
        Path("novels.txt").write_text(text[: len(text) * 10_000_000 // len(text.split())] + "\n", encoding="utf-8")
        sentences = [each.strip() for each in re.findall(r"[^.!?\n]{30,140}[.!?]", text)][:200_000]
        Path("short.txt").write_text("\n".join(sentences) + "\n", encoding="utf-8")


def build():
    corpus = [part for path in NOVELS for part in ("--corpus", path)]
    command = ["induce", "--lang", "fr", "--method", "dlsa-svm", *corpus]
    heading("From 36 million tokens to a lexicon", "s", "MB", "Times as fast")
    fast = ours(*command, AFFECTKIT_CACHE="cache")
    again = ours(*command, "--seeds", "pitel-l1", AFFECTKIT_CACHE="cache")
    plain = measure(
        [sys.executable, HERE / "plain_pipeline.py", HERE.parent / "seeds/fr/pitel-l2.yaml", "plain.tsv", *NOVELS]
    )
    show("Plain pipeline", plain, "1")
    show("affectkit", fast, f"{plain.seconds / fast.seconds:.1f}")
    show("affectkit, with other seeds", again, "")


def scale():
    heading("Tenfold input", "s", "MB")
    for times in (1, 10):
        # An xz file may hold several streams, so this is one huge file.
        Path("repeated.txt.xz").write_bytes(b"".join(path.read_bytes() for path in NOVELS) * times)
        show(
            f"`space build`, {36 * times} million tokens",
            ours("space", "build", "repeated.txt.xz", "--lang", "fr", "--min-count", 10 * times, "-o", "space"),
        )


def scale_scoring():
    english_texts()
    heading("Tenfold input", "s", "MB")
    for times in (1, 10):
        with open("repeated.txt", "wb") as stream:
            stream.writelines(Path("novels.txt").read_bytes() for _ in range(times))
        show(f"`score`, {10 * times} million tokens", ours("score", "repeated.txt", "--lang", "en", "-o", "out.tsv"))


def affectvec():
    heading("80,000 words by 267 emotions", "s", "MB")
    show(
        "affectkit, empty cache",
        ours("induce", "--lang", "en", "--method", "affectvec", "--vectors", "en_core_web_lg", AFFECTKIT_CACHE="cache"),
    )
    show(
        "The same objective in torch",
        measure([sys.executable, HERE / "torch_retrofit.py", "en_core_web_lg", "torch.tsv"], AFFECTKIT_CACHE="cache"),
    )


def scoring():
    english_texts()
    ours("convert", "emotions", "--lang", "en", "--to", "liwc", "-o", "emotions.dic")
    dictionary = ak.load("emotions.dic")
    entries = {word: [name for name, mark in dictionary[word].items() if mark] for word in dictionary.words}
    Path("emotions.json").write_text(json.dumps(entries))
    Path("emotions.vader").write_text(
        "\n".join(f"{word}\t{2 if 'joy' in names else -2}" for word, names in entries.items())
    )
    files = {
        "liwc": "emotions.dic",
        "nrclex": "emotions.json",
        "nrclex-tokens": "emotions.json",
        "vader": "emotions.vader",
    }
    peers = {name: [sys.executable, HERE / "peers.py", name, file] for name, file in files.items()}
    peers |= {"quanteda": [RSCRIPT, HERE / "quanteda.R", "emotions.dic"]} if RSCRIPT else {}
    for texts in ("novels.txt", "short.txt"):
        heading(texts, "s", "MB", "Times slower than `--exact`")
        exact = ours("score", texts, "--lang", "en", "--lexicon", "emotions.dic", "--exact", "-o", "out.tsv")
        show("affectkit `--exact`", exact, "1")
        show(
            "affectkit, graded lexicon, lemmas and negation", ours("score", texts, "--lang", "en", "-o", "out.tsv"), ""
        )
        for name, command in peers.items():
            cost = measure([*command, texts, "out.tsv"])
            show(name, cost, f"{cost.seconds / exact.seconds:.1f}")


def commands():
    german, spanish, europarl = (
        CORPORA / name for name in ("de/eltec.txt.xz", "es/eltec.txt.xz", "fr/europarl.txt.xz")
    )
    text = lzma.decompress(spanish.read_bytes()).decode()
    Path("small.txt").write_text(text[:1_000_000], encoding="utf-8")
    Path("one-line.txt").write_text(text.replace("\n", " "), encoding="utf-8")
    Path("tiny.txt").write_text("\n".join(re.findall(r"\S+ \S+ \S+", text)[:1_000_000]), encoding="utf-8")
    del text
    jobs = {
        "`--help`": ("--help", "pass"),
        "`space build`, 170,000 Spanish tokens": (
            "space build small.txt --lang es -o small",
            "ak.build_space('small.txt', 'es', 'small')",
        ),
        "`space build`, 9 million German tokens": (
            f"space build {german} --lang de -o de",
            f"ak.build_space('{german}', 'de', 'de')",
        ),
        "`space build`, 10 million tokens of Europarl": (
            f"space build {europarl} --lang fr -o eu",
            f"ak.build_space('{europarl}', 'fr', 'eu')",
        ),
        "`space build`, 9 million Spanish tokens on one line": (
            "space build one-line.txt --lang es -o es",
            "ak.build_space('one-line.txt', 'es', 'es')",
        ),
        **{
            f"`induce --method {method}`, {code} starter": (
                f"induce --lang {code} --method {method}",
                f"ak.induce('{code}', method='{method}')",
            )
            for code, method in (
                ("fr", "sl-pmi"),
                ("fr", "sl-lsa"),
                ("fr", "dlsa-svm"),
                ("fr", "fused"),
                ("en", "fused"),
            )
        },
        "`induce`, German, no corpus": ("induce --lang de", "ak.induce('de')"),
        "`evaluate`, 88 poles": ("evaluate fr-dlsa-svm.tsv", "ak.evaluate('fr-dlsa-svm.tsv')"),
        "`evaluate`, 14,000 ratings": (
            f"evaluate vad --gold stadthagen --data {DATA}",
            f"ak.evaluate('vad', 'stadthagen', data='{DATA}')",
        ),
        "`seeds check`, 880 seeds": ("seeds check --lang fr", "ak.check_seeds('fr')"),
        "`seeds suggest`": ("seeds suggest --lang de", "ak.suggest_seeds('de')"),
        "`lookup`": ("lookup tristezas --lang es", "ak.lookup('tristezas', lang='es')"),
        "`score`, one English sentence": (
            "score --text Nobody-wept-happier-tears --lang en",
            "ak.score('Nobody wept happier tears', 'en')",
        ),
        "`score`, one German sentence": (
            "score --text Tränen-furchtbarster-Ängste --lang de",
            "ak.score('Tränen furchtbarster Ängste', 'de')",
        ),
        "`score`, 9 million German tokens": (
            f"score {german} --lang de -o o.tsv",
            f"ak.score_files('{german}', 'o.tsv', 'de')",
        ),
        "`score`, one document of 9 million tokens": (
            "score one-line.txt --lang es -o o.tsv",
            "ak.score_files('one-line.txt', 'o.tsv', 'es')",
        ),
        "`score`, a million three-word texts": (
            "score tiny.txt --lang es -o o.tsv",
            "ak.score_files('tiny.txt', 'o.tsv', 'es')",
        ),
        "`report`, a million scored texts": ("report o.tsv -o r.html", "ak.report('o.tsv', 'r.html')"),
        "`report`, 88 poles": ("report fr-fused.tsv -o r.html", "ak.report('fr-fused.tsv', 'r.html')"),
        "`convert --to liwc`, German": ("convert de-fused.tsv -o de.dic", "ak.convert('de-fused.tsv', 'de.dic')"),
        "`convert --to excel`, German": ("convert de-fused.tsv -o de.xlsx", "ak.convert('de-fused.tsv', 'de.xlsx')"),
    }
    heading("Job", "Command, s", "MB", "Python, s")
    for name, (command, call) in jobs.items():
        python = measure([sys.executable, "-c", f"import logging, affectkit as ak; logging.disable(); {call}"])
        show(name, ours(*command.split()), f"{python.seconds:.2f}")
    sys.stdout.flush()
    sentence = "ak.score('I was not very happy, and frankly fed up with waiting', 'en')"
    os.system(f'{sys.executable} -m timeit -s "import affectkit as ak; {sentence}" "{sentence}"')


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    Path("warm.txt").write_text(" ".join(f"w{chr(97 + n * n % 23)}{chr(97 + n % 7)}" for n in range(5000)))
    ours(
        "space",
        "build",
        "warm.txt",
        "--lang",
        "xx",
        "-o",
        "warm",
        "--set-space",
        "basis_words=20",
        "--set-space",
        "dimensions=5",
    )
    for task in sys.argv[2:] or ("build", "scale", "scale_scoring", "affectvec", "scoring", "commands"):
        globals()[task]()
