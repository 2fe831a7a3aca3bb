"""Scoresheets, totals, bots' reasoning and the table in words, as HTML."""

from collections.abc import Sequence
from itertools import zip_longest

from dreamgames.content.themes import DECK_TITLES
from dreamgames.engine.heartthrob_view import Candidate, HeartthrobView, RevealedRound, Trait
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.palette import DECK_COLOURS
from dreamgames.render.tables import Cell, Row, Table
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.table.seats import Seat
from dreamgames.widgets import kit
from dreamgames.wording import counted, listed

# With more players than this, the sheets share one page.
SEPARATE_SHEETS = 4


def _unseen(words: str) -> Markup:
    return tag("span", words, css="dg-unseen")


def _written(*content: object, circled: bool = False, fresh: bool = False) -> Markup:
    css = "dg-written" + (" dg-circled" if circled else "") + (" dg-fresh" if fresh else "")
    return tag("span", *content, css=css)


def _box(shown: RevealedRound, owner: str, about: str, fresh: bool) -> Cell:
    """One box of a sheet. It stays blank until the player that it is about has revealed."""
    own = about == owner
    css = "dg-own" if own else ""
    if about not in shown.picks:
        return Cell(_unseen("not revealed"), css)
    written = shown.picks[owner] if own else shown.guesses[owner][about]
    right = not own and written == shown.picks[about]
    is_latest = about == list(shown.picks)[-1]
    name = shown.candidates[written].name
    return Cell(
        _written(name, _unseen(", right") if right else "", circled=right, fresh=fresh and is_latest), css
    )


def _round_score(shown: RevealedRound, owner: str) -> Markup:
    return _written(shown.points[owner], circled=len(shown.picks) == len(shown.guesses))


def _total(rounds: Sequence[RevealedRound], owner: Seat) -> int:
    return sum(shown.points[owner.name] for shown in rounds)


def _own_sheet(game: Heartthrob, owner: Seat, rounds: Sequence[RevealedRound], fresh: bool) -> Markup:
    columns = sorted(game.seats, key=lambda seat: seat != owner)
    rows: list[list[object]] = []
    for title, shown in zip_longest(game.words.short_rounds, rounds):
        if shown is None:
            rows.append([title, *[""] * (len(columns) + 1)])
        else:
            boxes = [_box(shown, owner.name, seat.name, fresh and shown is rounds[-1]) for seat in columns]
            rows.append([title, *boxes, _round_score(shown, owner.name)])
    names = [Cell(kit.name_tag(seat), "dg-own" if seat == owner else "") for seat in columns]
    sheet = Table(["Round", *names, Cell(f"Total {_total(rounds, owner)}", "dg-total")], rows)
    return sheet.html("dg-scoresheet", style=kit.shades(owner), aria_label=f"{owner.name}’s scoresheet")


def _shared_sheet(game: Heartthrob, rounds: Sequence[RevealedRound], fresh: bool) -> Markup:
    shown, rows = rounds[-1], []
    for owner in game.seats:
        boxes = [_box(shown, owner.name, name, fresh) for name in game.players]
        scores = [_round_score(shown, owner.name), tag("b", _total(rounds, owner))]
        rows.append(Row([kit.name_tag(owner), *boxes, *scores], style=kit.shades(owner)))
    sheet = Table(["Sheet", *map(kit.name_tag, game.seats), "Score", "Total"], rows)
    return sheet.html("dg-scoresheet dg-shared", aria_label="Everyone’s guesses this round")


def scoresheets(game: Heartthrob, rounds: Sequence[RevealedRound], fresh: bool = False) -> Markup:
    """With `fresh`, the latest pick's column is written in and circled as you watch."""
    if len(game.seats) > SEPARATE_SHEETS:
        sheets = _shared_sheet(game, rounds, fresh)
    else:
        sheets = join(_own_sheet(game, seat, rounds, fresh) for seat in game.seats)
    return kit.scrolling(sheets, "Scoresheets", "dg-sheets")


def latest_pick(shown: RevealedRound) -> tuple[str, str]:
    """Who has just revealed what, and who guessed it."""
    name, pick = list(shown.picks.items())[-1]
    right = [other for other, guesses in shown.guesses.items() if guesses.get(name) == pick]
    verdict = f"{listed(right)} guessed it!" if right else "Nobody saw that coming."
    return f"{name} picked {shown.candidates[pick].name}", verdict


def standings(game: Heartthrob, view: HeartthrobView) -> Markup:
    rows = []
    for seat in game.seats:
        won = seat.name in view.winners
        note = "winner" if won else ""
        if view.phase == "choose":
            note = "choosing" if seat.name in view.waiting and not seat.is_bot else "ready"
        line = tag(
            "p",
            kit.name_tag(seat),
            tag("small", note),
            " ",
            tag("b", counted(view.scores[seat.name], "point")),
        )
        rows.append(tag("li", line, css="dg-hand dg-playing" if won else "dg-hand", style=kit.shades(seat)))
    return tag("ul", *rows, css="dg-standings", aria_label="Points so far")


def _card_in_words(trait: Trait) -> Markup:
    tone = f"--tone:{DECK_COLOURS[trait.deck].light}"
    return tag("li", tag("b", f"{DECK_TITLES[trait.deck]}:"), " ", trait.text, style=tone)


def table_in_words(candidates: Sequence[Candidate]) -> Markup:
    """Always there for a screen reader, and in plain sight where the canvas is too small to read."""
    parts = []
    for place, candidate in zip(("Left", "Middle", "Right"), candidates, strict=True):
        parts += [
            tag("h4", f"{place}: {candidate.name}"),
            tag("p", f"With {candidate.description}.", css="dg-soft"),
            tag("ul", *map(_card_in_words, candidate.traits)),
        ]
    return tag("div", *parts, css="dg-in-words")


def bots_reasoning(game: Heartthrob) -> Markup:
    """Shut at first, since a taste once read cannot be learned in the next game."""
    from dreamgames.lab.bots.heartthrob import explain

    parts = []
    for index, seat in enumerate(game.seats):
        if seat.is_bot:
            told = explain(game.view(seat.name), game.bot_secret(index))
            picks = tag("ul", *(tag("li", f"Round {each.round}: {each.sentence}") for each in told.reasons))
            beliefs = tag(
                "ul", *(tag("li", " ".join((each.sentence, *each.evidence))) for each in told.beliefs)
            )
            card = tag(
                "div",
                tag("h4", told.sentence),
                picks,
                tag("h4", "What I make of you"),
                beliefs,
                css="dg-card",
            )
            parts.append(kit.details(f"Spoiler: {seat.name}’s taste and reasoning", card))
    return join(parts)
