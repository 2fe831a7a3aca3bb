"""Scoresheets, totals, bots' reasoning and the table in words, as HTML."""

from collections.abc import Sequence
from html import escape

from dreamgames.content.themes import DECK_TITLES
from dreamgames.engine.heartthrob_view import Candidate, HeartthrobView, RevealedRound
from dreamgames.render.palette import DECK_COLOURS
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.table.seats import Seat
from dreamgames.widgets import kit
from dreamgames.wording import counted, listed

# With more players than this, the sheets share one page.
SEPARATE_SHEETS = 4


def _cell(shown: RevealedRound, owner: str, about: str, fresh: bool) -> str:
    """One box of a sheet. It stays blank until the player that it is about has revealed."""
    own = ' class="dg-own"' if about == owner else ""
    if about not in shown.picks:
        return f'<td{own}><span class="dg-unseen">not revealed</span></td>'
    written = shown.picks[owner] if own else shown.guesses[owner][about]
    name = escape(shown.candidates[written].name)
    new = " dg-fresh" if fresh and about == list(shown.picks)[-1] else ""
    if own or written != shown.picks[about]:
        return f'<td{own}><span class="dg-written{new}">{name}</span></td>'
    right = '<span class="dg-unseen">, right</span>'
    return f'<td><span class="dg-written dg-circled{new}">{name}{right}</span></td>'


def _round_score(shown: RevealedRound, owner: str) -> str:
    finished = len(shown.picks) == len(shown.guesses)
    return f'<td><span class="dg-written{" dg-circled" * finished}">{shown.points[owner]}</span></td>'


def _heading(seat: Seat, own: bool = False) -> str:
    return f'<th scope="col" class="{"dg-own" * own}">{kit.name_tag(seat)}</th>'


def _own_sheet(game: Heartthrob, owner: Seat, rounds: Sequence[RevealedRound], fresh: bool) -> str:
    columns = sorted(game.seats, key=lambda seat: seat != owner)
    rows = []
    for index, title in enumerate(game.words.rounds):
        cells = "<td></td>" * (len(columns) + 1)
        if index < len(rounds):
            shown = rounds[index]
            cells = "".join(
                _cell(shown, owner.name, seat.name, fresh and shown is rounds[-1]) for seat in columns
            )
            cells += _round_score(shown, owner.name)
        rows.append(f'<tr><th scope="row">{title.split()[-1].capitalize()}</th>{cells}</tr>')
    total = sum(shown.points[owner.name] for shown in rounds)
    return (
        f'<table class="dg-scoresheet" {kit.colours(owner)} aria-label="{escape(owner.name)}’s scoresheet">'
        f'<tr><th scope="col">Round</th>{"".join(_heading(seat, seat == owner) for seat in columns)}'
        f'<th scope="col" class="dg-total">Total {total}</th></tr>{"".join(rows)}</table>'
    )


def _shared_sheet(game: Heartthrob, rounds: Sequence[RevealedRound], fresh: bool) -> str:
    shown = rounds[-1]
    rows = "".join(
        f'<tr {kit.colours(owner)}><th scope="row">{kit.name_tag(owner)}</th>'
        f"{''.join(_cell(shown, owner.name, name, fresh) for name in game.players)}"
        f"{_round_score(shown, owner.name)}"
        f"<td><b>{sum(each.points[owner.name] for each in rounds)}</b></td></tr>"
        for owner in game.seats
    )
    return (
        '<table class="dg-scoresheet dg-shared" aria-label="Everyone’s guesses this round">'
        f'<tr><th scope="col">Sheet</th>{"".join(map(_heading, game.seats))}'
        f'<th scope="col">Score</th><th scope="col">Total</th></tr>{rows}</table>'
    )


def scoresheets(game: Heartthrob, rounds: Sequence[RevealedRound], fresh: bool = False) -> str:
    """With `fresh`, the latest pick's column is written in and circled as you watch."""
    if len(game.seats) > SEPARATE_SHEETS:
        sheets = _shared_sheet(game, rounds, fresh)
    else:
        sheets = "".join(_own_sheet(game, seat, rounds, fresh) for seat in game.seats)
    return kit.scrolling(sheets, "Scoresheets", "dg-sheets")


def latest_pick(shown: RevealedRound) -> tuple[str, str]:
    """Who has just revealed what, and who guessed it."""
    name, pick = list(shown.picks.items())[-1]
    right = [other for other, guesses in shown.guesses.items() if guesses.get(name) == pick]
    verdict = f"{listed(right)} guessed it!" if right else "Nobody saw that coming."
    return f"{name} picked {shown.candidates[pick].name}", verdict


def standings(game: Heartthrob, view: HeartthrobView) -> str:
    rows = []
    for seat in game.seats:
        status = "choosing" if seat.name in view.waiting and not seat.is_bot else "ready"
        note = status if view.phase == "choose" else "winner" * (seat.name in view.winners)
        rows.append(
            f'<li class="dg-hand{" dg-playing" * (note == "winner")}" {kit.colours(seat)}>'
            f"<p>{kit.name_tag(seat)}<small>{note}</small>"
            f"<b>{counted(view.scores[seat.name], 'point')}</b></p></li>"
        )
    return f'<ul class="dg-standings" aria-label="Points so far">{"".join(rows)}</ul>'


def table_in_words(candidates: Sequence[Candidate]) -> str:
    """Always there for a screen reader, and in plain sight where the canvas is too small to read."""
    parts = []
    for place, candidate in zip(("Left", "Middle", "Right"), candidates, strict=True):
        cards = "".join(
            f'<li style="--tone:{DECK_COLOURS[trait.deck].light}"><b>{DECK_TITLES[trait.deck]}:</b> '
            f"{escape(trait.text)}</li>"
            for trait in candidate.traits
        )
        parts.append(
            f"<h4>{place}: {escape(candidate.name)}</h4>"
            f'<p class="dg-soft">With {escape(candidate.description)}.</p><ul>{cards}</ul>'
        )
    return f'<div class="dg-in-words">{"".join(parts)}</div>'


def bots_reasoning(game: Heartthrob) -> str:
    """Shut at first, since a taste once read cannot be learned in the next game."""
    from dreamgames.lab.bots.heartthrob import explain

    parts = []
    for index, seat in enumerate(game.seats):
        if seat.is_bot:
            told = explain(game.view(seat.name), game.bot_secret(index))
            picks = "".join(f"<li>Round {each.round}: {escape(each.sentence)}</li>" for each in told.reasons)
            beliefs = "".join(f"<li>{escape(' '.join((b.sentence, *b.evidence)))}</li>" for b in told.beliefs)
            parts.append(
                kit.details(
                    f"Spoiler: {seat.name}’s taste and reasoning",
                    f'<div class="dg-card"><h4>{escape(told.sentence)}</h4><ul>{picks}</ul>'
                    f"<h4>What I make of you</h4><ul>{beliefs}</ul></div>",
                )
            )
    return "".join(parts)
