"""A player's scrapbook page: their gifts and snapshots, and how the game went."""

from dreamgames.engine import dream_date as engine
from dreamgames.games.dream_date import charts, finale
from dreamgames.games.keepsake import scrapbook_page
from dreamgames.render import figures
from dreamgames.render.html import Markup, tag
from dreamgames.render.images import chart_image
from dreamgames.storage.files import packaged
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.wording import counted


def _scraps(game: DreamDate, index: int, kinds: tuple[str, ...]) -> list[Markup]:
    cards = (card for card in game.state.hands[index] if card.kind in kinds)
    return [finale.picture_side(game, game.seats[index], card, "taped") for card in cards]


def _summary(game: DreamDate, index: int) -> Markup:
    seat, (cards, dates) = game.seats[index], engine.standing(game.state, index)
    won = "The winner!" if len(game.winners) == 1 else "A shared win!"
    words = f"{counted(cards - dates, 'gift')} and {counted(dates, game.words.date)} by midnight."
    if seat.name not in game.winners:
        won, words = "What a time!", f"{words} {finale.verdict(game)[-1]}"
    return tag("div", finale.pair(game, seat), tag("div", tag("h2", won), tag("p", words)), css="summary")


def keepsake(game: DreamDate, index: int) -> str:
    """A file's text, for the seat at `index` of a finished game."""
    gifts, snapshots = _scraps(game, index, game.rules.gifts), _scraps(game, index, game.rules.dates)
    # The fewer there are, the larger each can be.
    across = 2 if len(snapshots) <= 2 else 3 if len(snapshots) <= 6 else 4
    blank = tag("figure", tag("i"), tag("figcaption", "No snapshots this time. Draw your own!"), css="taped")
    figure = charts.score_chart(game, figures.axes(None, 6.6, 2.6))
    return scrapbook_page(
        game.theme,
        f"{game.title} · {counted(game.turns, 'turn')} to midnight",
        f"{game.players[index]}’s scrapbook",
        tag("section", _summary(game, index), *gifts, css="gifts"),
        tag("section", *snapshots or [blank], css=f"snapshots across-{across}"),
        tag(
            "div", chart_image(figure, "Each player’s cards turn by turn, with the clock"), css="taped score"
        ),
        styles=packaged("dreamgames.games", "dream_date/keepsake.css"),
    )
