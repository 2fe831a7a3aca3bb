"""Heartthrob on paper: scoresheets, portraits and the four decks."""

from functools import partial

from dreamgames.content import portraits
from dreamgames.content.catalogue import theme_cards
from dreamgames.content.themes import DECK_TITLES, Theme
from dreamgames.engine.heartthrob import DECKS
from dreamgames.engine.rules import Rules
from dreamgames.render import svg
from dreamgames.render.html import Markup, tag
from dreamgames.render.palette import DECK_COLOURS
from dreamgames.render.paper import Printable, blank, document, heading, page
from dreamgames.render.prose import items
from dreamgames.render.tables import Row, Table

_OTHERS = 7


def _scoresheet(theme: Theme) -> Markup:
    empty = [""] * len(theme.rounds)
    rounds = [f"{number}. {name}" for number, name in enumerate(theme.rounds, 1)]
    own = Table(["", *rounds], [Row(["My pick", *empty], "strong")])
    rows = [*[Row(["", *empty])] * _OTHERS, Row(["Points", *empty], "strong")]
    guesses = Table((), rows, "Each other player, and who I think they picked")
    return tag(
        "section",
        tag("h2", theme.heartthrob),
        tag("p", blank("Name", 62)),
        own.html("form own"),
        guesses.html("form guesses"),
        tag("p", tag("span", "Circle each right guess: 1 point."), blank("Total", 14), css="spread"),
        css="quarter",
    )


def scoresheets(theme: Theme) -> str:
    body = page(tag("div", _scoresheet(theme) * 4, css="cutouts"))
    return document(f"{theme.heartthrob} scoresheets", body, advice="Four to a sheet; one for each player.")


def how_to_play(theme: Theme) -> tuple[str, ...]:
    first, second, third = theme.questions
    return (
        f"Two to eight play. Lay three {theme.candidates} in a row, and give everybody a scoresheet.",
        f"**Round 1: {first}** Secretly write your own pick, and your guess at each other player’s. "
        "Then reveal in turn. Each right guess scores 1.",
        f"**Round 2: {second}** First deal each {theme.candidate} a “{DECK_TITLES['yellow']}” card and an "
        f"“{DECK_TITLES['green']}” card, right to left, and read them aloud. Pick, guess and reveal again.",
        f"**Round 3: {third}** Add a “{DECK_TITLES['peach']}” and a “{DECK_TITLES['purple']}” card to each. "
        "The highest total wins.",
    )


def _deck(theme: Theme, deck: str) -> Markup:
    title = tag("b", DECK_TITLES[deck], style=f"background:{DECK_COLOURS[deck].main}")
    texts = [card.text for card in theme_cards(theme.name) if card.deck == deck]
    return page(
        tag("div", *(tag("div", title, tag("p", text), css="trait") for text in texts), css="cutouts")
    )


def cards(theme: Theme) -> str:
    faces = []
    for each in portraits.cast(theme.name):
        picture = svg.image(portraits.portrait_picture(theme.name, each.id), each.description)
        faces.append(tag("figure", picture, tag("figcaption", each.name), css="face"))
    first = page(
        heading("Cut along the lines", f"How to play {theme.heartthrob}"),
        items(how_to_play(theme), "ol"),
        tag("div", *faces, css="cutouts"),
    )
    decks = [_deck(theme, deck) for deck in DECKS]
    advice = "A game uses 3 portraits and 3 cards from each deck, so one set serves twelve tables at once."
    return document(f"{theme.heartthrob}: portraits and cards", first, *decks, advice=advice)


def printables(rules: Rules, theme: Theme) -> list[Printable]:
    name, sheets, decks = theme.heartthrob, partial(scoresheets, theme), partial(cards, theme)
    return [
        Printable("scoresheets.html", name, "Scoresheets", "One sheet for four players.", sheets),
        Printable("portraits-and-cards.html", name, "Portraits and cards", "One set for a class.", decks),
    ]
