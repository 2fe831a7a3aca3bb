"""One pick revealed on the canvas: the guesses gather, the drum rolls, the light falls and points fly."""

import math
from collections.abc import AsyncIterator
from dataclasses import dataclass

from dreamgames.content import heartthrob_stage as art
from dreamgames.content import heartthrob_table
from dreamgames.content.heartthrob_stage import Place, Scoreboard
from dreamgames.content.heartthrob_table import CARD_WIDTH, COLUMNS, HEIGHT, LEGIBLE, WIDTH
from dreamgames.engine.heartthrob import STANDS
from dreamgames.engine.heartthrob_view import HeartthrobView
from dreamgames.games.heartthrob.table import TableCanvas
from dreamgames.render import svg
from dreamgames.render.palette import INK, LIT
from dreamgames.widgets.pace import Pace, between, ease_out
from dreamgames.wording import shortened

DRUM_ROLL_SECONDS = 1.5
_DARK = "#0d0620"
_NAME_ROOM = 162


@dataclass
class _Progress:
    """How far each movement has got, from 0 to 1. Nothing shows the pick until `light` has begun."""

    gather: float = 1
    roll: float = 1
    light: float = 1
    points: float = 1


def _in_turn(progress: float, index: int, count: int) -> float:
    """The progress of one of several things that set off one after another."""
    wait = 0.45 * (1 - 1 / count)
    return min(1, max(0, (progress - wait * index / max(1, count - 1)) / (1 - wait)))


def _hop(start: Place, end: Place, progress: float) -> tuple[float, float, float]:
    x, y, scale = (between(a, b, ease_out(progress)) for a, b in zip(start[:3], end[:3], strict=True))
    height = math.sin(math.pi * progress)
    return x, y - 40 * height, scale + 0.3 * height


class Reveal:
    def __init__(self, table: TableCanvas) -> None:
        self._table, self._surface = table, table.surface
        sprite = table.surface.sprite
        self._front = sprite(WIDTH, HEIGHT - art.TRAY_TOP + 10, 0, 10 - art.TRAY_TOP)
        self._stars = [sprite(*art.STAND[2:], -art.STAND.x, -art.STAND.y) for _ in range(STANDS)]
        self._beam = sprite(art.BEAM_WIDTH, art.BOARD_TOP, art.BEAM_WIDTH / 2)
        self._lit_tray = sprite(CARD_WIDTH, art.TRAY_HEIGHT, CARD_WIDTH / 2, art.TRAY_HEIGHT / 2)
        self._point = sprite(90, 90, 45, 45)
        self._at = _Progress()

    def show(self, view: HeartthrobView, from_the_start: bool = False) -> None:
        """The latest pick in `view`, or sealed sheets if there is none yet."""
        self._shown, self._scores = view.rounds[-1], view.scores
        self._at = _Progress(0, 0, 0, 0) if from_the_start else _Progress()
        self._table.show(self._set_scene, self._paint)

    async def build_suspense(self, pace: Pace) -> None:
        pace.sound("hops", 0.7, len(self._scores) - 1)
        await self._move("gather", pace.motion(0.7))
        await pace.wait(0.3)
        pace.sound("drum roll", DRUM_ROLL_SECONDS)
        await self._move("roll", pace.motion(DRUM_ROLL_SECONDS))
        if self._table.keeps_still:
            await pace.wait(DRUM_ROLL_SECONDS)

    async def light_up(self, pace: Pace) -> None:
        await self._move("light", pace.motion(0.7))

    async def award_points(self, pace: Pace) -> None:
        if right := self._shown.right_about(list(self._shown.picks)[-1]):
            pace.sound("right guess", count=len(right))
            await self._move("points", pace.motion(1))

    async def _move(self, movement: str, frames: AsyncIterator[float]) -> None:
        async for progress in frames:
            setattr(self._at, movement, progress)
            self._surface.repaint()

    def _set_scene(self) -> str:
        game, tokens, shown = self._table.game, self._table.token_art, self._shown
        self._board = Scoreboard(game.players, self._table.small)
        self._name_size = LEGIBLE if self._table.small else 23
        self._short = shortened(game.players)
        trays = "".join(svg.placed(art.tray(), *art.tray_centre(stand)) for stand in range(STANDS))
        self._front.set((trays if shown.picks else art.sealed_sheets(tokens)) + self._board.art(tokens))
        self._beam.set(art.beam())
        self._lit_tray.set(art.tray(lit=True))
        self._point.set(art.point(game.words))
        for stand in set(shown.picks.values()):
            self._stars[stand].set(art.delighted(game.words, shown.candidates, stand))
        return heartthrob_table.stage(game.words, 1, shown.candidates)

    def _paint(self) -> None:
        surface, shown, at = self._surface, self._shown, self._at
        if not shown.picks:
            surface.stamp(self._front)
            surface.write(self._table.game.words.questions[shown.round - 1], WIDTH / 2, 46, 32, "#fff", WIDTH)
            self._paint_scores([])
            return
        name, pick = list(shown.picks.items())[-1]
        lit = pick if at.light else None
        self._paint_lights(lit)
        surface.stamp(self._front)
        self._paint_guesses(name, lit)
        self._paint_picks(name)
        who = self._short[name]
        title = f"Who did {who} pick?" if lit is None else f"{who} picked {shown.candidates[lit].name}!"
        surface.write(title, WIDTH / 2, 42, 32, "#fff" if lit is None else LIT, WIDTH - 20)
        self._paint_scores(shown.right_about(name))
        if 0 < at.points < 1:
            self._paint_points(shown.right_about(name), pick)

    def _paint_lights(self, lit: int | None) -> None:
        surface, at = self._surface, self._at
        surface.veil(_DARK, 0.55 * min(1, at.roll * 4))
        if lit is not None:
            self._shine(COLUMNS[lit])
            bounce = 0.03 * at.light + 0.14 * abs(math.sin(2 * math.pi * at.light)) * (1 - at.light)
            surface.stamp(self._stars[lit], *art.foot(lit), 1 + bounce)
        elif 0 < at.roll < 1:
            # The light hunts faster and faster, the same way whatever the pick.
            swing = math.sin(2 * math.pi * (at.roll + at.roll**2))
            self._shine(between(COLUMNS[1], COLUMNS[2], swing), min(1, at.roll * 4))

    def _shine(self, x: float, strength: float = 1) -> None:
        with self._surface.moved(x, 0, alpha=strength):
            self._surface.canvas.global_composite_operation = "color-dodge"
            self._surface.stamp(self._beam)

    def _paint_guesses(self, about: str, lit: int | None) -> None:
        surface, at, table = self._surface, self._at, self._table
        guesses = {name: each[about] for name, each in self._shown.guesses.items() if name != about}
        if lit is not None:
            surface.stamp(self._lit_tray, *art.tray_centre(lit))
        inks = [INK if stand == lit else "#fff" if lit is None else "#cfc3da" for stand in range(STANDS)]
        for stand in set(range(STANDS)) - set(guesses.values()) if at.gather == 1 else ():
            x, y = art.tray_centre(stand)
            words, ink = ("Fooled you!", INK) if stand == lit else ("No guesses", "#cfc3da")
            surface.write(words, x, y + 9, self._name_size, ink, CARD_WIDTH, bold=stand == lit)
        for order, (name, stand) in enumerate(guesses.items()):
            company = [other for other, theirs in guesses.items() if theirs == stand]
            place = art.in_tray(stand, company.index(name), len(company))
            progress = _in_turn(at.gather, order, len(guesses))
            surface.stamp(table.token(name), *_hop(self._seat(name), place, progress))
            if place.named and progress == 1:
                words, size = self._short[name], self._name_size
                middle = place.x + 32 + min(_NAME_ROOM, svg.text_width(words, size)) / 2
                surface.write(words, middle, place.y + size * 0.35, size, inks[stand], _NAME_ROOM)

    def _seat(self, name: str) -> Place:
        return self._board.token(self._table.game.seat_of(name))

    def _paint_picks(self, latest: str) -> None:
        light = self._at.light
        picks = {name: pick for name, pick in self._shown.picks.items() if name != latest or light}
        for name, pick in picks.items():
            fans = [other for other, theirs in picks.items() if theirs == pick]
            place = art.on_frame(pick, fans.index(name), len(fans))
            self._surface.stamp(
                self._table.token(name), *_hop(self._seat(name), place, light if name == latest else 1)
            )

    def _paint_scores(self, right: list[str]) -> None:
        """A score goes up only when its point lands."""
        for seat, (name, score) in enumerate(self._scores.items()):
            landed = name in right and _in_turn(self._at.points, right.index(name), len(right)) == 1
            x, y = self._board.score(seat)
            if landed:
                self._surface.disc(x + 1, y, 20.5, LIT)
            so_far = score - (name in right and not landed)
            self._surface.write(str(so_far), x, y + 10, 29, INK if landed else "#fff", 32)

    def _paint_points(self, right: list[str], pick: int) -> None:
        for order, name in enumerate(right):
            progress = _in_turn(self._at.points, order, len(right))
            if 0 < progress < 1:
                x, y = self._board.score(self._table.game.seat_of(name))
                size = 0.6 + 0.8 * math.sin(math.pi * progress)
                # Tossed up from the portrait, and falling on the score.
                down = between(250, y, progress) - 420 * progress * (1 - progress)
                self._surface.stamp(self._point, between(COLUMNS[pick], x, progress), down, size)
