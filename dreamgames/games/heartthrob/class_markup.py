"""Class mode's big screen, as HTML."""

from collections.abc import Sequence

from dreamgames.content import portraits
from dreamgames.engine.heartthrob import ROUNDS
from dreamgames.engine.heartthrob_view import Trait
from dreamgames.games.heartthrob.class_game import THEME, ClassScene
from dreamgames.render import svg
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.palette import DECK_COLOURS, GOLD, SHAPES
from dreamgames.render.tables import Table
from dreamgames.wording import counted, listed

LEADERS = 8


def headline(scene: ClassScene) -> tuple[str, str]:
    view = scene.view
    if view.phase == "choose":
        where = f"Round {view.round} of {ROUNDS}: {THEME.rounds[view.round - 1]}"
        return THEME.questions[view.round - 1], f"{where}. Guess who {scene.subject()} will pick."
    if view.phase == "reveal":
        return f"{scene.verdict}!", f"{view.right} of {view.guessers} guessed right."
    best = [each for each in view.leaders if each.place == 1]
    if not best:
        return "Game over", "Nobody scored."
    score = f"{best[0].points} of {view.scored_rounds} right."
    if len(best) > 3:
        return f"{len(best)} share the win!", score
    names = listed([scene.aliases[each.student] for each in best])
    return f"{names} {'wins' if len(best) == 1 else 'share the win'}!", score


def _card(card: Trait) -> Markup:
    shades = DECK_COLOURS[card.deck]
    return tag("p", card.text, css="dg-class-card", style=f"--main:{shades.main};--light:{shades.light}")


def _total(totals: Sequence[int], stand: int, verb: str) -> Markup:
    if not totals:
        return Markup()
    filled = tag("span", style=f"width:{round(100 * totals[stand] / sum(totals))}%")
    bar = tag("span", filled, css="dg-class-bar")
    return tag("p", tag("b", totals[stand]), f" {verb}", bar, css="dg-class-total")


def _stand(scene: ClassScene, stand: int) -> Markup:
    view, candidate = scene.view, scene.candidates[stand]
    table = [each.id for each in scene.candidates]
    picture = svg.image(portraits.portrait_picture(THEME.name, candidate.id, table), candidate.description)
    figure = tag("figure", picture, tag("figcaption", candidate.name))
    if view.phase != "reveal":
        return tag("div", figure, *map(_card, candidate.traits), css="dg-class-stand")
    totals = _total(view.totals, stand, "picked") + _total(view.guessed, stand, "guessed")
    if stand not in view.answers:
        return tag("div", figure, totals, css="dg-class-stand")
    answer = tag("p", "The answer", css="dg-class-answer")
    return tag("div", figure, totals, answer, css="dg-class-stand dg-class-answered")


def _stands(scene: ClassScene, size: str) -> Markup:
    stands = (_stand(scene, stand) for stand in range(len(scene.candidates)))
    return tag("div", *stands, css=f"dg-class-stands dg-class-{size}")


def _leaderboard(scene: ClassScene) -> Markup:
    shown, rest = scene.view.leaders[:LEADERS], scene.view.leaders[LEADERS:]
    rows = [
        [tag("span", f"{place} ", css="dg-class-place") + tag("bdi", scene.aliases[student]), points]
        for place, student, points in shown
    ]
    parts = [Table((), rows).html("dg-table", aria_label="Place, name and points")]
    if not shown:
        parts = [tag("p", "No points yet.")]
    elif level := sum(each.points == shown[-1].points for each in rest):
        parts.append(tag("p", f"{level} more on {counted(shown[-1].points, 'point')}."))
    return tag("div", tag("h3", "Leaderboard"), *parts, css="dg-card dg-class-board")


def stage(scene: ClassScene) -> Markup:
    head, words = headline(scene)
    title = tag("h2", head) + tag("p", words)
    if scene.view.phase == "over":
        star = svg.document(24, 24, svg.placed(f'<path d="{SHAPES["star"]}" fill="{GOLD}"/>', 12, 12))
        winners = tag("div", svg.image(star), title, css="dg-class-stands dg-class-winners")
        return tag("div", winners, _leaderboard(scene), css="dg-class-stage")
    top = tag("div", title, css="dg-class-head")
    if scene.view.phase == "choose":
        return top + tag(
            "div", _stands(scene, f"cards-{len(scene.candidates[0].traits)}"), css="dg-class-stage"
        )
    note = tag("p", scene.privacy_note, css="dg-class-note") if scene.privacy_note else ""
    return join([top, tag("div", _stands(scene, "result"), _leaderboard(scene), css="dg-class-stage"), note])


def count(handed_in: int, phones: int) -> Markup:
    bar = tag("progress", aria_hidden="true", value=handed_in, max=max(phones, 1))
    return tag("p", bar, tag("b", f"{handed_in} of {phones}"), " are in", css="dg-class-count")
