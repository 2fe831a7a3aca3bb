"""Heartthrob's panel: the deal, the hand-over, the sheets and the reveal, kept in step with a game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import ipywidgets

from dreamgames.content.heartthrob_table import stand_at
from dreamgames.content.themes import DECK_TITLES
from dreamgames.engine.heartthrob import MAX_PLAYERS, ROUNDS
from dreamgames.engine.heartthrob_view import HeartthrobView, RevealedRound
from dreamgames.games.heartthrob import charts, markup
from dreamgames.games.heartthrob.sheet import SheetForm
from dreamgames.games.heartthrob.table import TableCanvas, dealing_order
from dreamgames.render import figures
from dreamgames.render.html import tag
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.widgets import kit
from dreamgames.widgets.game_panel import GamePanel, prompt
from dreamgames.widgets.game_settings import GameSettings
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import frames, pause
from dreamgames.wording import listed

NEW_CARDS = 6
READING_SECONDS_A_LETTER = 0.055


def _moment(view: HeartthrobView) -> tuple[int, int, str, int]:
    return view.game, view.round, view.phase, len(view.rounds[-1].picks) if view.phase == "reveal" else 0


class HeartthrobPanel(GamePanel[Heartthrob]):
    """It draws from the onlooker's view, so it cannot show a sheet before its reveal."""

    def __init__(self, screen: Screen, settings: GameSettings | None = None) -> None:
        super().__init__(screen, settings)
        self._shown: tuple[int, int, str, int] | None = None
        self._charted: Sequence[RevealedRound] | None = None
        self._reading = False
        self._table = TableCanvas(screen)
        self._sheet = SheetForm(screen, self._hand_in)
        self._table.surface.on_press(lambda x, _: self._sheet.mark_current(stand_at(x)))
        self._prompt, self._standings, self._sheets = (
            kit.markup(),
            kit.markup(),
            kit.markup(css="scoresheets"),
        )
        self._totals, self._charts, self._reasoning = kit.markup(), kit.markup(), kit.markup()
        self._words = kit.markup(css="table-in-words")
        self._go = screen.button("", self._go_on, "primary next go", key="n")
        self._skip = screen.button("Deal the rest", self._deal_the_rest, "small", key="f")
        self._redo = [
            screen.button("", partial(self._redo_sheet, seat), "small hidden") for seat in range(MAX_PLAYERS)
        ]
        self._slider = kit.field(ipywidgets.IntSlider(description="Replay, pick by pick", min=1), "hidden")
        screen.observe(self._slider, self._replay)
        more, options = self._options_menu()
        self._hide = screen.button("Hide my sheet", self._hide_sheet, "small hidden", key="escape")
        self._tools = kit.column(kit.row(self._skip, self._hide, *self._redo, more, css="tools"), options)
        lead = kit.column(self._prompt, self.turn_extras, self._go, self.after, css="lead")
        side = kit.column(lead, self._sheet.widget, self._sheets, self._standings, self._tools, css="side")
        stage = kit.column(self._table.surface.canvas, self._words, self._slider, self._totals, css="stage")
        self._main = kit.row(stage, side, css="main")
        fold = kit.column(self._main, css="fold")
        self.widget = kit.column(fold, self._charts, self._reasoning, css="game heartthrob")

    def _reset(self) -> None:
        self._table.open(self.game)
        self._sheet.close()
        self._shown, self._charted, self._reading = None, None, False
        kit.set_class(self._main, "crowded", len(self.game.seats) > markup.SEPARATE_SHEETS)
        # The first frame may be a while coming, and until then no button has its job.
        self._lay_out(self.game.view())
        kit.show(self._go, False)

    def close(self) -> None:
        super().close()
        self._sheet.close()

    @property
    def _here(self) -> list[str]:
        """The people who share this screen."""
        return [seat.name for seat in self.game.seats if not seat.is_bot and seat.name not in self.remote()]

    @property
    def _alone(self) -> bool:
        """Nobody else is looking at the screen, so a sheet needs no hand-over."""
        return len(self._here) == 1 and not self.remote()

    @property
    def _next_to_choose(self) -> str | None:
        return next((name for name in self.game.people_to_choose if name in self._here), None)

    def _go_on(self) -> None:
        game = self.game
        if self._reading:
            self._reading = False
        elif self._director.running:
            return
        elif game.phase == "reveal":
            self._go.disabled = True
            game.reveal_next() if game.revealed < len(game.seats) else game.next_round()
        elif name := self._next_to_choose:
            self._open_sheet(name)

    def _deal_the_rest(self) -> None:
        self.pace.skipping = self._director.running

    def _redo_sheet(self, seat: int) -> None:
        if self.game.phase == "choose":
            self._open_sheet(self.game.players[seat])

    def _open_sheet(self, name: str) -> None:
        self._sheet.open(self.game, name)
        self._show_choosing(self.game.view())

    def _hide_sheet(self) -> None:
        self._sheet.close()
        self._show_choosing(self.game.view())

    def _hand_in(self, name: str, pick: int, guesses: dict[str, int]) -> None:
        self.game.submit(name, pick, guesses)
        self.screen.announce(f"{name}’s sheet is in.")

    async def _direct(self) -> None:
        while True:
            view = self.game.view()
            if _moment(view) != self._shown:
                await self._act_out(view)
            elif view.phase == "choose" and not self.game.people_to_choose:
                self.game.play_bots()
            else:
                break
        self.pace.skipping = False
        if view.phase == "choose":
            self._show_choosing(view)
        self._go.disabled = False
        self._tell_shown()
        self._extras.start(partial(self._draw_charts, view.rounds))

    async def _act_out(self, view: HeartthrobView) -> None:
        before, now = self._shown, _moment(view)
        self._sheet.close()
        self._lay_out(view)
        if view.phase == "choose":
            await self._deal(view, watched=before is not None and view.round > 1)
        elif view.phase == "reveal":
            await self._reveal(view, watched=before == (*now[:3], now[3] - 1))
        else:
            self._show_end(view)
            await self._table.celebrate(self.pace, view.winners)
        self._shown = now
        self._tell_shown(finished=view.phase == "over")

    def _lay_out(self, view: HeartthrobView) -> None:
        choosing, over = view.phase == "choose", view.phase == "over"
        kit.set_class(self._main, "revealing", not choosing)
        for widget, visible in (
            *((each, choosing) for each in (self._standings, self._tools, self._words)),
            *((each, over) for each in (self.after, self._slider)),
            *((each, False) for each in (self._skip, self._hide, *self._redo)),
            (self._go, not over),
            (self._totals, not choosing),
        ):
            kit.show(widget, visible)
        self._reasoning.value = ""
        self._words.value = markup.table_in_words(view.candidates)
        self._standings.value = markup.standings(self.game, view)
        if choosing:
            self._sheets.value = ""

    def _say(self, title: str, advice: str, name: str | None = None) -> None:
        words = prompt(title, advice, self.game.seats[self.game.seat_of(name)] if name else None)
        if words != self._prompt.value:
            self._prompt.value = words
            self.screen.announce(f"{title.rstrip('!')}. {advice}")

    async def _deal(self, view: HeartthrobView, watched: bool) -> None:
        cards = dealing_order(view.candidates)
        self.screen.announce(f"Round {view.round}. {self.game.words.questions[view.round - 1]}")
        if view.round == 1:
            self.screen.announce(" ".join(f"{c.name}, with {c.description}." for c in view.candidates))
        if watched:
            self._table.show_cards(view.round, view.candidates, len(cards) - NEW_CARDS)
            self._go.description, self._go.disabled = "Next card", False
            kit.show(self._skip)
            for stand, trait in cards[-NEW_CARDS:]:
                self._say(f"{view.candidates[stand].name}: {DECK_TITLES[trait.deck].lower()}", trait.text)
                await self._table.hold_up(self.pace, stand, trait)
                await self._time_to_read(1 + len(trait.text) * READING_SECONDS_A_LETTER)
                await self._table.lay_down(self.pace, stand, trait)
            kit.show(self._skip, False)
        self._table.show_cards(view.round, view.candidates)

    async def _time_to_read(self, seconds: float) -> None:
        self._reading = True
        async for _ in frames(lambda: seconds * self.pace.factor * self._reading):
            pass
        self._reading = False

    def _show_choosing(self, view: HeartthrobView) -> None:
        game, name = self.game, self._next_to_choose
        if self._sheet.owner is None and name and self._alone:
            self._sheet.open(game, name)
        owner, question = self._sheet.owner, game.words.questions[view.round - 1]
        if owner:
            self._say(f"{owner}’s secret sheet", f"{question} Then guess each other player’s pick.", owner)
        elif name:
            self._say(
                f"Pass the screen to {name}",
                f"Round {view.round} of {ROUNDS}. Everyone else, look away!",
                name,
            )
            self._go.description = f"I’m {name}: show my sheet"
        else:
            self._say(question, f"Waiting for {listed(game.people_to_choose)}.")
        kit.show(self._go, name and not owner)
        kit.show(self._hide, owner and not (self._alone and name))
        self._standings.value = markup.standings(game, view)
        kit.show(self._standings, not owner or len(game.seats) < markup.SEPARATE_SHEETS)
        for player, button in zip(game.players, self._redo, strict=False):
            button.description = f"Redo {player}"
            kit.show(button, not owner and player in self._here and player not in view.waiting)

    async def _reveal(self, view: HeartthrobView, watched: bool) -> None:
        shown, players = view.rounds[-1], view.players
        picks = dict(shown.picks)
        self._go.disabled = True
        if watched:
            await self._table.drop_token(self.pace, picks)
        self._table.show_picks(view.round, view.candidates, picks)
        self._sheets.value = markup.scoresheets(self.game, view.rounds, fresh=watched)
        self._totals.value = markup.standings(self.game, view)
        if picks:
            self._say(*markup.latest_pick(shown), players[len(picks) - 1])
        else:
            self._say("Every sheet is in", "Gather round for the reveal.")
        if len(picks) < len(players):
            self._go.description = f"Reveal {players[len(picks)]}’s pick"
        else:
            self._go.description = "Next round" if view.round < ROUNDS else "And the winner is…"
            self.screen.announce(f"Points: {', '.join(f'{name} {n}' for name, n in view.scores.items())}.")

    def _show_end(self, view: HeartthrobView) -> None:
        totals = sorted(view.scores.items(), key=lambda each: -each[1])
        self._say(
            self.game.result(), f"Totals: {', '.join(f'{name} {n}' for name, n in totals)}.", view.winners[0]
        )
        self._slider.max = self._slider.value = ROUNDS * len(view.players)
        self._show_rounds(view)
        self._reasoning.value = markup.bots_reasoning(self.game)

    def _show_rounds(self, view: HeartthrobView) -> None:
        rounds = view.rounds
        self._totals.value = markup.standings(self.game, view)
        self._table.show_picks(rounds[-1].round, rounds[-1].candidates, rounds[-1].picks)
        self._sheets.value = markup.scoresheets(self.game, rounds)

    def _replay(self, picks: int) -> None:
        if self.game.phase != "over" or self._director.running:
            return
        view = self.game.view()
        before, latest = divmod(picks - 1, len(view.players))
        names, whole = view.players[: latest + 1], view.rounds[before]
        part = replace(
            whole,
            picks={name: whole.picks[name] for name in names},
            guesses={
                name: {o: g for o, g in each.items() if o in names} for name, each in whole.guesses.items()
            },
        )
        then = replace(
            view, history=(*view.rounds[:before], part), winners=view.winners * (picks == self._slider.max)
        )
        self._show_rounds(then)
        self.screen.announce(". ".join(markup.latest_pick(part)))
        self._extras.start(partial(self._draw_charts, then.rounds))

    async def _draw_charts(self, rounds: Sequence[RevealedRound]) -> None:
        rounds = [each for each in rounds if each.picks]
        if rounds == self._charted:
            return
        parts = []
        for draw, table, alt in (
            (charts.points_chart, charts.points_table, "Each player’s points by round"),
            (charts.readings_chart, charts.readings_table, "Who read whom best"),
        ):
            await pause(0.05)
            if rounds:
                figure = draw(self.game, figures.axes(None, 4.8, 2 + 0.22 * len(self.game.seats)), rounds)
                parts.append(tag("div", kit.chart(figure, alt, table(self.game, rounds))))
        self._charted, self._charts.value = rounds, tag("div", *parts, css="dg-review")


PANEL = HeartthrobPanel
