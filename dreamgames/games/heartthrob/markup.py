"""Scoresheets, totals, the story, bots' reasoning and the table in words, as HTML."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import zip_longest

from dreamgames.content.themes import DECK_TITLES
from dreamgames.engine.heartthrob_view import Candidate, HeartthrobView, RevealedRound, Trait
from dreamgames.games.heartthrob.story import luck as luck_finding
from dreamgames.games.heartthrob.story import story
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.palette import DECK_COLOURS
from dreamgames.render.tables import Cell, Row, Table
from dreamgames.tabletop.heartthrob import Heartthrob
from dreamgames.tabletop.seats import Seat
from dreamgames.widgets import kit
from dreamgames.wording import counted, listed, shortened

# With more players than this, the sheets share one page.
SEPARATE_SHEETS = 2
# With more than this, lists are set closer, and a sheet shows one column at a time.
ROOMY = 4


def _unseen(words: str) -> Markup:
    return tag("span", words, css="dg-unseen")


def name_tag(game: Heartthrob, seat: Seat) -> Markup:
    return kit.name_tag(replace(seat, name=shortened(game.players)[seat.name]))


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
    names = [Cell(name_tag(game, seat), "dg-own" if seat == owner else "") for seat in columns]
    sheet = Table(["Round", *names, Cell(f"Total {_total(rounds, owner)}", "dg-total")], rows)
    return sheet.html("dg-scoresheet", style=kit.shades(owner), aria_label=f"{owner.name}’s scoresheet")


def _shared_sheet(
    game: Heartthrob, rounds: Sequence[RevealedRound], fresh: bool, about: Sequence[Seat]
) -> Markup:
    """A column for each player that it is `about`."""
    shown, rows = rounds[-1], []
    for owner in game.seats:
        boxes = [_box(shown, owner.name, seat.name, fresh) for seat in about]
        scores = [_round_score(shown, owner.name), tag("b", _total(rounds, owner))]
        rows.append(Row([name_tag(game, owner), *boxes, *scores], style=kit.shades(owner)))
    heads = [kit.badge(seat) + _unseen(seat.name) if about[1:] else name_tag(game, seat) for seat in about]
    sheet = Table([game.words.short_rounds[shown.round - 1], *heads, "Pts", "Total"], rows)
    css = "dg-scoresheet dg-shared" + (" dg-crowded" if len(game.seats) > ROOMY else "")
    return sheet.html(css, aria_label="Everyone’s guesses this round")


def scoresheets(
    game: Heartthrob, rounds: Sequence[RevealedRound], fresh: bool = False, narrow: bool = False
) -> Markup:
    """With `fresh`, the latest pick's column is written in and circled as you watch.

    A crowd, or a `narrow` screen, has room for only that column.
    """
    if len(game.seats) > SEPARATE_SHEETS:
        latest = game.seats[max(0, len(rounds[-1].picks) - 1)]
        about = [latest] if narrow or len(game.seats) > ROOMY else game.seats
        return kit.scrolling(_shared_sheet(game, rounds, fresh, about), "Scoresheets", "dg-sheets")
    sheets = join(_own_sheet(game, seat, rounds, fresh) for seat in game.seats)
    return kit.scrolling(sheets, "Scoresheets", "dg-sheets")


def whole_sheets(game: Heartthrob, rounds: Sequence[RevealedRound]) -> Markup:
    """For the end of a game whose players shared a page."""
    if len(game.seats) <= SEPARATE_SHEETS:
        return Markup()
    sheets = join(_shared_sheet(game, rounds[: n + 1], False, game.seats) for n in range(len(rounds)))
    return kit.details("Every round’s scoresheet", kit.scrolling(sheets, "Every round", "dg-sheets dg-whole"))


def guesses_about_latest(shown: RevealedRound) -> tuple[str, str]:
    """The question, and how the guesses lie. Neither gives the pick away."""
    name = list(shown.picks)[-1]
    guesses = [each[name] for each in shown.guesses.values() if name in each]
    counts = [
        f"{guesses.count(n)} for {each.name}" for n, each in enumerate(shown.candidates) if n in guesses
    ]
    return f"Who did {shortened(list(shown.guesses))[name]} pick?", f"The guesses: {listed(counts)}."


def latest_pick(shown: RevealedRound) -> tuple[str, str]:
    """Who has just revealed what, and who guessed it."""
    name, pick = list(shown.picks.items())[-1]
    names, right = shortened(list(shown.guesses)), shown.right_about(name)
    if len(right) == len(names) - 1 > 1:
        verdict = "Everyone guessed it!"
    elif len(right) > ROOMY:
        wrong = [names[other] for other in names if other not in (name, *right)]
        verdict = f"All but {listed(wrong)} guessed it!"
    else:
        verdict = (
            f"{listed([names[each] for each in right])} guessed it!" if right else "Nobody saw that coming."
        )
    return f"{names[name]} picked {shown.candidates[pick].name}", verdict


def standings(game: Heartthrob, view: HeartthrobView) -> Markup:
    """While sheets are being filled in. A crowd's points are left to the chart."""
    crowded, rows = len(game.seats) > ROOMY, []
    for seat in game.seats:
        note = "choosing" if seat.name in view.waiting and not seat.is_bot else "ready"
        said = _unseen(note) if crowded and note == "choosing" else tag("small", note)
        points = "" if crowded else tag("b", counted(view.scores[seat.name], "point"))
        line = name_tag(game, seat), " ", said, " ", points
        rows.append(tag("li", *line, css="dg-hand", style=kit.shades(seat)))
    return tag("ul", *rows, css="dg-standings" + (" dg-crowded" if crowded else ""), aria_label="Players")


def story_notes(game: Heartthrob, view: HeartthrobView, css: str) -> list[Markup]:
    notes = []
    for topic, headline, detail, about in story(view):
        badges = (kit.badge(game.seats[game.seat_of(name)]) for name in about[:3])
        parts = tag("h4", tag("span", topic), *badges), tag("h3", headline), tag("p", detail)
        notes.append(tag("div", *parts, css=css))
    return notes


def luck(game: Heartthrob, view: HeartthrobView) -> Markup:
    """For those who ask. The seed waits for the end, as it would give away the cards to come."""
    if view.phase != "over":
        return tag(
            "p", "Who reads whom best shows here after each round, and luck at the end.", css="dg-soft"
        )
    topic, headline, detail, _ = luck_finding(view)
    seed = tag("p", f"The seed was {game.seed}.", css="dg-soft")
    card = tag("div", tag("h4", topic), tag("h3", headline), tag("p", detail), seed, css="dg-card")
    return tag("div", card, css="dg-story")


def _card_in_words(trait: Trait) -> Markup:
    tone = f"--tone:{DECK_COLOURS[trait.deck].light}"
    return tag("li", tag("b", DECK_TITLES[trait.deck]), " ", trait.text, style=tone)


def table_in_words(candidates: Sequence[Candidate], undealt: Collection[Trait] = ()) -> Markup:
    """Always there for a screen reader, and in plain sight where the canvas is too small for its cards."""
    columns = []
    for place, candidate in zip(("Left", "Middle", "Right"), candidates, strict=True):
        about = tag("h4", f"{place}: {candidate.name}"), tag("p", f"With {candidate.description}.")
        cards = (_card_in_words(trait) for trait in candidate.traits if trait not in undealt)
        columns.append(tag("div", tag("div", *about, css="dg-unseen"), tag("ul", *cards)))
    return tag("div", *columns, css="dg-in-words")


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
