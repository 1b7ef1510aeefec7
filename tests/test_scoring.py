import csv
import io
import json
import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import affectkit as ak
from affectkit.formats import document_rows, documents

ENGLISH = ak.Lexicon(
    ["happy", "angry", "fed up", "furious"], ["joy", "anger"], [[0.8, 0], [0, 0.6], [0, 0.4], [0, 1]], "en"
)
FRENCH = ak.Lexicon(["heureux", "joie", "angoisse", "écœuré", "fondre en larme"], ["x"], [[1]] * 5, "fr", graded=False)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text), delimiter="\t"))


@pytest.fixture
def score(run):
    ak.save(ENGLISH, "lexicon.tsv")
    return lambda *arguments, **options: run("score", *arguments, "--lexicon", "lexicon.tsv", **options)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("l'angoisse l’angoisse aujourd'hui", 2),
        ("ÉCŒURÉ écœuré écoeuré", 3),
        ("une personne heureuse", 1),
        ("personne n'est heureux", 0),
        ("sans joie", 0),
        ("sans doute heureux", 1),
        ("elle fondit en larmes", 1),
    ],
)
def test_french(text, count):
    assert ak.score(text, lexicon=FRENCH, measure="count").scores == {"x": count}


@pytest.mark.parametrize(
    ("text", "joy", "anger"),
    [
        ("happy, angry", 0.4, 0.3),
        ("not happy then, happy now", 0.4, 0),
        ("I don't feel happy", 0, 0),
        ("I don’t feel happy", 0, 0),
        ("nobody is happy", 0, 0),
        ("not only happy", 0.8, 0),
        ("#angry", 0, 0.6),
        ("happier", 0.8, 0),
        ("very angry", 0, 0.78),
        ("😡", 0, 1),
        ("fed, up", 0, 0),
    ],
)
def test_english(text, joy, anger):
    assert ak.score(text, lexicon=ENGLISH).scores == pytest.approx({"joy": joy, "anger": anger})


def test_german_negates_backwards_at_the_end_of_a_clause():
    lexicon = ak.Lexicon(["lieben"], ["x"], [[0.5]], "de")
    assert [ak.score(text, lexicon=lexicon).label for text in ("wir lieben dich nicht.", "wir lieben dich")] == [
        None,
        "x",
    ]


def test_negation_goes_to_the_opposite_pole_or_across_a_scale():
    poles = ak.Lexicon(["happy"], ["joy", "sadness"], [[0.8, 0]], "en", axes=[("joy", "sadness")])
    assert ak.score("not happy", lexicon=poles).scores == pytest.approx({"joy": 0, "sadness": 0.4})
    assert ak.score("not happy", lexicon=ak.Lexicon(["happy", "sad"], ["v"], [[3], [-2]], "en")).scores == {"v": -1.5}


def test_exact_turns_off_lemmas_and_negation():
    assert ak.score("not happy, happier", lexicon=ENGLISH, exact=True, measure="sum").scores["joy"] == pytest.approx(
        0.8
    )


def test_the_longest_term_is_the_one_match():
    lexicon = ak.Lexicon(
        ["fed up", "fed*", "up", "fe*", "*ond?", "feds"], list("abcdef"), np.eye(6), "en", graded=False, wildcards="*?"
    )
    assert ak.score("fed up", lexicon=lexicon).scores == {"a": 50, **dict.fromkeys("bcdef", 0)}
    assert [ak.score(word, lexicon=lexicon).label for word in ("federal", "feel", "blonde", "feds")] == list("bdef")


@given(
    st.lists(
        st.lists(st.sampled_from("not very happy angry fed up , only desk".split()), max_size=7).map(" ".join),
        max_size=6,
    )
)
def test_a_result_does_not_depend_on_the_other_documents(texts):
    table = ak.score(texts, lexicon=ENGLISH)
    for text, row in zip(texts, table.iter_rows(named=True), strict=True):
        alone = ak.score(text, lexicon=ENGLISH)
        assert [row["joy"], row["anger"]] == pytest.approx(list(alone.scores.values()), abs=1e-5)
        assert (row["tokens"], row["matches"]) == (alone.tokens, alone.matches)


def test_tfidf_is_equation_3():
    common, rare = np.log(4 / 4) + 1, np.log(4 / 2) + 1
    table = ak.score(["happy angry", "happy", "happy"], lexicon=ENGLISH, weights="tfidf")
    assert table.row(0)[:3] == (
        pytest.approx(0.8 * common / (common + rare), abs=1e-5),
        pytest.approx(0.6 * rare / (common + rare), abs=1e-5),
        "anger",
    )


def test_every_line_gets_its_row_in_order(score, write, monkeypatch):
    monkeypatch.setattr(document_rows, "BATCH_CHARACTERS", 10)
    rows = rows_of(score(write("a.txt", 'happy\n\n"desk"\tx\nangry\n' * 20)).stdout)
    assert [row["label"] for row in rows] == ["joy", "", "", "anger"] * 20
    assert rows[2] == {
        "line": "3",
        "text": '"desk"\tx',
        "joy": "0",
        "anger": "0",
        "label": "",
        "tokens": "2",
        "matches": "0",
    }


@pytest.mark.parametrize("source", ["a.csv", "a.jsonl", "a.parquet", "a.xlsx"])
@pytest.mark.parametrize("target", ["o.csv", "o.jsonl", "o.parquet", "o.xlsx"])
def test_tables_keep_their_columns(score, source, target, monkeypatch):
    monkeypatch.setattr(documents, "BATCH_ROWS", 10)
    frame = pl.DataFrame(
        {"id": ["007", "NA", "x"] * 9, "label": ["a", "b", "c"] * 9, "Body": ["so\nhappy", None, "angry, é"] * 9}
    )
    {
        "a.csv": frame.write_csv,
        "a.jsonl": frame.write_ndjson,
        "a.parquet": frame.write_parquet,
        "a.xlsx": frame.write_excel,
    }[source](source)
    score(source, "--text-column", "body", "-o", target)
    written = pl.concat(documents.frames_of(target, ak.Reading())).fill_null("")
    assert written.select(frame.columns).equals(frame.fill_null(""))
    assert written["affect_label"].to_list() == ["joy", "", "anger"] * 9


def test_folders_standard_input_and_several_files(score, write):
    write("texts/a.txt", "happy\nhappy")
    write("texts/b.txt", "angry")
    assert [(row["file"], row["tokens"]) for row in rows_of(score("texts").stdout)] == [
        ("texts/a.txt", "2"),
        ("texts/b.txt", "1"),
    ]
    assert [row["label"] for row in rows_of(score("-", stdin="angry\nhappy\n").stdout)] == ["anger", "joy"]
    mixed = rows_of(score("texts/b.txt", write("c.csv", "id,text\n1,happy\n")).stdout)
    assert [(row["file"], row["id"], row["label"]) for row in mixed] == [
        ("texts/b.txt", "", "anger"),
        ("c.csv", "1", "joy"),
    ]


def test_a_damaged_row_is_named_and_the_earlier_output_stays(score, write):
    write("o.tsv", "earlier")
    assert "a.jsonl, line 2" in score(write("a.jsonl", '{"text": "a"}\n{"text": \n'), "-o", "o.tsv", code=1).output
    assert "a.csv, line 3" in score(write("a.csv", "id,text\n1,a\n2,b,c\n3,d\n"), "-o", "o.tsv", code=1).output
    assert "also an input" in score("a.csv", "-o", "a.csv", code=1).output
    assert Path("o.tsv").read_text() == "earlier"


def test_a_formula_stays_text(score, write):
    assert [row["text"] for row in rows_of(score(write("a.txt", "=HYPERLINK(1)\n- happy\n")).stdout)] == [
        "'=HYPERLINK(1)",
        "- happy",
    ]


def test_sentences_and_windows(score):
    text = "Happy at 3.5 p.m! Then “angry.” Desk"
    assert [row["label"] for row in rows_of(score("--text", text, "--by", "sentence").stdout)] == ["joy", "anger", ""]
    assert [row["text"] for row in rows_of(score("--text", "a b c d e", "--window", 3, "--step", 2).stdout)] == [
        "a b c",
        "c d e",
    ]


def test_explanations(score):
    (row,) = rows_of(score("--text", "Fed up, not happy", "--explain").stdout)
    assert row["explanation"] == "Fed up (anger 0.40); happy (negated)"


def test_a_terminal_gets_colours(score):
    import os
    import pty
    import subprocess
    import sys

    ours, theirs = pty.openpty()
    subprocess.run(
        [
            sys.executable,
            "-m",
            "affectkit",
            "score",
            "--text",
            "a happy\x1b[2J day",
            "--lexicon",
            "lexicon.tsv",
            "--explain",
        ],
        stdout=theirs,
        check=True,
    )
    shown = os.read(ours, 4096).decode()
    assert "\x1b[38;5;166m\x1b[1m" in shown
    assert "\x1b[2J" not in shown


def test_the_transformer_works_in_a_pipeline():
    from sklearn.base import clone
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    from affectkit.sklearn import AffectTransformer

    texts = pd.Series(["happy", "angry", "so happy", "furious"], index=list("abcd"))
    pipeline = clone(make_pipeline(AffectTransformer(ENGLISH, weights="tfidf"), LogisticRegression())).set_output(
        transform="pandas"
    )
    pipeline = pickle.loads(pickle.dumps(pipeline.fit(texts, [0, 1, 0, 1])))
    assert pipeline.predict(["happier", "fed up and furious"]).tolist() == [0, 1]
    assert pipeline[0].transform(texts.to_frame()).loc["d"].to_dict() == pytest.approx({"joy": 0, "anger": 1})


def test_the_spacy_component_survives_to_disk():
    import spacy

    ak.save(ENGLISH, "lexicon.tsv")
    nlp = spacy.blank("en")
    nlp.add_pipe("affectkit", config={"lexicon": "lexicon.tsv"})
    nlp.to_disk("pipeline")
    Path("lexicon.tsv").unlink()
    doc = spacy.load("pipeline")("I'm not happy, I am angry")
    assert (doc._.affect, doc._.affect_label) == (ak.score(doc.text, lexicon=ENGLISH).scores, "anger")
    assert (doc[3]._.affect["joy"], doc[-3:]._.affect["anger"]) == (0, pytest.approx(0.6))
    json.dumps(doc.user_data)


def test_lexicons_pass_through_pandas_and_gensim():
    for other in (
        ak.Lexicon.from_pandas(ENGLISH.to_pandas()),
        ak.Lexicon.from_gensim(ENGLISH.to_gensim(), ENGLISH.categories),
    ):
        assert (other.words, other.categories, other.values.tolist()) == (
            ENGLISH.words,
            ENGLISH.categories,
            ENGLISH.values.tolist(),
        )


def test_short_and_headerless_rows_keep_their_place(score, write):
    result = score(write("a.tsv", "1\t\n2\thappy\n3\n4\tangry\n"), "--no-header", "--text-column", 2)
    assert [row["label"] for row in rows_of(result.stdout)] == ["", "joy", "", "anger"]
    assert "line 3" in result.stderr


def test_a_fused_lexicon_weighs_emotive_words_most():
    lexicon = ak.Lexicon(["happy", "desk"], ["joy"], [[0.91], [0.16]], "en", record={"method": "fused"})
    assert ak.score("happy desk", lexicon=lexicon).scores["joy"] == pytest.approx((0.91 + 0.125 * 0.16) / 1.125)
    for options in ({"exact": True}, {"weights": "uniform"}):
        assert ak.score("happy desk", lexicon=lexicon, **options).scores["joy"] == pytest.approx(0.535)


def test_an_induced_phrase_matches_in_every_inflection_and_a_typed_one_as_it_is():
    typed = ak.Lexicon(["joie délirante"], ["joy"], [[0.9]], "fr")
    induced = ak.Lexicon(["joie délirante"], ["joy"], [[0.9]], "fr", record={"method": "sl-lsa"})
    text = "une joie délirante, des joies délirantes"
    assert [ak.score(text, lexicon=lexicon).matches for lexicon in (typed, induced)] == [1, 2]


def test_an_exported_phrase_is_found_inflected_without_lemmas():
    ak.convert(ak.Lexicon(["fondre en larmes"], ["sadness"], [[0.9]], "fr", record={"method": "sl-lsa"}), "a.dic")
    assert ak.score("elle fondit en larmes", "fr", "a.dic", exact=True).matches == 1


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("I can't sleep 😡", "anger"),
        ("I can't sleep #angry", "anger"),
        ("I am not #angry", None),
        ("not very #angry", None),
        ("#sohappy", "joy"),
        ("#nothappy", None),
        ("sohappy", None),
        ("haaaappyyy", "joy"),
        ("I don&#39;t feel happy", None),
        (r"so tired\nhappy now", "joy"),
    ],
)
def test_posts(text, label):
    assert ak.score(text, lexicon=ENGLISH).label == label
    assert ak.score([text], lexicon=ENGLISH)["label"].to_list() == [label]


def test_a_word_typed_without_accents_matches_unless_it_is_another_word():
    french = ak.Lexicon(["colère", "salé"], ["x"], [[1], [1]], "fr")
    assert [ak.score(text, lexicon=french).matches for text in ("colere", "sale")] == [1, 0]
    assert ak.score("wuetend", lexicon=ak.Lexicon(["wütend"], ["x"], [[1]], "de")).matches == 1


@pytest.mark.parametrize(
    ("ratings", "expected"),
    [([2, 8.5], [2, 6.5, 5 - 1.3 * 3, 9, 0]), ([0.2, 0.95], [0.2, 0.65, 0.5 - 1.3 * 0.3, 1, 0])],
)
def test_negators_and_intensifiers_act_from_the_middle_of_a_scale(ratings, expected):
    lexicon = ak.Lexicon(["sad", "happy"], ["Valence"], np.array(ratings)[:, None], "en")
    texts = ["sad", "not sad", "very sad", "very happy", "desk"]
    assert ak.score(texts, lexicon=lexicon)["Valence"].to_list() == pytest.approx(expected, abs=1e-5)


def test_a_title_or_an_initial_ends_no_sentence():
    table = ak.score("Mr. Smith was happy. So was I. Dr. J. K. Lee was angry", lexicon=ENGLISH, by="sentence")
    assert table["text"].to_list() == ["Mr. Smith was happy.", "So was I.", "Dr. J. K. Lee was angry"]


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame])
def test_a_table_of_one_column_is_its_texts(kind):
    assert ak.score(kind({"text": ["angry", "happy"]}), lexicon=ENGLISH)["label"].to_list() == ["anger", "joy"]
    with pytest.raises(ak.AffectkitError, match="one column of text"):
        ak.score(kind({"id": [1], "text": ["angry"]}), lexicon=ENGLISH)


def test_a_workbook_keeps_its_sheets_numbers_and_dates(score):
    from datetime import date

    from xlsxwriter import Workbook

    with Workbook("a.xlsx") as book:
        for sheet, text in (("Wave1", "happy"), ("Wave2", "angry")):
            row = {"age": [31], "code": ["007"], "day": [date(2020, 1, 2)], "text": [text]}
            pl.DataFrame(row).write_excel(book, sheet)
    score("a.xlsx", "-o", "o.xlsx")
    assert pl.read_excel("o.xlsx").select("age", "code", "day", "sheet", "label").rows() == [
        (31, "007", date(2020, 1, 2), "Wave1", "joy"),
        (31, "007", date(2020, 1, 2), "Wave2", "anger"),
    ]


def test_a_json_array_is_a_table_and_its_long_ids_survive_excel(score, write):
    score(write("a.json", json.dumps([{"id": 1234567890123456789, "text": "happy"}], indent=2)), "-o", "o.xlsx")
    assert pl.read_excel("o.xlsx").select("id", "label").rows() == [("1234567890123456789", "joy")]


def test_decisions_beside_a_lexicon_apply_at_once(write):
    ak.save(ENGLISH, "a.tsv")
    assert ak.score("furious", lexicon="a.tsv").label == "anger"
    write("a.decisions.tsv", "word\tcategory\tdecision\nfurious\tanger\treject\ngrr*\tanger\taccept\n")
    assert ak.score(["furious", "grrrowl"], lexicon="a.tsv")["label"].to_list() == [None, "anger"]


def test_an_earlier_output_in_a_folder_is_no_document(score, write):
    write("texts/a.txt", "happy")
    for _ in range(2):
        score("texts", "-o", "texts/out.csv")
    assert pl.read_csv("texts/out.csv")["file"].to_list() == ["texts/a.txt"]
