"""A finished game as a scrapbook's page: the portraits, the evening's story, the picks and the chart."""

from dreamgames.content import portraits
from dreamgames.engine.heartthrob_view import HeartthrobView
from dreamgames.games.heartthrob import charts, markup, story
from dreamgames.games.keepsake import scrapbook_page
from dreamgames.render import svg
from dreamgames.render.html import Markup, tag
from dreamgames.render.images import chart_image
from dreamgames.render.tables import Row, Table
from dreamgames.storage.files import packaged
from dreamgames.tabletop.heartthrob import Heartthrob
from dreamgames.widgets import kit
from dreamgames.wording import counted


def _portraits(game: Heartthrob, view: HeartthrobView) -> Markup:
    """Whoever was picked most is delighted."""
    picks = [pick for each in view.rounds for pick in each.picks.values()]
    table, most = [each.id for each in view.candidates], max(map(picks.count, picks))
    figures = []
    for stand, candidate in enumerate(view.candidates):
        picked = picks.count(stand)
        picture = portraits.portrait_picture(game.theme, candidate.id, table, delighted=picked == most)
        caption = tag(
            "figcaption", tag("h2", candidate.name), counted(picked, "pick") if picked else "Next time!"
        )
        figures.append(tag("figure", svg.image(picture, candidate.description), caption, css="taped"))
    return tag("div", *figures, css="portraits")


def _picks(game: Heartthrob, view: HeartthrobView) -> Markup:
    rows = [
        Row(
            [
                kit.name_tag(seat),
                *(each.candidates[each.picks[seat.name]].name for each in view.rounds),
                view.scores[seat.name],
            ],
            "won" if seat.name in view.winners else "",
        )
        for seat in game.seats
    ]
    return Table(["Who picked whom", *game.words.short_rounds, "Points"], rows).html("picks")


def page(game: Heartthrob) -> str:
    view = game.view()
    figure = charts.compact_points(game, view.rounds, 320, min(210, 60 + 35 * len(game.seats)))
    return scrapbook_page(
        game.theme,
        f"{game.title}: our evening",
        story.verdict(view),
        _portraits(game, view),
        tag("div", *markup.story_notes(game, view, "taped"), css="notes"),
        tag(
            "div",
            tag("div", _picks(game, view), css="taped"),
            tag("figure", chart_image(figure, charts.POINTS), css="taped"),
            css="scores",
        ),
        styles=packaged("dreamgames.games.heartthrob", "keepsake.css"),
    )
