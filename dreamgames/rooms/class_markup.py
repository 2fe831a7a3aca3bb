"""Class mode's big screen, as HTML."""

from html import escape

from dreamgames.content import portraits
from dreamgames.engine.heartthrob import ROUNDS
from dreamgames.engine.heartthrob_view import Candidate
from dreamgames.render import svg
from dreamgames.render.palette import DECK_COLOURS, GOLD, SHAPES
from dreamgames.rooms.class_game import THEME, ClassGame
from dreamgames.wording import counted, listed

LEADERS = 8


def headline(game: ClassGame, aliases: dict[str, str]) -> tuple[str, str]:
    state = game.state
    if state.phase == "choose":
        where = f"Round {game.round} of {ROUNDS}: {THEME.rounds[game.round - 1]}"
        return THEME.questions[game.round - 1], f"{where}. Guess who {game.subject(aliases)} will pick."
    if state.phase == "reveal":
        right = sum(guess in state.answers for guess in state.guesses.values())
        return f"{game.verdict(aliases)}!", f"{right} of {len(state.guesses)} guessed right."
    best = [each for each in game.standings() if each.place == 1 and each.points]
    if not best:
        return "Game over", "Nobody scored."
    score = f"{best[0].points} of {state.scored_rounds} right."
    if len(best) > 3:
        return f"{len(best)} share the win!", score
    names = listed([aliases[each.phone] for each in best])
    return f"{names} {'wins' if len(best) == 1 else 'share the win'}!", score


def _figure(candidate: Candidate) -> str:
    picture = svg.image(portraits.portrait_picture(THEME.name, candidate.id), candidate.description)
    return f"<figure>{picture}<figcaption>{escape(candidate.name)}</figcaption></figure>"


def _cards(candidate: Candidate) -> str:
    return "".join(
        f'<p class="dg-class-card" style="--main:{DECK_COLOURS[card.deck].main};'
        f'--light:{DECK_COLOURS[card.deck].light}">{escape(card.text)}</p>'
        for card in candidate.traits
    )


def _total(count: int, among: int, noun: str) -> str:
    bar = f'<span class="dg-class-bar"><span style="width:{count / max(among, 1):.0%}"></span></span>'
    return f'<p class="dg-class-total"><b>{count}</b> {noun}{bar}</p>'


def _stands(game: ClassGame) -> str:
    state, parts = game.state, []
    for stand, candidate in enumerate(game.candidates):
        answered = state.phase == "reveal" and stand in state.answers
        if state.phase == "reveal":
            guessed = list(state.guesses.values()).count(stand)
            below = _total(state.totals[stand], sum(state.totals), "picked")
            below += _total(guessed, len(state.guesses), "guessed")
            below += '<p class="dg-class-answer">The answer</p>' if answered else ""
        else:
            below = _cards(candidate)
        look = " dg-class-answered" if answered else ""
        parts.append(f'<div class="dg-class-stand{look}">{_figure(candidate)}{below}</div>')
    size = "result" if state.phase == "reveal" else f"cards-{len(game.candidates[0].traits)}"
    return f'<div class="dg-class-stands dg-class-{size}">{"".join(parts)}</div>'


def _leaderboard(game: ClassGame, aliases: dict[str, str]) -> str:
    """Only the top, so that nobody is shown coming last."""
    scorers = [each for each in game.standings() if each.points]
    rows = "".join(
        f'<tr><td>{place}</td><th scope="row"><bdi>{escape(aliases[phone])}</bdi></th><td>{points}</td></tr>'
        for place, phone, points in scorers[:LEADERS]
    )
    if not rows:
        more = "No points yet."
    else:
        level = sum(each.points == scorers[:LEADERS][-1].points for each in scorers[LEADERS:])
        more = f"{level} more on {counted(scorers[LEADERS].points, 'point')}." if level else ""
    table = f'<table class="dg-table" aria-label="Place, name and points">{rows}</table>' if rows else ""
    return f'<div class="dg-card dg-class-board"><h3>Leaderboard</h3>{table}<p>{more}</p></div>'


def stage(game: ClassGame, aliases: dict[str, str]) -> str:
    head, words = map(escape, headline(game, aliases))
    title, board = f"<h2>{head}</h2><p>{words}</p>", _leaderboard(game, aliases)
    if game.state.phase == "over":
        star = svg.document(24, 24, svg.placed(f'<path d="{SHAPES["star"]}" fill="{GOLD}"/>', 12, 12))
        winners = f'<div class="dg-class-stands dg-class-winners">{svg.image(star)}{title}</div>'
        return f'<div class="dg-class-stage">{winners}{board}</div>'
    shown = _stands(game) + (board if game.state.phase == "reveal" else "")
    return f'<div class="dg-class-head">{title}</div><div class="dg-class-stage">{shown}</div>'


def count(handed_in: int, phones: int) -> str:
    bar = f'<progress aria-hidden="true" value="{handed_in}" max="{max(phones, 1)}"></progress>'
    return f'<p class="dg-class-count">{bar}<b>{handed_in} of {phones}</b> are in</p>'
