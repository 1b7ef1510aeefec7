"""The review page in a real browser, against the real command."""

import json
import shutil
import subprocess
import sys
import threading
import urllib.error
import urllib.request
from pathlib import Path

import polars as pl
import pytest
from conftest import LANG, PLANTED
from playwright.sync_api import expect, sync_playwright

import affectkit as ak
from affectkit.api.reviewing import make_learner, open_workbench
from affectkit.formats.decision_file import read_decisions
from affectkit.review.workbench import Change

MARKUP = "<img src=x onerror=alert(1)>"
DECISIONS = "lexicon.decisions.tsv"


@pytest.fixture
def lexicon(corpus, seeds, write):
    write("corpus.txt", f"A bliss {MARKUP} of some length\n\n" + corpus.read_text())
    ak.induce(LANG, seeds, corpus="corpus.txt", space_settings={"dimensions": 14}, output="lexicon.tsv")
    return "lexicon.tsv"


@pytest.fixture
def server(lexicon):
    process = subprocess.Popen(
        [sys.executable, "-m", "affectkit", "review", lexicon, "--no-browser"], stdout=subprocess.PIPE, text=True
    )
    process.address = process.stdout.readline().split()[-1]
    yield process
    process.kill()
    process.communicate()


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("needs chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_page(browser):
    problems, context = [], browser.new_context()

    def open_address(address):
        page = context.new_page()
        page.on("pageerror", problems.append)
        page.on("dialog", lambda dialog: problems.append(dialog.message) or dialog.dismiss())
        page.on(
            "request", lambda sent: sent.url.startswith((address[:17], "data:", "blob:")) or problems.append(sent.url)
        )
        page.goto(address)
        return page

    yield open_address
    context.close()
    assert problems == []


def press(page, key, saved):
    page.keyboard.press(key)
    expect(page.locator("#saved")).to_contain_text(saved)


def current(page):
    return page.locator("#detail h2").inner_text()


def test_reviewing_by_keyboard_with_undo_and_reload(server, open_page):
    page = open_page(f"{server.address}#category=joy")
    first = current(page)
    press(page, "a", f"accepted “{first}”")
    second = current(page)
    press(page, "r", f"rejected “{second}”")
    third = current(page)
    page.keyboard.press("m")
    page.keyboard.type("fea")
    press(page, "Enter", "moved")
    page.keyboard.press("n")
    page.keyboard.type("Élan שמחה")
    press(page, "Enter", "added")
    decided = {(first, "joy"): True, (second, "joy"): False, (third, "joy"): False, (third, "fear"): True}
    assert read_decisions(DECISIONS) == decided | {("élan שמחה", "joy"): True}

    page.reload()
    expect(page.locator("#progress")).to_contain_text("3 accepted · 2 rejected")
    expect(page.locator("#queue .word").first).not_to_have_text(first)
    press(page, "u", "undid the decision on “élan")
    press(page, "u", f"undid the decision on “{third}”")
    assert read_decisions(DECISIONS) == {(first, "joy"): True, (second, "joy"): False}


def test_search_examples_and_markup(server, open_page):
    page = open_page(server.address)
    current(page)
    expect(page.locator("#detail .chip").first).to_be_visible(timeout=30_000)
    page.keyboard.press("/")
    page.keyboard.type("blis")
    expect(page.locator("#detail h2")).to_have_text("bliss")
    expect(page.locator("#detail blockquote").first).to_contain_text(MARKUP)
    expect(page.locator("#detail mark").first).to_have_text("bliss")
    page.keyboard.press("Enter")
    press(page, "a", "accepted “bliss” in joy")
    page.keyboard.press("2")
    page.keyboard.type(f"{MARKUP} bliss")
    expect(page.locator("#highlighted mark").last).to_have_attribute("title", "bliss (joy 1.00)")
    expect(page.locator("#highlighted")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0


def test_export_holds_the_decisions(server, open_page):
    page = open_page(f"{server.address}#category=fear")
    word = current(page)
    press(page, "r", "rejected")
    page.keyboard.press("3")
    page.select_option("#format", "liwc")
    with page.expect_download() as download:
        page.click("#export button")
    download.value.save_as(download.value.suggested_filename)
    exported = ak.load("lexicon-reviewed.dic")
    assert "dread" in exported
    assert word not in exported
    expect(page.locator("#export-notes")).to_contain_text("Dropped the weights")


def test_two_tabs_do_not_overwrite_each_other(server, open_page):
    one, two = (open_page(f"{server.address}#category=joy") for _ in range(2))
    word = current(one)
    assert current(two) == word
    press(one, "a", "accepted")
    two.keyboard.press("r")
    expect(two.locator("#saved")).to_contain_text("Not saved")
    other = current(two)
    press(two, "r", f"rejected “{other}”")
    assert read_decisions(DECISIONS) == {(word, "joy"): True, (other, "joy"): False}


def send(server, path, body=None, **headers):
    data = None if body is None else json.dumps(body).encode()
    sent = urllib.request.Request(server.address + path, data, {"Content-Type": "application/json", **headers})
    try:
        return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(sent).status
    except urllib.error.HTTPError as error:
        return error.code


def test_killing_the_server_loses_no_saved_decision(server):
    saved = []
    with pytest.raises(OSError):
        for number in range(100_000):
            assert send(server, "api/decisions", [vars(Change(f"w{number}", "joy", None, True))]) == 200
            saved.append((f"w{number}", "joy"))
            if number == 20:
                threading.Timer(0.05, server.kill).start()
    assert set(saved) <= set(read_decisions(DECISIONS))


def test_the_server_answers_only_its_own_page(server):
    change = [vars(Change("bliss", "joy", None, True))]
    assert server.address.startswith("http://127.0.0.1:")
    assert send(server, "api/state", Host="example.org") == 400
    assert send(server, "api/decisions", change, Origin="http://example.org") == 403
    assert send(server, "api/export", **{"Sec-Fetch-Site": "cross-site"}) == 403
    assert send(server, "api/decisions", change, **{"Content-Type": "text/plain"}) == 415
    assert send(server, "api/decisions", [{"word": 1}]) == 400
    assert {send(server, path) for path in ("static/../server.py", "static/%2e%2e/server.py", "lexicon.tsv")} == {404}
    assert not Path(DECISIONS).exists()


def test_rejections_reorder_the_queue(lexicon):
    bench = open_workbench(lexicon)
    bench.learner = make_learner(bench.lexicon)

    def score():
        bench.relearn()
        return bench.describe([("joyctxf", "joy")])[0]["score"]

    before = score()
    bench.decide([Change(f"joyctx{letter}", "joy", None, False) for letter in "abcde"])
    assert score() < before
    assert {word for word, _ in bench.pairs("joy", 3)} == set(PLANTED["joy"][3:])


@pytest.mark.parametrize("name", ["queue.csv", "queue.xlsx"])
def test_the_queue_goes_through_a_spreadsheet(lexicon, run, name):
    from affectkit.formats.documents import frames_of

    run("decisions", "export", lexicon, "-o", name, "--top", 2)
    queue = pl.concat(frames_of(name, ak.Reading())).with_columns(decision=pl.Series(["Yes", "reject", "", "", "", ""]))
    queue.write_csv("filled.csv", separator=";")
    run("decisions", "import", lexicon, "filled.csv")
    assert read_decisions(DECISIONS) == {(queue["word"][0], "joy"): True, (queue["word"][1], "joy"): False}


def test_merging_lists_disagreements_and_kappa(run, write):
    for name, verdicts in (("a.tsv", "aarr"), ("b.tsv", "arrra")):
        write(
            name,
            "word\tcategory\tdecision\n" + "".join(f"w{n}\tjoy\t{verdict}\n" for n, verdict in enumerate(verdicts)),
        )
    output = run("decisions", "merge", "a.tsv", "b.tsv", "-o", "both.tsv").output
    # They agree on 3 of 4, and chance alone gives 1/2.
    assert "w1    joy       accept  reject" in output
    assert "kappa: 0.500" in output
    assert [word for word, _ in read_decisions("both.tsv")] == ["w0", "w2", "w3", "w4"]


def test_a_report_on_lexicons(lexicon, seeds, space, run, write, open_page):
    ak.induce(
        LANG,
        seeds,
        "sl-lsa",
        space=space,
        output="other.tsv",
        decisions=write("d.tsv", f"word\tcategory\tdecision\n{MARKUP}\tjoy\taccept\n"),
    )
    write(
        "gold.tsv",
        "word\tcategory\n" + "".join(f"{word}\t{name}\n" for name, words in PLANTED.items() for word in words),
    )
    run("report", "other.tsv", lexicon, "--gold", "gold.tsv", "-o", "report.html")
    page = open_page(Path("report.html").resolve().as_uri())
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 4
    expect(page.locator(".poles")).to_contain_text(MARKUP)
    expect(page.locator("#methods")).to_contain_text("SL-LSA; Pitel and Grefenstette, 2008")
    for kind, start in (("png", b"\x89PNG"), ("svg", b"<?xml")):
        with page.expect_download() as download:
            page.locator(f"[data-save={kind}]").first.click()
        assert Path(download.value.path()).read_bytes().startswith(start)


def test_a_report_on_scored_texts(lexicon, run, write, open_page):
    write("a.csv", f"author,text\n$a^$,{MARKUP} mirth. Glee! Gloom. Woe.\nb,Dread. Panic. Terror.\n")
    run("score", "a.csv", "--lexicon", lexicon, "--by", "sentence", "-o", "scored.tsv")
    run("report", "scored.tsv", "-o", "report.html")
    page = open_page(Path("report.html").resolve().as_uri())
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 3
    expect(page.locator("main")).to_contain_text("Mean scores by author")
    expect(page.locator("blockquote", has_text=MARKUP).locator("mark")).to_have_text("mirth")


def test_merging_ignores_case_and_an_import_may_replace(write):
    first = write("a.decisions.tsv", "word\tcategory\tdecision\nAmour\tlove\taccept\n")
    second = write("b.tsv", "word\tcategory\tdecision\namour\tLove\treject\n")
    assert ak.merge_decisions(first, second).disagreements == {("Amour", "love"): True}
    ak.save(ak.Lexicon(["Amour"], ["love"], [[0.5]], "fr"), "a.tsv")
    ak.import_decisions("a.tsv", second, replace=True)
    assert read_decisions(first) == {("Amour", "love"): False}


def test_the_queue_of_an_imported_dictionary_offers_new_words(write):
    write("a.dic", "%\n1\tjoy\n2\tsadness\n%\nglad\t1\njoy\t1\nsad\t2\nsorrow\t2\n")
    ak.export_queue("a.dic", "queue.csv", "en", top=3)
    queue = pl.read_csv("queue.csv")
    assert not {"glad", "joy", "sad", "sorrow"} & set(queue["word"])
    assert queue["score"].min() > 0.5


def test_a_report_tells_scores_from_the_users_own_columns():
    pl.DataFrame({"tags": [["a"], ["b"]], "text": ["glad", "sad"], "age": [31, 45]}).write_parquet("in.parquet")
    ak.score_files("in.parquet", "out.parquet", "en", categories="joy,sadness")
    Path("out.parquet.json").unlink()
    ak.report("out.parquet", "a.html")
    assert "2 categories" in Path("a.html").read_text()
