"""Heartthrob's table on an ipycanvas, and cards being dealt on to it."""

from collections.abc import Mapping, Sequence

from dreamgames.content import heartthrob_table as art
from dreamgames.content.heartthrob_table import CardSlot
from dreamgames.engine.heartthrob import DECKS, MAX_PLAYERS, STANDS
from dreamgames.engine.heartthrob_view import Candidate, Trait
from dreamgames.render import svg
from dreamgames.render.palette import COLOURS, INK, LIT, NIGHT
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.widgets.pace import Pace, between, ease_out
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.surface import Sprite, Surface
from dreamgames.wording import listed

CONFETTI = [shades.main for shades in COLOURS.values()]
# Where a card is held up to be read.
HELD = CardSlot(100, 322, 560, 200)


def dealing_order(candidates: Sequence[Candidate]) -> list[tuple[int, Trait]]:
    """Deck by deck, from right to left."""
    rows = range(len(candidates[0].traits))
    return [(stand, candidates[stand].traits[row]) for row in rows for stand in reversed(range(STANDS))]


class TableCanvas:
    def __init__(self, screen: Screen) -> None:
        self.surface = surface = Surface(screen, art.WIDTH, art.HEIGHT, self._paint)
        self._backdrop = surface.sprite(art.WIDTH, art.HEIGHT)
        self._blanks = {deck: surface.sprite(art.CARD_WIDTH, 110) for deck in DECKS}
        self._held_blank = surface.sprite(HELD.width, HELD.height)
        self._tokens = [surface.sprite(60, 60, 30, 30) for _ in range(MAX_PLAYERS)]
        self._round = 1
        self._cards: list[tuple[int, Trait]] = []
        # The card in the air: its stand, and its centre and scale.
        self._held: tuple[int, Trait, float, float, float] | None = None
        self._picks: Mapping[str, int] = {}
        self._drop = 0.0
        self._cheer = 0.0
        self._winners: Sequence[str] = ()
        self._ready = False

    def open(self, game: Heartthrob) -> None:
        self.game = game
        for seat, token in zip(game.seats, self._tokens, strict=False):
            token.set(
                '<circle r="29" fill="#fff"/>' + svg.placed(svg.badge(seat.colour, seat.shape), 0, 0, 1.75)
            )

    def show_cards(
        self, round_number: int, candidates: Sequence[Candidate], dealt: int | None = None
    ) -> None:
        """A round's table with the first `dealt` cards on it, or all."""
        self._round, self._cards = round_number, dealing_order(candidates)[:dealt]
        self._picks, self._held, self._cheer, self._ready = {}, None, 0, True
        self._backdrop.set(art.bare_table(self.game.words, round_number, candidates))
        for deck, blank in self._blanks.items():
            if round_number > 1:
                blank.set(art.blank_card(deck, *art.card_box(round_number, 0, deck)[2:]))
        self.surface.repaint()

    def show_picks(
        self, round_number: int, candidates: Sequence[Candidate], picks: Mapping[str, int]
    ) -> None:
        """The three portraits, with a token under each for everyone who picked it."""
        self._round, self._cards, self._picks, self._held, self._ready = 1, [], picks, None, True
        self._drop = self._cheer = 0
        self._backdrop.set(art.reveal_table(self.game.words, round_number, candidates))
        self.surface.repaint()

    async def drop_token(self, pace: Pace, picks: Mapping[str, int]) -> None:
        self._picks = picks
        async for progress in pace.motion(0.7):
            self._drop = 1 - ease_out(progress)
            self.surface.repaint()

    async def celebrate(self, pace: Pace, winners: Sequence[str]) -> None:
        self._winners = winners
        async for progress in pace.motion(2.2):
            self._cheer = progress
            self.surface.repaint()

    async def hold_up(self, pace: Pace, stand: int, trait: Trait) -> None:
        self._held_blank.set(art.blank_card(trait.deck, HELD.width, HELD.height))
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
        if not self._ready:
            return
        self.surface.stamp(self._backdrop)
        for stand, trait in self._cards:
            self._paint_card(self._blanks[trait.deck], trait, art.card_box(self._round, stand, trait.deck))
        self._paint_tokens()
        if self._cheer:
            self._paint_winners()
        if self._held:
            stand, trait, x, y, scale = self._held
            box = art.portrait_box(self._round, stand)
            self.surface.outline(box.x - 7, box.y - 7, box.width + 14, box.height + 10, LIT, 7)
            with self.surface.moved(x, y, scale):
                card = CardSlot(-HELD.width / 2, -HELD.height / 2, HELD.width, HELD.height)
                self.surface.outline(*card, "#00000055", 14)
                self._paint_card(self._held_blank, trait, card)

    def _paint_winners(self) -> None:
        surface, winners, arrived = self.surface, self._winners, ease_out(min(1, self._cheer * 3))
        surface.veil(NIGHT, 0.8 * arrived)
        for piece in range(36):
            fall = ease_out(self._cheer) * (60 + piece * 83 % 480)
            surface.disc(
                24 + piece * 197 % 712, fall - 20, 5 + piece % 4 * 2, CONFETTI[piece % len(CONFETTI)]
            )
        size = min(2.8, 11 / len(winners))
        with surface.moved(art.WIDTH / 2, 230, arrived):
            for place, name in enumerate(winners):
                x = (place - (len(winners) - 1) / 2) * 64 * size
                surface.stamp(self._tokens[self.game.seat_of(name)], x, 0, size)
            surface.write(listed(winners), 0, 165, 64, LIT, art.WIDTH - 60)
            surface.write("wins!" if len(winners) == 1 else "share the win!", 0, 228, 48, "#fff", art.WIDTH)

    def _paint_card(self, blank: Sprite, trait: Trait, box: CardSlot) -> None:
        self.surface.stamp(blank, box.x, box.y)
        for line in art.card_lines(trait.text, box.width, box.height):
            middle = box.x + box.width / 2
            self.surface.write(line.words, middle, box.y + line.y, line.size, INK, box.width - 10, bold=False)

    def _paint_tokens(self) -> None:
        for index, (name, pick) in enumerate(self._picks.items()):
            fans = [other for other, theirs in self._picks.items() if theirs == pick]
            row, place = divmod(fans.index(name), 3)
            box = art.portrait_box(1, pick)
            x = box.x + box.width / 2 + (place - (min(3, len(fans) - row * 3) - 1) / 2) * 68
            drop = self._drop if index == len(self._picks) - 1 else 0
            x, y = between(x, art.WIDTH / 2, drop), between(398 + row * 63, art.HEIGHT, drop)
            self.surface.stamp(self._tokens[self.game.seat_of(name)], x, y, 1 + drop)
