import gzip
import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import affectkit as ak
from affectkit.formats import files
from affectkit.formats.registry import FORMATS

RSCRIPT = os.environ.get("RSCRIPT") or shutil.which("Rscript")
DIC = "%\n1\taffect\n\t2\tjoy\n\t3\tanger\n4\tself\n%\nglad\t1\t2\nhapp*\t1\t2\nfed up\t1\t3\nrage\t3\ni\t4\n"
TERMS = st.sampled_from(
    ["null", "true", "no", "=sum(a1)", "well, well", "on edge", "l'âme", "<b>&", "seren*", "ca?m", "快乐", 'a"b']
) | st.text("abcé", min_size=1, max_size=5)


def entries(lexicon):
    table = np.nan_to_num(lexicon.values)
    return {
        (lexicon.words[row], lexicon.categories[column]): round(float(table[row, column]), 3)
        for row, column in np.argwhere(table)
    }


def file_for(name):
    return f"out{next(iter(FORMATS[name].suffixes), '.txt')}"


@st.composite
def lexicons(draw):
    words, graded = ["anchor", *draw(st.lists(TERMS, unique=True, max_size=6))], draw(st.booleans())
    names = draw(
        st.lists(st.sampled_from(["joy", "no", "mal être", "Colère", "a&b"]), unique=True, min_size=2, max_size=4)
    )
    cells = st.sampled_from([0, 0.25, 0.75, -0.5, np.nan] if graded else [0, 1])
    values = [[0.625 if graded else 1] * len(names)] + [[draw(cells) for _ in names] for _ in words[1:]]
    parents = {names[1]: names[0]} if draw(st.booleans()) else {}
    return ak.Lexicon(words, names, values, graded=graded, wildcards="*?", parents=parents)


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=20)
@given(lexicon=lexicons())
def test_a_round_trip_loses_only_what_it_says(name, lexicon):
    format = FORMATS[name]
    notes = " ".join(ak.convert(lexicon, file_for(name), name))
    loaded = ak.load(file_for(name), format=name)
    expected = entries(lexicon)
    if "Dropped the weights" in notes:
        expected = {key: 1 for key, value in expected.items() if value >= 0.5}
    if "Dropped every category but" in notes:
        expected = {
            (word, "valence"): value for (word, each), value in expected.items() if each == lexicon.categories[0]
        }
    elif "Dropped the names" in notes:
        expected = {(word, f"dim{lexicon.position(each) + 1}"): value for (word, each), value in expected.items()}
    assert entries(loaded) == {key: value for key, value in expected.items() if key[0] in loaded}
    assert all(word in notes for word, _ in expected if word not in loaded)
    assert loaded.parents == (lexicon.parents if format.carries("nesting") else {})
    assert format.carries("nesting") or not lexicon.parents or "nesting" in notes or "every category" in notes


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_is_recognised_and_serves_as_a_lexicon(name, write):
    ak.convert(
        write("in.tsv", "word\tvalence\tarousal\nglad\t0.75\t0.5\nsad\t0.25\t0.625\ndesk\t0.125\t0.125\n"),
        file_for(name),
        name,
    )
    assert ak.score("so glad", "en", file_for(name), exact=True).matches == 1


def test_a_dic_as_people_write_it(write, caplog):
    text = "title\r\n%\t\r\n01  calm\r\n2 deep fear\r\n%\r\n"
    text += "grim\t\t1\t\r\n\r\ngrim\t02\r\nfed up\t2\r\non edge 1 2\r\nodd\t1\t9\r\n"
    assert set(entries(ak.load(write("a.dic", text)))) == {
        *((word, name) for word in ("grim", "on edge") for name in ("calm", "deep fear")),
        ("fed up", "deep fear"),
        ("odd", "calm"),
    }
    assert "line 11, 'odd' (undeclared id 9)" in caplog.text


@pytest.mark.parametrize("name", ["a.dic", "b.dic", "b.tsv"])
def test_liwc_conditions_apply_and_survive(write, name):
    write(
        "a.dic",
        "%\n2\tpron\n125\taffect\n131\ttentat\n253\ttime\n464\tfiller\n%\n"
        "i\t2\nlike\t(02 131)125/464\t253\nkind\t<of>131/125\n",
    )
    if name != "a.dic":
        ak.convert("a.dic", name)

    def found(text):
        return {each for each, value in ak.score(text, "en", name, exact=True).scores.items() if value}

    assert [found("I like"), found("like")] == [{"pron", "affect", "time"}, {"filler", "time"}]
    assert [found("kind of"), found("kind words")] == [{"tentat"}, {"affect"}]


def test_dicx_has_marks_or_weights(write):
    assert entries(ak.load(write("a.dicx", '\ufeffEntry,calm,fear\nseren*,X,\n"well, well",x,X\n'))) == {
        ("seren*", "calm"): 1,
        ("well, well", "calm"): 1,
        ("well, well", "fear"): 1,
    }
    assert entries(ak.load(write("b.dicx", "DicTerm,a,a|b\nsob,-1.5,\n"))) == {("sob", "a"): -1.5}


def test_one_name_under_two_parents_stays_two_categories(write):
    lexicon = ak.load(write("a.yml", "en:\n  __: [own]\n  joy: [glad]\nfr:\n  joy: [gai]\n"))
    assert set(entries(lexicon)) == {("own", "en"), ("glad", "en.joy"), ("gai", "fr.joy")}


def test_clairvoyance_holds_centrality_as_a_share():
    ak.convert(ak.Lexicon(["glee"], ["joy", "fun"], [[0.6, 0.2]]), "a.txt", "clairvoyance")
    assert Path("a.txt").read_text() == '"glee" x "joy" 0.75 0.6\n"glee" x "fun" 0.25 0.2\n'


def test_an_unweighted_format_gets_a_threshold_and_the_inflected_forms():
    lexicon = ak.Lexicon(["joyeux", "coeur", "table"], ["joy"], [[0.9], [0.6], [0.1]], "fr", record={"method": "fused"})
    ak.convert(lexicon, "a.dic")
    assert {"joyeux", "joyeuses", "cœur", "cœurs", "coeurs"} <= set(ak.load("a.dic").words)
    assert "table" not in ak.load("a.dic")
    ak.convert(lexicon, "a.dic", top=1, expand=False)
    assert ak.load("a.dic").words == ["joyeux"]


def test_a_dictionary_of_stems_serves_as_seeds_and_gold(write, space):
    write("a.dic", "%\n1\tjoy\n2\tfear\n%\nmirt*\t1\nglee\t1\ndrea*\t2\n")
    lexicon = ak.induce("xx", "a.dic", space=space)
    assert list(lexicon.record["seeds"]["categories"]["joy"]["words"]) == ["mirth", "glee"]
    assert ak.evaluate(lexicon, write("g.yml", "joy: [bliss]\nfear: [horror]"))[0].headline.value == 1


def test_formulas_stay_text_in_spreadsheets():
    import zipfile

    lexicon = ak.Lexicon(["=1+1", "@cmd|x", "-ism"], ["=a"], [[0.5]] * 3)
    ak.convert(lexicon, "a.csv")
    assert [line.split(",")[0] for line in Path("a.csv").read_text("utf-8-sig").split()[1:]] == [
        "'=1+1",
        "'@cmd|x",
        "-ism",
    ]
    ak.convert(lexicon, "a.xlsx")
    assert b"<f>" not in zipfile.ZipFile("a.xlsx").read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yml", "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "aliases"),
        ("a.yml", "a: " + "[" * 5000 + "]" * 5000, "deeper|depth"),
        ("a.ykd", '<!DOCTYPE d [<!ENTITY a "aa">]><dictionary><cnode name="&a;"/></dictionary>', "entities"),
        ("a.ykd", "<dictionary>" + '<cnode name="a">' * 3000 + "</cnode>" * 3000 + "</dictionary>", "deeper"),
        ("a.cat", "".join("\t" * n + "a\n" for n in range(99)), "deeper"),
        ("a.dic", "%\n1\ta\n%\n" + "a*" * 30 + "\t1\n", "wildcards"),
        ("a.dic.gz", gzip.compress(b"%" * 3_000_000), "more than 1 MB"),
    ],
    ids=range(7),
)
def test_limits_refuse(write, monkeypatch, name, text, message):
    monkeypatch.setattr(files, "MAX_WHOLE_BYTES", 1_000_000)
    with pytest.raises(ak.AffectkitError, match=message):
        ak.score("a", "en", write(name, text))


@pytest.mark.parametrize("name", [name for name in FORMATS if name not in ("excel", "parquet")])
@settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 30)))
@given(
    edits=st.lists(
        st.tuples(st.floats(0, 1), st.integers(0, 12), st.text('\t\n ,;:"%()<>/*|[]&#-.09a\0é', max_size=4)),
        min_size=1,
        max_size=4,
    )
)
def test_a_mangled_file_is_read_or_refused_but_never_crashes(write, name, edits):
    ak.convert(write("in.dic", DIC + "like\t(2)3/4\t<of>1\n"), "whole", name)
    text = Path("whole").read_text()
    for where, removed, inserted in edits:
        text = text[: int(where * len(text))] + inserted + text[int(where * len(text)) + removed :]
    with suppress(ak.AffectkitError):
        lexicon = ak.load(write("mangled", text), "en", format=name)
        assert ak.score("i like rage", lexicon=lexicon).tokens == 3


TEXTS = ["i am glad and happy", "rage rage unhappy happiness", "nothing here", "i am fed up"]


def test_liwc_counts_what_we_count(write):
    import liwc

    ak.convert(write("in.dic", DIC), "out.dic")
    parse, names = liwc.load_token_parser("out.dic")
    ours = ak.score(TEXTS[:3], "en", "out.dic", exact=True, measure="count")
    theirs = [[sum(name in parse(token) for token in text.split()) for name in names] for text in TEXTS[:3]]
    assert theirs == ours.select(names).to_numpy().tolist() == [[2, 2, 0, 1], [1, 1, 2, 0], [0, 0, 0, 0]]


@pytest.mark.skipif(not RSCRIPT, reason="needs R with quanteda")
@pytest.mark.parametrize("name", ["out.dic", "out.yml"])
def test_quanteda_counts_what_we_count(write, name):
    ak.convert(write("in.dic", DIC.replace("\n\t", "\n")), name)
    write("texts.txt", "\n".join(TEXTS) + "\n")
    script = f"""library(quanteda)
        counts <- dfm(tokens_lookup(tokens(readLines("texts.txt")), dictionary(file="{name}")))
        write.table(as.matrix(counts), row.names=FALSE)"""
    header, *rows = subprocess.run(
        [RSCRIPT, "-e", script], check=True, capture_output=True, text=True
    ).stdout.splitlines()
    ours = ak.score(TEXTS, "en", name, exact=True, measure="count").select(header.replace('"', "").split())
    assert [[int(cell) for cell in row.split()] for row in rows] == ours.to_numpy().tolist()


def test_vaders_own_lexicon_opens_whole():
    from importlib import resources

    lexicon = ak.load(str(resources.files("vaderSentiment") / "vader_lexicon.txt"))
    assert (len(lexicon), lexicon.categories) == (7520 - 14, ["valence"])
    assert lexicon["tragedy"]["valence"] == pytest.approx(-3.4)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(("options", "weakest"), [({}, None), ({"threshold": 0.7}, 0.7), ({"top": 1}, 0.9)])
def test_an_induced_lexicon_converts_to_every_format(name, options, weakest):
    scores = {"glee": 0.9, "smile": 0.7, "sun": 0.55, "desk": 0.01}
    values = [[score, 0] for score in scores.values()]
    induced = ak.Lexicon(list(scores), ["joy", "fear"], values, "en", record={"method": "fused"})
    if name == "vader" and "threshold" in options:
        options = {"threshold": 2.7}
    ak.convert(induced, file_for(name), name, expand=False, **options)
    kept = {word for word, _ in entries(ak.load(file_for(name), format=name))}
    if weakest:
        assert kept == {word for word, score in scores.items() if score >= weakest}
    else:
        assert kept >= {"glee", "smile", "sun"}


def test_a_strong_word_is_a_member_of_its_best_categories_only():
    fused = ak.Lexicon(["terror", "rage"], ["fear", "anger"], [[0.9, 0.55], [0, 0.9]], "en", record={"method": "fused"})
    ak.convert(fused, "a.dic", categories=["anger"], expand=False)
    assert ak.load("a.dic").words == ["rage"]
    assert ak.score("terror", lexicon=fused, measure="count").scores == {"fear": 1, "anger": 0}


def test_a_rating_scale_is_split_and_centred_at_its_middle():
    rated = ak.Lexicon(["sad", "desk", "happy"], ["valence"], [[2], [5.2], [8.5]], "en")
    ak.convert(rated, "a.dic")
    assert entries(ak.load("a.dic")) == {("sad", "valence_low"): 1, ("happy", "valence_high"): 1}
    ak.convert(rated, "a.txt", "vader")
    assert ak.load("a.txt").values[:, 0] == pytest.approx([-3, 0.2, 3.5])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("columns.csv", "joy,fear\nglad,dread\nmerry,panic\nsunny,\n"),
        ("ragged.csv", "```\njoy,fear,\nglad,dread,\nmerry,panic,\nsunny,,\n```\n"),
        ("cells.csv", 'category,words\njoy,"glad, merry, sunny"\nfear,dread; panic\n'),
        ("typed.yml", "joy: glad, merry, sunny\nfear: dread, panic\n"),
        ("lists.json", '{"joy": ["glad", "merry", "sunny"], "fear": ["dread", "panic"]}'),
        ("counted.csv", "word,category,n\nglad,joy,300\nmerry,joy,2\nsunny,joy,7\ndread,fear,9\npanic,fear,90\n"),
    ],
)
def test_dictionaries_as_people_type_them(write, name, content):
    words = {"joy": ["glad", "merry", "sunny"], "fear": ["dread", "panic"]}
    assert entries(ak.load(write(name, content))) == {(word, each): 1 for each in words for word in words[each]}


def test_a_plain_list_is_one_category_and_a_cell_may_name_several(write):
    assert entries(ak.load(write("awe.txt", "vast\nsublime\n"))) == {("vast", "awe"): 1, ("sublime", "awe"): 1}
    loaded = ak.load(write("a.csv", 'word,category\nglad,joy\ndread,fear\nthrill,"joy; fear"\n'))
    assert loaded["thrill"] == {"joy": 1, "fear": 1}
