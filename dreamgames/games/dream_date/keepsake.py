"""A player's scrapbook page: their gifts and snapshots, and how the game went."""

from dreamgames.engine import dream_date as engine
from dreamgames.games.dream_date import charts, finale
from dreamgames.games.dream_date.box import variant_names
from dreamgames.games.keepsake import scrapbook_page
from dreamgames.render import figures
from dreamgames.render.html import Markup, tag
from dreamgames.render.images import chart_image
from dreamgames.storage.files import packaged
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.wording import counted


def _scraps(game: DreamDate, index: int | None, kinds: tuple[str, ...]) -> list[Markup]:
    hand = finale.cards_of(game, index)
    return [finale.picture_side(game, seat, card, "taped") for seat, card in hand if card.kind in kinds]


def _summary(game: DreamDate, index: int | None) -> Markup:
    if index is None or game.rules.together:
        told = tag("div", tag("h2", finale.table_headline(game)), tag("p", " ".join(finale.verdict(game))))
        return tag("div", finale.pair(game, game.seats[index or 0]), told, css="summary")
    seat, (cards, dates) = game.seats[index], engine.standing(game.state, index)
    won = "The winner!" if len(game.winners) == 1 else "A shared win!"
    words = f"{counted(cards - dates, 'gift')} and {counted(dates, game.words.date)} by midnight."
    if seat.name not in game.winners:
        won, words = "What a time!", f"{words} {finale.verdict(game)[-1]}"
    return tag("div", finale.pair(game, seat), tag("div", tag("h2", won), tag("p", words)), css="summary")


def keepsake(game: DreamDate, index: int | None) -> str:
    """A file's text, for the seat at `index` of a finished game, or with None for the shared hand."""
    gifts, snapshots = _scraps(game, index, game.rules.gifts), _scraps(game, index, game.rules.dates)
    # The fewer there are, the larger each can be.
    across = 2 if len(snapshots) <= 2 else 3 if len(snapshots) <= 6 else 4
    blank = tag("figure", tag("i"), tag("figcaption", "No snapshots this time. Draw your own!"), css="taped")
    figure = charts.score_chart(game, figures.axes(None, 6.6, 2.6))
    return scrapbook_page(
        game.theme,
        " · ".join([game.title, *variant_names(game), counted(game.turns, "turn")]),
        f"{game.players[index]}’s scrapbook"
        if index is not None
        else "Our scrapbook"
        if game.seats[1:]
        else "My scrapbook",
        tag("section", _summary(game, index), *gifts, css="gifts"),
        tag("section", *snapshots or [blank], css=f"snapshots across-{across}"),
        tag(
            "div", chart_image(figure, "Each player’s cards turn by turn, with the clock"), css="taped score"
        ),
        styles=packaged("dreamgames.games", "dream_date/keepsake.css"),
    )
