"""After Today's date: the streak, a line to share, and the player's route beside best play's."""

from collections.abc import Sequence

from dreamgames.content import board, pictures
from dreamgames.engine import dream_date as engine
from dreamgames.engine.board import route
from dreamgames.engine.dream_date_view import Option
from dreamgames.engine.events import Moved
from dreamgames.games.dream_date.board import SMALL_BELOW
from dreamgames.games.dream_date.streak import Streak
from dreamgames.render import svg
from dreamgames.render.html import Markup, tag
from dreamgames.render.numbers import percent
from dreamgames.render.palette import COLOURS
from dreamgames.tabletop import daily
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import face_words, place_words
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted, listed

# A card found and a card missed, by the theme's motif.
_SIGNS = {"heart": ("💖", "🤍"), "star": ("⭐", "⚪")}
_VIEWS = {"route": "The whole route", "turn": "The turn that mattered most"}


def share_line(game: DreamDate, in_a_row: int) -> str:
    """It names no card, spin, turn or hour, so it tells a friend nothing about the day."""
    found, missed = _SIGNS[game.words.motif]
    held, kinds = len(engine.shared(game.state)), len(game.rules.kinds)
    parts = [f"{game.title} {game.day}", f"{found * held}{missed * (kinds - held)} {held}/{kinds}"]
    if game.winners:
        behind = game.turns - daily.compare(game).best.turns
        gap = counted(abs(behind), "turn")
        parts.append(
            f"{gap} behind best play"
            if behind > 0
            else f"{gap} ahead of best play"
            if behind
            else "level with best play"
        )
    if in_a_row > 1:
        parts.append(f"{in_a_row} days in a row")
    return " · ".join(parts)


def share(game: DreamDate, streak: Streak) -> Markup:
    tally, first = streak.tally(), streak.on(game.day) if game.day else None
    counts = first is not None and first.actions == game.action_lines()
    if counts:
        head = f"{counted(tally.in_a_row, 'day')} in a row"
        words = f"You have won {tally.won} of {tally.played}. There is a new one tomorrow."
    else:
        head, words = "A practice game", "Only your first game, on its own day, counts for the streak."
    line = share_line(game, tally.in_a_row) if counts else f"{share_line(game, 0)} · practice"
    return tag("div", tag("p", tag("b", head), " ", words), kit.copyable(line, "to share"), css="dg-share")


def _taking(game: DreamDate) -> list[tuple[str, Moved]]:
    """Each move, labelled with its turn if it took a card."""
    return [
        (str(step.state.turns) if event.taken else "", event)
        for step in game.steps
        for event in step.events
        if isinstance(event, Moved)
    ]


def _outcome(game: DreamDate) -> str:
    if game.winners:
        return f"Every card by turn {game.turns}."
    return f"Midnight came on turn {game.turns}, without {listed(engine.wanted(game.state))}."


def _beside(yours: float, whose: str, other: float) -> str:
    """Two chances, to as many places as tell them apart.

    >>> _beside(0.4, "the best move", 0.6)
    '40%, and the best move 60%'
    >>> _beside(0.9921, "the best move", 0.9968)
    '99.2%, and the best move 99.7%'
    >>> _beside(0.5, "the best move", 0.500001)
    '50%, and the best move almost the same'
    """
    for places in range(3):
        if percent(yours, places) != percent(other, places):
            return f"{percent(yours, places)}, and {whose} {percent(other, places)}"
    return f"{percent(yours, 0)}, and {whose} almost the same"


class Routes:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._game: DreamDate | None = None
        self._view = ButtonGroup(screen, "Compare", _VIEWS, "route", lambda _: self._draw(), "small-choice")
        self._words, self._boards = kit.markup(css="grow"), kit.markup()
        self.widget = kit.column(kit.row(self._view.widget, self._words), self._boards, css="routes hidden")
        screen.on_resize(self._draw)

    def clear(self) -> None:
        self.show(None)
        self._view.set("route")
        self._words.value = self._boards.value = ""

    def show(self, game: DreamDate | None) -> None:
        self._game = game
        kit.show(self.widget, game)
        self._draw()

    def _draw(self) -> None:
        if (game := self._game) is None:
            return
        compared = daily.compare(game)
        point, colour = compared.turning_point, game.seats[0].colour
        other = "teal" if colour == "gold" else "gold"
        kit.show(self._view.widget, point)
        if point is None:
            call = compared.best_call
            words = (
                ""
                if call is None
                else (
                    f" Turn {call.turn} mattered most: your move left a chance of "
                    f"{_beside(call.chance, 'the next best', call.next_best)}."
                )
            )
            self._words.value = tag("p", tag("b", "Flawless: you found the best move every time."), words)
        else:
            left, right = map(face_words, point.spin)
            self._words.value = tag(
                "p",
                tag("b", f"Turn {point.turn} mattered most."),
                f" You spun {left} and {right}. Your move left a chance of "
                f"{_beside(point.chance, 'the best move', point.best_chance)}.",
            )
        if point and self._view.value == "turn":
            boards = [
                self._move(game, "Your move", point.turn, point.chosen, colour),
                self._move(game, "The best move", point.turn, point.better, other),
            ]
        else:
            boards = [self._route(game, "Your route", colour), self._route(compared.best, "Best play", other)]
            boards.append(
                tag(
                    "p",
                    "A number is the turn on which that card was taken. "
                    "Best play cannot see the spins to come either.",
                    css="dg-soft",
                )
            )
        self._boards.value = tag("div", *boards, css="dg-boards")

    def _route(self, game: DreamDate, title: str, colour: str) -> Markup:
        moves = _taking(game)
        missed = board.collected_art(game.rules, (), engine.wanted(game.state))
        alt = "; ".join(f"turn {turn}: {move.kind}" for turn, move in moves if turn)
        return self._figure(title, _outcome(game), moves, colour, missed, f"Cards taken. {alt}")

    def _move(self, game: DreamDate, title: str, turn: int, way: Option, colour: str) -> Markup:
        state = next(step.state for step in game.steps if step.state.turns == turn)
        start = state.positions[0]
        move = Moved(
            0, route(game.rules, start, way.steps, way.direction), way.direction, way.kind, way.needed
        )
        seat, places = game.seats[0], board.layout(game.rules)
        figure = pictures.piece(
            game.theme, seat.colour, seat.shape, "pair" if start.path == "ring" else "walker", seat.looks
        )
        piece = board.collected_art(game.rules, engine.shared(state), ())
        piece += svg.placed(figure, *places.spread([start])[0])
        heading = "forward" if start.path == "locket" else way.direction
        words = f"{way.steps} {heading}, to {place_words(game, way.position)}."
        return self._figure(
            title, words, [(str(way.steps), move)], colour, piece, f"From {place_words(game, start)}."
        )

    def _figure(
        self, title: str, words: str, moves: Sequence[tuple[str, Moved]], colour: str, more: str, alt: str
    ) -> Markup:
        game = self._game
        assert game is not None
        art = board.board_art(game.rules, game.words, small=self._screen.width < SMALL_BELOW)
        art += board.route_art(game.rules, moves, COLOURS[colour]) + more
        picture = svg.image(svg.document(board.WIDTH, board.HEIGHT, art), alt)
        return tag("figure", tag("figcaption", tag("b", title), " ", words), picture)
