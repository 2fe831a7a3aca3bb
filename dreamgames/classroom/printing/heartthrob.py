"""Heartthrob on paper: scoresheets, portraits and the four decks."""

from html import escape

from dreamgames.classroom.printing.page import blank, document, heading, page
from dreamgames.classroom.teacher.plan import items
from dreamgames.content import portraits
from dreamgames.content.catalogue import theme_cards
from dreamgames.content.themes import DECK_TITLES, Theme
from dreamgames.engine.heartthrob import DECKS
from dreamgames.render import svg
from dreamgames.render.palette import DECK_COLOURS

_OTHERS = 7


def _scoresheet(theme: Theme) -> str:
    def row(name: str, css: str = "") -> str:
        return f'<tr class="{css}"><th scope="row">{name}</th>{"<td></td>" * len(theme.rounds)}</tr>'

    rounds = "".join(f'<th scope="col">{n}. {escape(name)}</th>' for n, name in enumerate(theme.rounds, 1))
    guesses = row("") * _OTHERS
    return (
        f'<section class="quarter"><h2>{escape(theme.heartthrob)}</h2><p>{blank("Name", 62)}</p>'
        f'<table class="form"><thead><tr><td></td>{rounds}</tr></thead><tbody>{row("My pick", "strong")}'
        '<tr class="band"><th colspan="4">Each other player, and who I think they picked</th></tr>'
        f"{guesses}{row('Points', 'strong')}</tbody></table>"
        f'<p class="spread"><span>Circle each right guess: 1 point.</span>{blank("Total", 14)}</p></section>'
    )


def scoresheets(theme: Theme) -> str:
    body = page(f'<div class="cutouts">{_scoresheet(theme) * 4}</div>')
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


def cards(theme: Theme) -> str:
    faces = "".join(
        f'<figure class="face">{svg.image(portraits.portrait_picture(theme.name, each.id), each.description)}'
        f"<figcaption>{escape(each.name)}</figcaption></figure>"
        for each in portraits.cast(theme.name)
    )
    decks = (
        "".join(
            f'<div class="trait"><b style="background:{DECK_COLOURS[deck].main}">{DECK_TITLES[deck]}</b>'
            f"<p>{escape(card.text)}</p></div>"
            for card in theme_cards(theme.name)
            if card.deck == deck
        )
        for deck in DECKS
    )
    body = page(
        heading("Cut along the lines", f"How to play {theme.heartthrob}"),
        items(how_to_play(theme), "ol"),
        f'<div class="cutouts">{faces}</div>',
    ) + "".join(page(f'<div class="cutouts">{deck}</div>') for deck in decks)
    advice = "A game uses 3 portraits and 3 cards from each deck, so one set serves twelve tables at once."
    return document(f"{theme.heartthrob}: portraits and cards", body, advice=advice)
