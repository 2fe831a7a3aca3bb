"""Card packs, as people save and type them."""

import io
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dreamgames as dg
from dreamgames.content.card_check import MAX_BYTES, checked_card
from dreamgames.content.card_pack import pack_of, read_pack
from dreamgames.content.card_pack_file import pack_text, read_cards
from dreamgames.content.catalogue import theme_cards

SAMPLE = Path(__file__).parents[1] / "samples" / "cards-v1.csv"
CARDS = [
    ("peach", "Juggles pears, plums, and figs.", ("funny", "sporty")),
    ("peach", "Knits for the café.", ("artsy",)),
    ("purple", "Names every pigeon.", ()),
]
A, B, C = (text for _, text, _ in CARDS)


def plain(cards):
    return [(card.deck, card.text, card.tags) for card in cards]


def read(text):
    return plain(read_cards(text.encode(), "cards.csv"))


def workbook(**tabs):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(stream)
    return stream.getvalue()


def test_the_sample_of_version_1_opens_and_is_what_save_writes(tmp_path):
    pack = dg.CardPack.load(SAMPLE)
    assert repr(pack) == "<CardPack of 12 cards: 3 yellow, 3 green, 3 peach, 3 purple>"
    assert plain(pack.cards)[0] == (
        "yellow",
        "Ran the school café for a day, at a profit.",
        ("bookish", "funny"),
    )
    pack.save(tmp_path / "again.csv")
    assert (tmp_path / "again.csv").read_text("utf-8") == SAMPLE.read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        f'deck,text,tags\npeach,"{A}",funny sporty\npeach,{B},artsy\npurple,{C}',
        f'peach,"{A}","funny, sporty"\npeach,{B},artsy\npurple,{C},',
        f"peach, {A}, funny, sporty\npeach, {B}, artsy\npurple, {C}",
        f"deck,text,tags\npeach,{A},funny,sporty\npeach,{B},artsy\npurple,{C},none",
        f" TAGS ; Text ; Deck \r\nFunny/Sporty; {A} ; HOBBY\r\nArtsy;{B};Hobbies\r\n;{C};Quirk\r\n",
        f"#funny #sporty\t{A}\tpeach\narty\t{B}\tpeach\n-\t{C}\tpurple",
        f"1;{A};Peach deck;funny and sporty\n2;{B};Peach (hobby);artsy\n3;{C};purple",
        f"Our cards\n\nNo.;Colour;Card;Written by;Tags\n1;peach;{A};Al;funny|sporty\n\n2;peach;{B};Bo;artsy\n"
        f"3;purple;{C};Cy",
        f"Which deck?;What does your card say?;Tag 1;Tag 2\npeach;{A};funny;sporty\n"
        f"peach;{B};artsy\npurple;{C}",
        f"Stapel;Inhalt;Merkmale\npeach;{A};funny+sporty\npeach;{B};artsy\npurple;{C}",
        f"deck;text;tags\npeach;{A};funny;sporty\n;{B};artsy\npurple;{C}",
        f"deck;text;tags\npeach;{A};funny sporty\n# more\nDeck;Text;Tags\n"
        f"peach;{B};artsy\npurple;{C}\npurple;{C}",
        f"peach;{A};funny sporty;Al\npeach;{B};artsy;Bo\npurple;{C};;Cy",
        f"```csv\ndeck;text;tags\nｐｅａｃｈ;{A};funny sporty\npeach;{B};artsy\npurple;{C}\n```",
        f"Hobbies:\n{A}, funny, sporty\n{B}, artsy\n\nQuirks:\n{C}",
        f"| deck | text | tags |\n|---|---|---|\n| peach | {A} | funny sporty |\n| peach | {B} | artsy |\n"
        f"| purple | {C} | |",
    ],
)
def test_a_file_as_typed_reads_like_a_clean_one(text):
    assert read(text) == CARDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_makes_no_difference(encoding):
    data = f"peach;{A};funny sporty\r\npeach;{B};artsy\r\npurple;{C}\r\n".encode(encoding)
    assert plain(read_cards(data, "cards.csv")) == CARDS


def test_a_column_for_each_deck():
    assert sorted(read(f"Hobby;Quirk\n{A};{C}\n{B}")) == [(deck, text, ()) for deck, text, _ in CARDS]


def test_a_comma_in_a_number_gains_no_space():
    assert read("green,Will climb 1,000 stairs a day.")[0][1] == "Will climb 1,000 stairs a day."


def test_workbooks_with_one_tab_or_a_tab_for_each_deck():
    rows = [(deck, text, ", ".join(tags)) for deck, text, tags in CARDS]
    one = workbook(Notes=[["Made on Friday"]], Cards=[("Deck", "Text", "Tags"), *rows])
    each = workbook(Hobbies=[row[1:] for row in rows[:2]], Purple=[["Text"], [C]])
    assert plain(read_cards(one, "cards.xlsx")) == plain(read_cards(each, "cards.xlsx")) == CARDS
    with pytest.raises(dg.DreamGamesError, match=r"cards\.xlsx, sheet 'Two', row 2: 'blue'"):
        read_cards(workbook(One=rows, Two=[rows[0], ("blue", C)]), "cards.xlsx")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"deck,text\n\nyelow,{B}", "cards.csv, row 3: 'yelow' is not a deck. Did you mean 'yellow'?"),
        (f"blue,{B}\ngreen,{C}", "row 1: 'blue' is not a deck. Use yellow (known for), green"),
        (f"green,{B}\ngreen,{C}\n,{A}", "row 3: the deck is missing"),
        ("deck,text,tags\ngreen,Hums,funy", "row 2: 'funy' is not a tag. Did you mean 'funny'?"),
        ("deck,text,tags\ngreen,Hums a lot,musical creative", "row 2: 'musical' is not a tag"),
        ("green,Hums a lot,Sam", "row 1: 'Sam' is neither a tag nor under a header"),
        ("deck,text,tags\ngreen,,funny", "row 2: the card's text is empty"),
        (f"green,{'la ' * 40}", "row 1: the text has 119 characters, and a card holds 100"),
        (f"deck,text,Card text\ngreen,{B},{C}", "row 1: 'text' and 'Card text' could each be the text"),
        (f"deck,text,tags,version 2\ngreen,{B}", "row 1: version 2 is from a newer dreamgames"),
        (f"green,{B}\ngreen,{C}", "cards.csv: The green deck (ambition) needs at least 3 cards, and has 2"),
        ("left,right\n1,2", "cards.csv has no cards"),
        ("deck,text,tags\n", "cards.csv has no cards"),
        ("deck,tags\ngreen,sporty", "row 1: no column holds the cards' text"),
        ("", "cards.csv is empty"),
        ("deck,text\n" + "blue,Hums\n" * 9, "That leaves 4 more rows to mend"),
        ("".join(f"green,Card {n}\n" for n in range(1001)), "has 1,001 cards, and a pack holds up to 1,000"),
        ("a\n" * 6000, "over 5,000 rows"),
        ("a," * 60, "row 1: too many columns"),
        ("a" * (MAX_BYTES + 1), "too large: the limit is 2 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_pack_names_the_place_and_the_cause(text, message):
    with pytest.raises(dg.DreamGamesError) as caught:
        read_pack(text.encode(), "cards.csv")
    assert message in str(caught.value)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(dg.DreamGamesError, match=r"no file called .*nothing\.csv"):
        dg.CardPack.load(tmp_path / "nothing.csv")


@pytest.mark.parametrize("theme", ["classic", "friends"])
def test_a_themes_cards_survive_saving(theme):
    assert read(pack_text(theme_cards(theme))) == plain(theme_cards(theme))


def test_awkward_text_survives_saving_and_stays_text():
    texts = [
        "=1+1",
        "-ish; =A1",
        '<img src=x onerror="alert(1)">',
        "Green",
        "#1 fan",
        "funny",
        "text",
        "漢字",
    ]
    pack = pack_of(checked_card("purple", text) for text in texts)
    assert read_pack(pack_text(pack.cards).encode(), "cards.csv") == pack
    assert ",=" not in pack_text(pack.cards)
    assert pack._repr_html_().count("<img") == len(texts)


@given(
    st.lists(st.sampled_from([*',;"\n\t', "green", "hobby", "deck", "text", "tags", "funny", "a b.", "#"]))
)
def test_any_file_gives_cards_or_a_clear_error(pieces):
    with suppress(dg.DreamGamesError):
        assert all(card[1] for card in read("".join(pieces)))


def test_a_pack_replaces_only_its_own_decks():
    pack = pack_of(checked_card("green", f"Plan {letter}") for letter in "ABC")
    game = dg.Heartthrob([dg.Bot(), dg.Bot()], cards=pack, seed=1)
    game.play_bots()
    game.next_round()
    assert {each.traits[1].text for each in game.candidates} == {"Plan A", "Plan B", "Plan C"}
    assert all(each.traits[0] in theme_cards("classic") for each in game.candidates)
