"""Heartthrob's table on an ipycanvas, and cards being dealt on to it."""

from collections.abc import Callable, Sequence

from dreamgames.content import heartthrob_stage
from dreamgames.content import heartthrob_table as art
from dreamgames.content.heartthrob_table import CardSlot
from dreamgames.engine.heartthrob import DECKS, MAX_PLAYERS, STANDS
from dreamgames.engine.heartthrob_view import Candidate, Trait
from dreamgames.render.palette import INK, LIT
from dreamgames.tabletop.heartthrob import Heartthrob
from dreamgames.widgets import kit
from dreamgames.widgets.pace import Pace, between, ease_out
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.surface import Sprite, Surface

# In a narrower panel, the canvas would be too small for the cards' words.
SMALL_PANEL = 900
# Where a card is held up to be read.
HELD = CardSlot(100, 322, 560, 200)


def dealing_order(candidates: Sequence[Candidate]) -> list[tuple[int, Trait]]:
    """Deck by deck, from right to left."""
    rows = range(len(candidates[0].traits))
    return [(stand, candidates[stand].traits[row]) for row in rows for stand in reversed(range(STANDS))]


class TableCanvas:
    """The one canvas, which the deal, the reveal and the ending take in turn."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.surface = surface = Surface(screen, art.WIDTH, art.HEIGHT, self._paint)
        self._backdrop = surface.sprite(art.WIDTH, art.HEIGHT)
        self._tokens = [surface.sprite(60, 60, 30, 30) for _ in range(MAX_PLAYERS)]
        self._in_front: Callable[[], None] | None = None
        self._draw_again: Callable[[], None] = lambda: None
        screen.on_resize(lambda: self._draw_again())

    def open(self, game: Heartthrob) -> None:
        self.game, self._draw_again = game, lambda: None
        self.token_art = [heartthrob_stage.token(seat.colour, seat.shape) for seat in game.seats]
        for token, drawing in zip(self._tokens, self.token_art, strict=False):
            token.set(drawing)

    @property
    def small(self) -> bool:
        return self._screen.width < SMALL_PANEL

    @property
    def keeps_still(self) -> bool:
        return bool(self._screen.page and self._screen.page.reduced_motion)

    def token(self, name: str) -> Sprite:
        return self._tokens[self.game.seat_of(name)]

    def show(self, set_scene: Callable[[], str], in_front: Callable[[], None], cut: str = "") -> None:
        """`set_scene` returns the backdrop, and runs again for a new width. The class `cut` crops."""

        def draw() -> None:
            self._in_front = in_front
            self._backdrop.set(set_scene())
            self.surface.repaint()

        for name in ("to-portraits", "to-banner"):
            kit.set_class(self.surface.canvas, name, name == cut)
        self._draw_again = draw
        draw()

    def _paint(self) -> None:
        if self._in_front:
            self.surface.stamp(self._backdrop)
            self._in_front()


class Deal:
    """A small canvas has only the portraits, and the panel writes the cards out under them."""

    def __init__(self, table: TableCanvas) -> None:
        self._table, self.surface = table, table.surface
        self._blanks = {deck: self.surface.sprite(art.CARD_WIDTH, 110) for deck in DECKS}
        self._held_blank = self.surface.sprite(HELD.width, HELD.height)
        self._round = 1
        self._cards: list[tuple[int, Trait]] = []
        # The card in the air: its stand, and its centre and scale.
        self._held: tuple[int, Trait, float, float, float] | None = None

    def show(self, round_number: int, candidates: Sequence[Candidate], dealt: int | None = None) -> None:
        """A round's table with the first `dealt` cards on it, or all."""
        self._round, self._cards, self._held = round_number, dealing_order(candidates)[:dealt], None
        for deck, blank in self._blanks.items():
            if round_number > 1:
                blank.set(art.blank_card(deck, *art.card_box(round_number, 0, deck)[2:]))

        def set_scene() -> str:
            draw = art.portraits_only if self._table.small else art.bare_table
            return draw(self._table.game.words, round_number, candidates)

        self._table.show(set_scene, self._paint, "to-portraits")

    async def hold_up(self, pace: Pace, stand: int, trait: Trait) -> None:
        self._held_blank.set(art.blank_card(trait.deck, HELD.width, HELD.height))
        pace.sound("card")
        await self._fly(pace, stand, trait, CardSlot(art.WIDTH / 2 - 50, art.HEIGHT, 100, 40), HELD)

    async def lay_down(self, pace: Pace, stand: int, trait: Trait) -> None:
        await self._fly(pace, stand, trait, HELD, art.card_box(self._round, stand, trait.deck))
        self._held = None
        self._cards.append((stand, trait))
        self.surface.repaint()

    async def _fly(self, pace: Pace, stand: int, trait: Trait, start: CardSlot, end: CardSlot) -> None:
        async for progress in pace.motion(0.35):
            x, y, width, height = (between(a, b, ease_out(progress)) for a, b in zip(start, end, strict=True))
            self._held = stand, trait, x + width / 2, y + height / 2, width / HELD.width
            self.surface.repaint()

    def _paint(self) -> None:
        small = self._table.small
        for stand, trait in () if small else self._cards:
            self._paint_card(self._blanks[trait.deck], trait, art.card_box(self._round, stand, trait.deck))
        if not self._held:
            return
        stand, trait, x, y, scale = self._held
        box = art.portrait_box(1 if small else self._round, stand)
        self.surface.outline(box.x - 7, box.y - 7, box.width + 14, box.height + 10, LIT, 7)
        if not small:
            with self.surface.moved(x, y, scale):
                card = CardSlot(-HELD.width / 2, -HELD.height / 2, HELD.width, HELD.height)
                self.surface.outline(*card, "#00000055", 14)
                self._paint_card(self._held_blank, trait, card)

    def _paint_card(self, blank: Sprite, trait: Trait, box: CardSlot) -> None:
        self.surface.stamp(blank, box.x, box.y)
        for line in art.card_lines(trait.text, box.width, box.height):
            middle = box.x + box.width / 2
            self.surface.write(line.words, middle, box.y + line.y, line.size, INK, box.width - 10, bold=False)
