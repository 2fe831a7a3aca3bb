"""Heartthrob's panel: the deal, the hand-over, the sheets and the reveal, kept in step with a game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

import ipywidgets

from dreamgames.content.heartthrob_table import stand_at
from dreamgames.content.themes import DECK_TITLES
from dreamgames.engine.heartthrob import MAX_PLAYERS, ROUNDS
from dreamgames.engine.heartthrob_view import HeartthrobView, RevealedRound
from dreamgames.games.heartthrob import markup, story
from dreamgames.games.heartthrob.ending import HeartthrobEnding
from dreamgames.games.heartthrob.live_charts import LiveCharts
from dreamgames.games.heartthrob.reveal import Reveal
from dreamgames.games.heartthrob.sheet import SheetForm
from dreamgames.games.heartthrob.table import Deal, TableCanvas, dealing_order
from dreamgames.tabletop.heartthrob import Heartthrob
from dreamgames.widgets import kit
from dreamgames.widgets.game_panel import GamePanel, prompt
from dreamgames.widgets.game_settings import GameSettings
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import frames, pause
from dreamgames.wording import listed, sentence, shortened

NEW_CARDS = 6
READING_SECONDS_A_LETTER = 0.055


def _moment(view: HeartthrobView) -> tuple[int, int, str, int]:
    return view.game, view.round, view.phase, len(view.rounds[-1].picks) if view.phase == "reveal" else 0


def _after_picks(view: HeartthrobView, picks: int) -> HeartthrobView:
    """A finished game as it stood when so many picks had been revealed."""
    before, latest = divmod(picks - 1, len(view.players))
    names, whole = view.players[: latest + 1], view.rounds[before]
    part = replace(
        whole,
        picks={name: whole.picks[name] for name in names},
        guesses={name: {o: g for o, g in each.items() if o in names} for name, each in whole.guesses.items()},
    )
    return replace(view, history=(*view.rounds[:before], part), winners=())


class HeartthrobPanel(GamePanel[Heartthrob]):
    """It draws from the onlooker's view, so it cannot show a sheet before its reveal."""

    def __init__(self, screen: Screen, settings: GameSettings | None = None) -> None:
        super().__init__(screen, settings)
        self._shown: tuple[int, int, str, int] | None = None
        # What the charts may show, which is behind the game while a pick is being revealed.
        self._scored: Sequence[RevealedRound] = ()
        self._reading = self._revealing = False
        self._table = table = TableCanvas(screen)
        self._deal, self._reveal, self._ending = Deal(table), Reveal(table), HeartthrobEnding(table)
        self._charts = LiveCharts(screen)
        self._hide = screen.button("Hide my sheet", self._hide_sheet, "small hidden", key="escape")
        self._sheet = SheetForm(screen, self._hand_in, self._hide)
        table.surface.on_press(lambda x, _: self._sheet.mark_current(stand_at(x)))
        kit.styled(table.surface.canvas, "tapped")
        self._prompt, self._standings, self._sheets = kit.markup(), kit.markup(), kit.markup()
        self._words, self._afterword = kit.markup(css="table-in-words"), kit.markup()
        self._go = screen.button("", self._go_on, "primary next go", key="n")
        self._skip = screen.button("Deal the rest", self._deal_the_rest, "small", key="f")
        self._redo = [
            screen.button("", partial(self._redo_sheet, seat), "small hidden") for seat in range(MAX_PLAYERS)
        ]
        self._redoing = kit.row(*self._redo, css="tools hidden")
        self._change = screen.switch("Change a sheet", partial(kit.show, self._redoing), "hidden")
        self._luck = kit.markup()
        self._slider = ipywidgets.IntSlider(description="Replay, pick by pick", min=1, readout=False)
        screen.observe(kit.field(self._slider, "hidden"), self._replay)
        more, options = self._options_menu()
        statistics = self.settings.switch("statistics", "Statistics", key="t")
        tools = kit.column(kit.row(self._change, statistics, more, css="tools"), self._redoing, options)
        buttons = kit.row(self._go, self._skip, css="going-on")
        lead = kit.column(self._prompt, self.turn_extras, buttons, self.after, css="lead")
        scores = (self._slider, self._sheets, self._standings, self._charts.points.widget)
        side = kit.column(lead, self._sheet.widget, *scores, self._ending.keepsake, tools, css="side")
        told = self._words, self.new_pictures, self._ending.story
        self._main = kit.row(kit.column(table.surface.canvas, *told, css="stage"), side, css="main")
        fold = kit.column(self._main, css="fold")
        self._statistics = kit.row(self._luck, self._charts.readings.widget, css="statistics hidden")
        below = self._statistics, self._afterword, self._sheet.keys
        self.widget = kit.column(fold, *below, css="game heartthrob")
        self.settings.watch(self._show_statistics, "statistics")
        screen.on_resize(self._fit)

    def _reset(self) -> None:
        self._table.open(self.game)
        self._sheet.close()
        self._charts.clear()
        self._shown, self._scored, self._reading, self._revealing = None, (), False, False
        self._fit()
        # The first frame may be a while coming, and until then no button has its job.
        self._lay_out(self.game.view())
        kit.show(self._go, False)

    def _show_statistics(self) -> None:
        if self.is_open and not self._director.running:
            self._chart(self._scored, just_asked=self.settings.statistics)

    def _fit(self) -> None:
        kit.set_class(self._main, "small-table", self._table.small)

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
        elif self._revealing:
            self.pace.skipping = True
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
        self._offer_changes(False)
        self._sheet.open(self.game, name)
        self._show_choosing(self.game.view())

    def _offer_changes(self, offered: bool) -> None:
        kit.show(self._change, offered)
        self._change.on = self._change.on and offered
        kit.show(self._redoing, self._change.on)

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
        self._chart(view.rounds)

    async def _act_out(self, view: HeartthrobView) -> None:
        before, now = self._shown, _moment(view)
        self._sheet.close()
        self._lay_out(view)
        if view.phase == "choose":
            await self._act_deal(view, watched=before is not None and view.round > 1)
        elif view.phase == "reveal":
            await self._act_reveal(view, watched=before == (*now[:3], now[3] - 1))
        else:
            self._act_end(view)
        self._shown = now
        # A cell may have revealed another pick meanwhile, which the phones must not hear of yet.
        if view.phase != "reveal" or _moment(self.game.view()) == now:
            self._tell_shown(finished=view.phase == "over")

    def _lay_out(self, view: HeartthrobView) -> None:
        choosing, over = view.phase == "choose", view.phase == "over"
        for widget, visible in (
            *((each, choosing) for each in (self._standings, self._words)),
            *((each, over) for each in (self.after, self._slider)),
            *((each, False) for each in (self._skip, self._hide)),
            (self._go, not over),
            (self._sheets, view.phase == "reveal"),
        ):
            kit.show(widget, visible)
        self._ending.clear()
        self._offer_changes(False)
        self._afterword.value = self._luck.value = ""
        if choosing:
            self._standings.value = markup.standings(self.game, view)

    def _say(self, title: str, advice: str, name: str | None = None) -> None:
        words = prompt(title, advice, self.game.seats[self.game.seat_of(name)] if name else None)
        if words != self._prompt.value:
            self._prompt.value = words
            self.screen.announce(f"{sentence(title)} {advice}")

    def _short(self, name: str) -> str:
        return shortened(self.game.players)[name]

    async def _act_deal(self, view: HeartthrobView, watched: bool) -> None:
        cards = dealing_order(view.candidates)
        self.screen.announce(f"Round {view.round}. {self.game.words.questions[view.round - 1]}")
        if view.round == 1:
            self.screen.announce(" ".join(f"{c.name}, with {c.description}." for c in view.candidates))
        if watched:
            self._deal.show(view.round, view.candidates, len(cards) - NEW_CARDS)
            self._go.description, self._go.disabled = "Next card", False
            kit.show(self._skip)
            self._chart(view.rounds)
            for place, (stand, trait) in list(enumerate(cards))[-NEW_CARDS:]:
                self._say(f"{view.candidates[stand].name}: {DECK_TITLES[trait.deck].lower()}", trait.text)
                if not self.pace.factor:
                    continue
                self._words.value = markup.table_in_words(view.candidates, [t for _, t in cards[place + 1 :]])
                await self._deal.hold_up(self.pace, stand, trait)
                await self._time_to_read(1 + len(trait.text) * READING_SECONDS_A_LETTER)
                await self._deal.lay_down(self.pace, stand, trait)
            kit.show(self._skip, False)
        self._words.value = markup.table_in_words(view.candidates)
        self._deal.show(view.round, view.candidates)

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
            title = f"{self._short(owner)}’s secret sheet"
            self._say(title, f"{question} Then guess each other player’s pick.", owner)
        elif name:
            advice = f"Round {view.round} of {ROUNDS}. Everyone else, look away!"
            self._say(f"Pass the screen to {self._short(name)}", advice, name)
            self._go.description = f"I’m {self._short(name)}: show my sheet"
        else:
            self._say(question, sentence(f"Waiting for {listed([*map(self._short, game.people_to_choose)])}"))
        kit.show(self._go, name and not owner)
        kit.show(self._hide, owner and not (self._alone and name))
        self._standings.value = markup.standings(game, view)
        kit.show(self._standings, not owner)
        handed_in = [each for each in self._here if each not in view.waiting]
        for player, button in zip_longest(game.players, self._redo):
            button.description = f"Redo {self._short(player)}" if player else ""
            kit.show(button, player in handed_in)
        self._offer_changes(bool(handed_in and not owner))

    async def _act_reveal(self, view: HeartthrobView, watched: bool) -> None:
        shown, players = view.rounds[-1], view.players
        revealed = len(shown.picks)
        if watched:
            self._let_skip(True)
            self._say(*markup.guesses_about_latest(shown), players[revealed - 1])
            # The last pick's chart may have been cut short by this click.
            self._chart(self._scored)
            self._reveal.show(view, from_the_start=True)
            await self._reveal.build_suspense(self.pace)
            await self._reveal.light_up(self.pace)
        else:
            self._reveal.show(view)
        if revealed:
            self._say(*markup.latest_pick(shown), players[revealed - 1])
        else:
            self._say("Every sheet is in", "Gather round for the reveal.")
        self._sheets.value = markup.scoresheets(
            self.game, view.rounds, watched and bool(self.pace.factor), self.screen.narrow
        )
        if watched:
            await self._reveal.award_points(self.pace)
        self._let_skip(False)
        if revealed < len(players):
            self._go.description = f"Reveal {self._short(players[revealed])}’s pick"
        else:
            self._go.description = "Next round" if view.round < ROUNDS else "And the winner is…"
            self._announce_points(view)

    def _let_skip(self, skips: bool) -> None:
        self._revealing = skips
        with self._go.hold_sync():
            self._go.description, self._go.disabled = "Skip", not skips
            kit.set_class(self._go, "key-f", skips)

    def _announce_points(self, view: HeartthrobView) -> None:
        self.screen.announce(f"Points: {', '.join(f'{name} {n}' for name, n in view.scores.items())}.")

    def _act_end(self, view: HeartthrobView) -> None:
        # One step past the last pick is the ending itself.
        self._slider.max = self._slider.value = ROUNDS * len(view.players) + 1
        self._show_end(view, from_the_start=True)
        self._announce_points(view)
        for finding in story.story(view):
            self.screen.announce(f"{sentence(finding.topic)} {sentence(finding.headline)} {finding.detail}")

    def _show_end(self, view: HeartthrobView, from_the_start: bool = False) -> None:
        winners, guesses = view.winners, ROUNDS * (len(view.players) - 1)
        advice = f"That’s out of {guesses} guesses."
        if 2 < len(winners) < len(view.players):
            advice = sentence(listed([*map(self._short, winners)]))
        self._say(story.verdict(view), advice, None if winners[1:] else winners[0])
        self._ending.show(view, from_the_start)

    def _replay(self, step: int) -> None:
        if self.game.phase != "over" or self._director.running:
            return
        view, at_the_end = self.game.view(), step == self._slider.max
        kit.show(self._sheets, not at_the_end)
        if at_the_end:
            self._show_end(view)
        else:
            view = _after_picks(view, step)
            self._ending.step_aside()
            self._reveal.show(view)
            self._sheets.value = markup.scoresheets(self.game, view.rounds, narrow=self.screen.narrow)
            self._say(*markup.latest_pick(view.rounds[-1]), list(view.rounds[-1].picks)[-1])
        self._chart(view.rounds)

    def _chart(self, rounds: Sequence[RevealedRound], just_asked: bool = False) -> None:
        """With whatever else is slow, and may be cut short by the next click."""
        game = self.game

        async def draw() -> None:
            await self._ending.celebrate(self.pace)
            asked = self.settings.statistics
            kit.show(self._statistics, asked)
            self._luck.value = markup.luck(game, game.view()) if asked else ""
            await self._charts.draw(game, rounds, asked)
            if just_asked:
                self.screen.scroll_into_view(self._statistics)
            if game.phase == "over" and not self._afterword.value:
                await pause(0.05)
                self._ending.offer_keepsake()
                self._afterword.value = markup.whole_sheets(game, game.view().rounds) + markup.bots_reasoning(
                    game
                )

        self._scored = rounds
        self._extras.start(draw)


PANEL = HeartthrobPanel
