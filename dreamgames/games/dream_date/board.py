"""The board on an ipycanvas: one frame, drawn from a scene."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dreamgames.content import board, pictures
from dreamgames.engine.board import HOUSE, Position
from dreamgames.engine.dream_date import MAX_PLAYERS, State, could_strike, lost_gifts, shared
from dreamgames.engine.dream_date_view import Option
from dreamgames.engine.spinners import Face
from dreamgames.render import svg
from dreamgames.render.numbers import percent
from dreamgames.render.palette import COLOURS, CREAM, GOLD, INK, LIT, NIGHT, SHAPES
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import capital
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.surface import Surface

Point = tuple[float, float]
WARNING = "One spin could strike midnight!"
# In CSS pixels: a panel too narrow for the board's names to be read.
SMALL_BELOW = 520
FIGURES = ("walker", "partner", "pair")
_TURNING = (
    f'<circle r="16" fill="{LIT}" stroke="{INK}" stroke-width="2"/>'
    f'<path d="M-6 6.5A8.5 8.5 0 1 1 8 -2" fill="none" stroke="{INK}" '
    'stroke-width="3.2" stroke-linecap="round"/>'
    f'<path d="M2 -2H13.6L8 6Z" fill="{INK}"/>'
)


@dataclass
class Scene:
    """What is on the board just now. An animation changes it between frames."""

    state: State
    hour: float
    arrows: list[float]
    feet: list[Point]
    partners: list[Point]
    paired: list[bool]
    active: int | None
    lift: float = 0
    callout: str = ""
    alarm: bool = False
    chime: float = 0
    sparkle: tuple[Point, float] | None = None
    # The card being taken: where it is, its scale and its opacity.
    card: tuple[float, float, float, float] | None = None
    night: float = 0
    headline: tuple[str, str] = ("Midnight!", "Count your cards")
    options: tuple[Option, ...] = ()
    # Kinds to tick off in a game that is not Together.
    ticked: tuple[str, ...] = ()
    heat: Mapping[Position, float] = field(default_factory=dict)


class Board:
    def __init__(self, screen: Screen) -> None:
        self.surface = surface = Surface(screen, board.WIDTH, board.HEIGHT, self._paint)
        self._backdrop = surface.sprite(board.WIDTH, board.HEIGHT)
        self._collected = surface.sprite(board.WIDTH, board.HEIGHT)
        self._hand, self._arrow = surface.sprite(140, 140, 70, 70), surface.sprite(140, 140, 70, 70)
        self._pieces = [
            {each: surface.sprite(52, 70, 26, 60) for each in FIGURES} for _ in range(MAX_PLAYERS)
        ]
        self._alarm = surface.sprite(190, 190, 95, 95)
        self._card = surface.sprite(130, 150, 65, 75)
        self._spark = surface.sprite(24, 24, 12, 12)
        self._ways = {way: surface.sprite(36, 36, 18, 18) for way in ("clockwise", "counterclockwise")}
        self._ways["clockwise"].set(_TURNING)
        self._ways["counterclockwise"].set(f'<g transform="scale(-1 1)">{_TURNING}</g>')
        self._screen, self._ready = screen, False
        screen.on_resize(self.repaint)

    def open(self, game: DreamDate) -> None:
        self.game, self.layout = game, board.layout(game.rules)
        self._alarm.set(board.alarm_art(self.layout.clock.radius))
        self._hand.set(board.clock_hand(self.layout.clock.radius))
        self._arrow.set(board.spinner_arrow(self.layout.spinners[0].radius))
        spark = SHAPES[game.words.motif]
        self._spark.set(f'<path d="{spark}" fill="{LIT}" stroke="#fff" stroke-width="1.5"/>')
        for seat, sprites in zip(game.seats, self._pieces, strict=False):
            for figure, sprite in sprites.items():
                sprite.set(pictures.piece(game.theme, seat.colour, seat.shape, figure, seat.looks))

    @property
    def _small(self) -> bool:
        return self._screen.width < SMALL_BELOW

    def arrow_angle(self, spinner: int, face: Face) -> float:
        return self.layout.face_angle(spinner, self.game.rules.spinners[spinner].index(face))

    def set_scene(self, state: State, callout: str = "") -> None:
        """The board at rest. It shows at the next `repaint`."""
        seats = range(len(state.positions))
        faces = state.spin or state.opening[-1:]
        self.scene = Scene(
            state=state,
            hour=state.hour,
            arrows=[self.arrow_angle(side, faces[side]) if side < len(faces) else 0 for side in (0, 1)],
            feet=self.layout.spread(state.positions),
            partners=[self.layout.waiting(seat, len(seats)) for seat in seats],
            paired=[position.path == "ring" for position in state.positions],
            active=None if state.phase == "over" else state.turn,
            callout=callout,
            alarm=could_strike(state.rules, state.phase, state.hour),
        )
        self.mark_collected(state)
        self._ready = True

    def mark_collected(self, state: State) -> None:
        if state.rules.together:
            self._collected.set(board.collected_art(state.rules, shared(state), lost_gifts(state)))

    def repaint(self) -> None:
        self.surface.repaint()

    def set_card(self, kind: str) -> None:
        lines = svg.wrap(capital(kind), 17, 108)[:2]
        words = "".join(svg.text(line, 0, 54 - 17 * (len(lines) - 1 - i), 17) for i, line in enumerate(lines))
        self._card.set(
            f'<rect x="-62" y="-72" width="124" height="144" rx="12" fill="{CREAM}" '
            f'stroke="{GOLD}" stroke-width="5"/>'
            f'<circle cy="-21" r="41" fill="{pictures.kind_colour(kind)}"/>'
            f"{svg.placed(pictures.emblem(kind), 0, -21, 1.75)}{words}"
        )

    def option_at(self, x: float, y: float) -> Option | None:
        """The lit destination under a click, with some slack for a finger."""

        def gap(option: Option) -> float:
            space = option.position
            return abs(complex(*self.layout.point(space)) - complex(x, y)) - self.layout.radius(space)

        nearest = min(self.scene.options, key=gap, default=None)
        return nearest if nearest and gap(nearest) < 22 else None

    def _paint(self) -> None:
        if not self._ready:
            return
        surface, scene, layout = self.surface, self.scene, self.layout
        self._backdrop.set(board.board_art(self.game.rules, self.game.words, small=self._small))
        surface.stamp(self._backdrop)
        if scene.ticked:
            self._collected.set(board.collected_art(self.game.rules, scene.ticked, ()))
        if self.game.rules.together or scene.ticked:
            surface.stamp(self._collected)
        if scene.alarm:
            surface.stamp(self._alarm, *layout.clock[:2])
        surface.stamp(self._hand, *layout.clock[:2], turn=layout.hour_angle(scene.hour))
        for dial, angle in zip(layout.spinners, scene.arrows, strict=True):
            surface.stamp(self._arrow, *dial[:2], turn=angle)
        self._paint_heat()
        for option in scene.options:
            self._light(option.position)
        if scene.options and self._small:
            tags = board.name_tags(self.game.rules, self.game.words)
            surface.bring_forward(self._backdrop, [tag.area for tag in tags])
        self._paint_pieces()
        self._paint_labels()
        self._paint_effects()

    def _light(self, space: Position) -> None:
        (x, y), radius = self.layout.point(space), self.layout.radius(space)
        for colour, width in ((INK, 11), (LIT, 7)):
            if radius > 30:
                left, top, across, down = (8, 8, 154, 98) if space == HOUSE else (x - 47, y - 42, 94, 84)
                self.surface.outline(left, top, across, down, colour, width)
            else:
                self.surface.ring(x, y, radius + 5, colour, width)

    def _paint_heat(self) -> None:
        hottest = max(self.scene.heat.values(), default=1)
        for space, chance in self.scene.heat.items():
            radius = min(self.layout.radius(space), 19) + 2
            self.surface.disc(*self.layout.point(space), radius, "#ff5a00", 0.15 + 0.7 * chance / hottest)

    def _paint_pieces(self) -> None:
        scene, scale = self.scene, self.layout.piece_scale
        figures = [
            (foot, seat, "pair" if scene.paired[seat] else "walker") for seat, foot in enumerate(scene.feet)
        ]
        figures += [
            (foot, seat, "partner") for seat, foot in enumerate(scene.partners) if not scene.paired[seat]
        ]
        # Nearer pieces stand in front, and one in mid-hop passes over the rest.
        figures.sort(key=lambda each: each[0][1] + 999 * (each[1] == scene.active and scene.lift > 0))
        for (x, y), seat, figure in figures:
            playing = seat == scene.active and figure != "partner"
            if playing:
                self.surface.disc(x, y - 22 * scale, 33 * scale, "#fff", 0.62)
                self.surface.ring(
                    x, y - 22 * scale, 33 * scale, COLOURS[self.game.seats[seat].colour].dark, 2.5
                )
            size = scale * (1.08 if figure == "pair" else 1)
            self.surface.stamp(self._pieces[seat][figure], x, y - scene.lift * playing, size)
        if not self._small:
            # A piece in mid-hop, its halo, or a crowd with nowhere else to stand, goes behind the name.
            names = self.layout.names_behind(scene.feet, margin=6 + scene.lift)
            self.surface.bring_forward(self._backdrop, [name.area for name in names])

    def _paint_labels(self) -> None:
        scene = self.scene
        for space, chance in scene.heat.items():
            x, y = self.layout.point(space)
            if self.layout.radius(space) > 11 and not self._small:
                self.surface.pill(percent(chance, 0), x, y, board.SMALLEST_TEXT, INK, "#fff")
        if words := scene.callout or (scene.alarm and WARNING):
            size, fill = (
                board.SMALL_BOARD_TEXT if self._small else 19,
                NIGHT if scene.callout else board.ALARM,
            )
            # Long words keep to the right of the clock.
            x = max(board.WIDTH / 2, 250 + svg.text_width(words, size) / 2)
            self.surface.pill(words, x, 456, size, fill, "#fff")
        for index, option in enumerate(scene.options):
            (x, y), radius = self.layout.point(option.position), self.layout.radius(option.position)
            if self.game.rules.picks:
                size = board.SMALL_BOARD_TEXT if self._small else 17
                x, y = self.layout.sign(option.position)
                self.surface.pill(f" {option.steps} ", x, y, size, LIT, INK)
                continue
            # Both ways may lead to one space, and then it wears both signs.
            side = (1, -1)[index]
            x, y = x + side * (radius + 4), y - radius * 0.8
            self.surface.stamp(self._ways[option.direction], min(max(x, 18), board.WIDTH - 18), max(y, 18))

    def _paint_effects(self) -> None:
        surface, scene, clock = self.surface, self.scene, self.layout.clock
        if scene.night:
            surface.veil(NIGHT, 0.72 * scene.night)
        if 0 < scene.chime < 1:
            surface.ring(clock.x, clock.y, clock.radius + 4 + 46 * scene.chime, LIT, 9 * (1 - scene.chime))
        if scene.night:
            with surface.moved(board.WIDTH / 2, 250, 0.6 + 0.4 * scene.night, alpha=scene.night):
                surface.write(scene.headline[0], 0, 0, 104, LIT, board.WIDTH)
                surface.write(scene.headline[1], 0, 58, 30, "#fff", board.WIDTH)
        if scene.sparkle:
            (x, y), progress = scene.sparkle
            for ray in range(9):
                reach = complex(0, -20 - 52 * progress) * 1j ** (ray * 4 / 9)
                surface.stamp(self._spark, x + reach.real, y + reach.imag, 1.1, alpha=1 - progress**2)
        if scene.card:
            x, y, scale, alpha = scene.card
            surface.stamp(self._card, x, y, scale * (1.55 if self._small else 1), alpha=alpha)
