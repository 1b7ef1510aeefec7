"""Seeds and gold tables, as people really save them."""

import polars as pl
import pytest

import affectkit as ak
from affectkit.api.seed_sets import load_seeds
from affectkit.formats.list_files import read_pairs

CLEAN = {"Colère": {"colère": 1, "rage": 0.5}, "Joie": {"joie": 1, "cœur": 0.25}}
ROWS = "colère;Colère;1\nrage;Colère;0,5\njoie;Joie;1\ncœur;Joie;0,25\n"


def words_of(path, **columns):
    return {name: each.words for name, each in load_seeds(path, "fr", ak.Columns(**columns)).categories.items()}


def test_yaml_words_stay_as_typed(write):
    assert list(words_of(write("s.yaml", "categories:\n  a: [on, no, off, null, 1e3]"))["a"]) == [
        "on",
        "no",
        "off",
        "null",
        "1e3",
    ]


@pytest.mark.parametrize(
    "name", ["out.tsv", "out.csv", "out.xlsx", "out.parquet", "out.dic", "out.dicx", "out.yml", "out.ykd", "out.cat"]
)
def test_words_that_look_like_values_stay_words(write, name):
    ak.convert(write("in.tsv", "word\tcategory\nnull\ta\nnan\ta\nna\tb\ntrue\tb\n"), name)
    assert sorted(ak.load(name).words) == ["na", "nan", "null", "true"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "Mot;Catégorie;Poids\n" + ROWS,
        "Mes amorces;;\n;;\nMot;Catégorie;Poids\n\n" + ROWS + ";;\n",
        "sep=;\r\nMOT ; CATEGORIE ; POIDS\r\n" + ROWS.replace("\n", "\r\n").replace("rage;Colère", " rage ;colère"),
        ROWS.replace(";", "\t"),
        'category,word,weight\nColère,colère,1\n"Colère","rage","0.5"\nJoie,joie,1\nJoie,cœur,.25\nJoie,joie,1',
    ],
)
def test_saved_variants_equal_the_clean_file(write, text, encoding):
    assert words_of(write("s.csv", text, encoding)) == CLEAN


def test_another_encoding_is_named_by_an_option(write):
    assert words_of(write("s.csv", "word,category\nрадость,joy\n", "cp1251"), encoding="cp1251") == {
        "joy": {"радость": 1}
    }


def test_ambiguous_columns_are_named(write):
    write("s.csv", "Alpha;Beta;Gamma\na;b;c\nd;e;f\n")
    with pytest.raises(ak.AffectkitError, match=r"Alpha.*Beta.*Gamma.*--word-column"):
        words_of("s.csv")
    assert words_of("s.csv", word="beta", category="Gamma") == {"c": {"b": 1}, "f": {"e": 1}}


def test_an_axis_column_pairs_poles(write):
    seeds = load_seeds(
        write("s.tsv", "word\tcategory\taxis\nglad\tjoy\tmood\nsad\tsadness\tmood\nwow\tsurprise\t\n"), "en"
    )
    assert seeds.axes == [("joy", "sadness")]


def test_wide_ratings_are_rescaled_and_keep_their_names(write):
    seeds = load_seeds(write("s.csv", ",Word,V.Mean,Note\n1,war,1,x y\n2,desk,5,\n3,love,9,z z\n4,odd,NA,w w\n"), "en")
    assert (list(seeds.categories), seeds.categories["V.Mean"].rated) == (["V.Mean"], True)
    assert seeds.categories["V.Mean"].words == {"war": 0, "desk": 0.5, "love": 1}


def test_a_workbook_with_headers_on_several_rows(write):
    from xlsxwriter import Workbook

    with Workbook("s.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(
            [["", "valence", "arousal"], ["Word", "mean", "mean"], ["war", 1, 8], ["love", 9, 7], ["desk", 5, 2]]
        ):
            sheet.write_row(number, 0, row)
    assert ak.load("s.xlsx")["war"] == {"valence mean": 1, "arousal mean": 8}


def test_prose_above_an_nrc_file_is_skipped(write):
    text = "The Lexicon, v0.5\nContact:\tsomeone\nSome prose, with commas, and more.\n\nterm\tscore\tAffectDimension\n"
    lexicon = ak.load(write("ail.txt", text + "".join(f"w{c}\t0.5\tfear\n" for c in "abcdefgh") + "TRUE\t0.25\tjoy\n"))
    assert (len(lexicon), lexicon["TRUE"]["joy"]) == (9, 0.25)


def test_two_values_for_one_word_name_both_lines(write, caplog):
    assert ak.load(write("w.tsv", "word\tscore\nsob\t-2.8\nok\t1\nsob\t-1.0\n"))["sob"]["score"] == pytest.approx(-1.9)
    assert "'sob' (lines 2 and 4)" in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("s.csv", "", "is empty"),
        ("s.csv", "word,category\n", "no entries"),
        ("s.csv", "word,category\na,joy\nb,\n", "line 3: 'b' has no category"),
        ("s.csv", "word,category\na,joy\nb,joy\nc,joy,oops\n", "line 4: 3 cells"),
        ("s.csv", 'word,category\na,joy\n"b,joy\nc,joy\n', "line 3: a quoted cell"),
        ("s.tsv", "word\tv\na\t1\nb\t2\nc\tten\n", "line 4: 'ten'"),
        ("s.yaml", "categories:\n  joy: [a]\n  joy: [b]", "line 3.*repeated"),
        ("s.yaml", "categories:\n  joy: [a\n", "line 3"),
        ("s.yaml", "categories: {joy: {word: [a]}}", "Did you mean 'words'"),
        ("s.yaml", "axes: [[joy, sad]]\ncategories: {joy: [a]}", "'sad'"),
        ("s.yaml", "format: 7\ncategories: {joy: [a]}", "format version 7"),
        ("s.xlsx", "not a workbook", "not a readable workbook"),
        ("s.parquet", "PAR1", "not a whole Parquet"),
    ],
)
def test_bad_files_say_what_and_where(write, name, text, message):
    with pytest.raises(ak.AffectkitError, match=message):
        words_of(write(name, text))


def test_a_lexicon_opens_without_its_record_or_after_an_edit(write, caplog):
    ak.save(ak.Lexicon(["a", "b"], ["x", "y"], [[0.1, 0.2], [0.3, 0.4]], "fr", axes=[("x", "y")]), "l.tsv")
    write("l.tsv", "word;x;y\na;0,9;0,2\n")
    assert (ak.load("l.tsv").axes, ak.load("l.tsv")["a"]["x"]) == ([("x", "y")], pytest.approx(0.9))
    assert "has changed" in caplog.text
    pl.DataFrame({"word": ["a"], "x": [0.5]}).write_parquet("bare.parquet")
    assert ak.load("bare.parquet")["a"] == {"x": 0.5}


@pytest.mark.parametrize(
    ("record", "message"), [('{"format": 2}', "Upgrade"), ('{"form', "damaged"), ('{"format": 1}', "damaged")]
)
def test_a_damaged_or_newer_record_is_refused(write, record, message):
    write("l.tsv.json", record)
    with pytest.raises(ak.AffectkitError, match=message):
        ak.load(write("l.tsv", "word\tx\na\t0.5\n"))


def test_a_row_of_totals_and_a_row_of_group_headings_are_no_entries(write):
    lexicon = ak.load(write("t.csv", ",Ratings,Ratings\nword,v,a\nwar,1,8\nlove,9,7\nTotal,10,15\n"))
    assert (lexicon.words, lexicon.categories) == (["war", "love"], ["v", "a"])


def test_utf8_with_odd_characters_is_not_taken_for_windows_1252(write):
    assert "fâché" in ak.load(write("t.csv", "word,category\n\x1b[32mjoie\x1b[0m,a\nfâché,b\n"))


@pytest.mark.parametrize(
    "content",
    [
        "glad merry\n\nsad blue\n",
        "My synonyms\nglad;merry\nsad;blue\n",
        "word1\tword2\tscore\nglad\tmerry\t0.9\nsad\tblue\t0.7\n",
        "[JJ] ||| glad ||| merry ||| PPDB2.0Score=4.1 p(e|f)=0.2 ||| 0-0\n[JJ] ||| sad ||| blue ||| x=1 ||| 0-0\n",
    ],
)
def test_pairs_of_words(write, content):
    assert read_pairs(write("pairs.txt", content)) == [("glad", "merry"), ("sad", "blue")]


def test_a_row_of_three_words_is_no_pair(write):
    with pytest.raises(ak.AffectkitError, match="line 1: expected two words, and found 3"):
        read_pairs(write("pairs.txt", "glad,merry,gay\nsad,blue,low\n"))
