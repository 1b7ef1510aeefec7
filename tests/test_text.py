import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from affectkit import AffectkitError
from affectkit.text.language import get_language
from affectkit.text.tokens import term_tokens, token_spans, tokenize, tokenize_batch
from affectkit.text.vocabulary import Vocabulary

FRENCH = get_language("fr")
TEXTS = st.text("aAéÉlLdqu'’- \n\t.,#:)1😡\xa0\u0301", max_size=40)


@pytest.mark.parametrize(
    ("code", "text", "tokens"),
    [
        ("fr", "l'angoisse, l’angoisse aujourd’hui", "l' angoisse . l' angoisse aujourd'hui"),
        ("fr", "dit-il a-t-elle rendez-vous peut-être ras-le-bol", "dit il a elle rendez-vous peut-être ras-le-bol"),
        ("en", "don’t #SoAngry @you http://a.b/c 😡!", "don't #So Angry 😡 ."),
        ("en", r"don&#39;t &quot;cry\nnow", "don't cry . now"),
        ("it", "dell'amore", "dell' amore"),
        ("hi", "मुझे खुशी है।", "मुझे खुशी है ."),
        ("zh", "我非常高兴。", "我 非常高兴 ."),
        ("ja", "とても嬉しい", "とても 嬉しい"),
    ],
)
def test_tokens(code, text, tokens):
    assert tokenize(text, get_language(code)) == tokens.split()


@given(st.lists(TEXTS, max_size=6))
def test_a_batch_gives_the_tokens_of_each_text(texts):
    batch = tokenize_batch(pl.Series(texts, dtype=pl.String), FRENCH)
    for number, text in enumerate(texts):
        ids = batch.ids[batch.offsets[number] : batch.offsets[number + 1]]
        assert [batch.forms[each] for each in ids] == tokenize(text, FRENCH)


def test_spans_point_at_their_tokens():
    text = "Il l’aime, dit-elle #Joie"
    assert [text[start:end] for _, start, end in token_spans(text, FRENCH)] == "Il l’ aime , dit elle Joie".split()


def test_words_agree_with_spacy():
    import spacy

    text = (
        "Quand l'hiver revint, elle n'osait plus sortir ; aujourd'hui, c'est qu'il a peur d'être seul, lorsqu'il pleut."
    )
    assert term_tokens(text, FRENCH) == [token.text for token in spacy.blank("fr")(text) if not token.is_punct]


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        (" Joie ", "joie"),
        ("cole\u0300re", "colère"),
        ("joyeuses", "joyeux"),
        ("ÉCŒURÉ", "écoeuré"),
        ("Ras  le bol", "ras le bol"),
    ],
)
def test_spellings_meet(typed, word):
    vocabulary = Vocabulary(["joie", "colère", "joyeux", "écoeuré", "ras le bol"], FRENCH)
    assert vocabulary.words[vocabulary.find(typed)] == word


def test_case_rules_follow_the_language():
    assert get_language("tr").normalise("ISIRGAN İyi") == "ısırgan iyi"
    assert [get_language("de").lemma(word) for word in ("Sorgen", "sorgen")] == ["sorge", "sorgen"]


def test_a_language_name_lists_the_known_codes():
    with pytest.raises(AffectkitError, match="de, en, es, fr"):
        get_language("french")
