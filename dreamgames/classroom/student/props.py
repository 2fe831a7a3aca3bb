"""The things on the table: spinners that turn, three hopefuls to pick from, and rows of faces."""

from collections.abc import Callable, Sequence
from functools import partial

from dreamgames.classroom import lessons
from dreamgames.classroom.student.session import StudentSession
from dreamgames.content import board, portraits
from dreamgames.content.board.clock import clock_art
from dreamgames.content.board.paint import paint_for
from dreamgames.content.themes import THEMES
from dreamgames.engine.heartthrob_view import Candidate
from dreamgames.engine.spinners import CLOCK, Face, Spin
from dreamgames.render import svg
from dreamgames.render.html import Markup, tag
from dreamgames.render.palette import DECK_COLOURS, GOLD
from dreamgames.tabletop.heartthrob import Heartthrob
from dreamgames.widgets import kit
from dreamgames.widgets.pace import between, ease_out
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.surface import Surface
from dreamgames.widgets.tasks import frames

THEME = THEMES["friends"]
_CLOCK = board.Dial(336, 98, 62)


def seconds(screen: Screen, length: float) -> Callable[[], float]:
    """No time at all, for somebody who has asked for reduced motion."""
    return lambda: 0 if screen.page and screen.page.reduced_motion else length


def describe_move(spin: Spin) -> str:
    return f"{str(spin.left).capitalize()} and {spin.right}: **move {spin.steps}**."


def describe_spin(spin: Spin) -> str:
    return (
        describe_move(spin)
        + {1: " The game clock moves forward.", -1: " The game clock moves back.", 0: ""}[spin.tick]
    )


def _describe_last(spins: Sequence[Spin]) -> str:
    return describe_spin(spins[-1])


def describe_warm_up(number: int, spins: Sequence[Spin]) -> str:
    """Words about the last of `spins`, which a lesson may choose in its `warm_up.py`."""
    return lessons.part(number, "warm_up", "describe", _describe_last)(spins)


class Spinners:
    """The game's twin spinner; or with `side`, that one dial; or with `clock`, the game's clock beside it."""

    def __init__(self, student: StudentSession, side: int | None = None, clock: bool = False) -> None:
        self._screen, rules = student.screen, student.lesson.rules
        self._size = width, height = (414 if clock else board.SPINNER_WIDTH), board.SPINNER_HEIGHT
        self._layout = board.layout(rules)
        if side is None:
            self._faces, self._dials = list(rules.spinners), list(board.spinner_dials())
            art = board.spinner_art(rules, THEME)
        else:
            self._faces, self._dials = [rules.spinners[side]], [board.Dial(width / 2, height / 2, 86)]
            art = svg.placed(board.dial_art(self._faces[0], 86), width / 2, height / 2)
        self.angles = [0.0] * len(self._dials)
        self.hour: float | None = 0 if clock else None
        self.curtain = 0.0
        self._surface = surface = Surface(self._screen, width, height, self._paint)
        self._art, self._arrow = surface.sprite(width, height), surface.sprite(140, 140, 70, 70)
        self._hand, self._drape = surface.sprite(140, 140, 70, 70), surface.sprite(width, height)
        if clock:
            art += clock_art(_CLOCK, rules.hours, paint_for(THEME, "spinner"))
            self._hand.set(board.clock_hand(_CLOCK.radius))
        self._art.set(art)
        self._arrow.set(board.spinner_arrow(self._dials[0].radius))
        self._drape.set(_drape(width, height))
        self.widget = kit.column(surface.canvas, css="spinners" + " with-clock" * clock)

    def _paint(self) -> None:
        surface = self._surface
        surface.stamp(self._art)
        for dial, angle in zip(self._dials, self.angles, strict=True):
            surface.stamp(self._arrow, dial.x, dial.y, turn=angle)
        if self.hour is not None:
            surface.stamp(self._hand, _CLOCK.x, _CLOCK.y, turn=self._layout.hour_angle(self.hour))
        if self.curtain:
            surface.stamp(self._drape, 0, (self.curtain - 1) * self._size[1])

    def _aim(self, faces: Sequence[Face]) -> list[float]:
        return [360 * each.index(face) / len(each) for each, face in zip(self._faces, faces, strict=True)]

    def rest(self, faces: Sequence[Face] = ()) -> None:
        if faces:
            self.angles = self._aim(faces)
        self._surface.repaint()

    async def whirl(self, faces: Sequence[Face], length: float = 0.7) -> None:
        starts, ends = [angle % 360 for angle in self.angles], self._aim(faces)
        async for progress in frames(seconds(self._screen, length)):
            self.angles = [
                between(start, end + 720 + 360 * index, ease_out(progress))
                for index, (start, end) in enumerate(zip(starts, ends, strict=True))
            ]
            self._surface.repaint()

    async def draw_curtain(self, shut: bool) -> None:
        start = self.curtain
        async for progress in frames(seconds(self._screen, 0.3)):
            self.curtain = between(start, shut, ease_out(progress))
            self._surface.repaint()


def _drape(width: int, height: int) -> str:
    fold = width / 9
    folds = "".join(
        f'<rect x="{n * fold:.1f}" y="-20" width="{fold + 1:.1f}" height="{height + 20}" rx="13" '
        f'fill="{("#8f1242", "#b3145f")[n % 2]}"/>'
        for n in range(9)
    )
    rail = f'<rect width="{width}" height="9" fill="{GOLD}"/>'
    return folds + rail + svg.text("?", width / 2, 122, 84, fill=GOLD)


def hopefuls_for(seed: int, round_number: int = 1) -> list[Candidate]:
    """The three on the stands in a round of a real game."""
    game = Heartthrob(["One", "Other"], seed=seed, theme=THEME.name)
    for _ in range(round_number - 1):
        game.submit("One", 0, {"Other": 0})
        game.submit("Other", 0, {"One": 0})
        game.next_round()
    return game.candidates


class Hopefuls:
    """Three portraits, each with a button and a line for who picked them."""

    def __init__(self, screen: Screen, pick: Callable[[int], None]) -> None:
        self._cards, self._tags = ([kit.markup() for _ in range(3)] for _ in range(2))
        self.buttons = [screen.button("", partial(pick, n), "primary", key=str(n + 1)) for n in range(3)]
        columns = zip(self._cards, self._tags, self.buttons, strict=True)
        self.widget = kit.row(*(kit.column(*column, css="hopeful") for column in columns), css="hopefuls")

    def show(
        self, three: Sequence[Candidate], tags: Sequence[Sequence[str]] = ((), (), ()), choosing: bool = True
    ) -> None:
        for index, hopeful in enumerate(three):
            portrait = portraits.portrait_picture(THEME.name, hopeful.id, table=[each.id for each in three])
            picture = svg.image(portrait, hopeful.description)
            traits = [
                tag("li", trait.text, style=f"background:{DECK_COLOURS[trait.deck].light}")
                for trait in hopeful.traits
            ]
            self._cards[index].value = (
                picture + tag("h4", hopeful.name) + (tag("ul", *traits) if traits else "")
            )
            labels = (tag("span", words, css="dg-tag") for words in tags[index])
            self._tags[index].value = tag("p", *labels, css="dg-tags")
            self.buttons[index].description = f"Guess {hopeful.name}"
            kit.show(self.buttons[index], choosing)


def _counter(css: str, unseen: str) -> Markup:
    return tag("li", tag("span", unseen, css="dg-unseen"), css=css)


def _counters(filled: Sequence[Markup], places: int, label: str, css: str) -> Markup:
    """With empty places for those still to come."""
    blanks = tag("li", css="dg-blank", aria_hidden="true") * (places - len(filled))
    return tag("ol", *filled, blanks, css=css, aria_label=label)


def faces_row(label: str, faces: Sequence[Face], places: int = 0) -> Markup:
    """Spins of one spinner."""
    filled = [_counter("dg-clock-face", "clock") if face == CLOCK else tag("li", face) for face in faces]
    return tag("h4", label) + _counters(filled, places, label, "dg-faces")


def ticks(results: Sequence[bool], places: int, label: str = "Your calls") -> Markup:
    """A row of right and wrong calls."""
    filled = [_counter("dg-hit", "right") if hit else _counter("dg-miss", "wrong") for hit in results]
    return _counters(filled, places, label, "dg-faces dg-ticks")
