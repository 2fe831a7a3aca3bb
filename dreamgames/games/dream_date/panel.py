"""Dream Date's panel: the board, the controls and the cards, kept in step with a game."""

from collections.abc import Mapping

from dreamgames.engine.dream_date import SpinAction, State, Step
from dreamgames.engine.dream_date_view import Option, view_of
from dreamgames.engine.spinners import Face
from dreamgames.errors import IllegalActionError, StrategyError
from dreamgames.games.dream_date import acting, markup, together
from dreamgames.games.dream_date.board import Board
from dreamgames.games.dream_date.coach import Coach
from dreamgames.games.dream_date.controls import Controls
from dreamgames.games.dream_date.ending import Ending
from dreamgames.games.dream_date.live_score import LiveScore
from dreamgames.games.dream_date.streak import Streak
from dreamgames.games.dream_date.ways import in_order, move_words, outcome
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import sentences
from dreamgames.widgets import kit
from dreamgames.widgets.game_panel import GamePanel
from dreamgames.widgets.game_settings import GameSettings
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import pause

# With more actions than this waiting, as when a cell plays a whole game, the board jumps to the end.
BACKLOG = 6
BOT_STEPS_AT_ONCE = 400


class DreamDatePanel(GamePanel[DreamDate]):
    """`shown` counts the game's actions that the screen has acted out."""

    def __init__(self, screen: Screen, settings: GameSettings | None = None) -> None:
        super().__init__(screen, settings)
        settings = self.settings
        self.shown = 0
        self._last_shown: Step | None = None
        self._acting = False
        # The step after which a bot's strategy failed, so that a person chooses for it.
        self._bot_stuck: Step | None = None
        self._replayed: int | None = None
        self._board = Board(screen)
        self._board.surface.on_press(self._press_board)
        self._controls = Controls(screen, settings, self._spin, self._move, self.turn_extras)
        self._streak, self.meter = Streak(screen), together.Meter(screen, self._tell_shown)
        self._ending = Ending(
            screen,
            settings,
            self.pace,
            self.after,
            self.new_pictures,
            self._streak,
            self._replay,
            self._take_back,
        )
        self._coach, self._score = Coach(), LiveScore(screen)
        screen.on_resize(self._redraw_chart)
        self._undo = screen.button("Undo", self._take_back, "small", key="u")
        self._skip = screen.button("Skip bots", self._skip_bots, "small", key="f")
        coach = settings.switch("coach", "Coach", key="c")
        numbers = settings.switch("statistics", "Statistics", key="t")
        self._real = settings.switch("real_spinners", "We spin real spinners")
        more, options = self._options_menu(self._real)
        settings.watch(self._show_again, "coach", "real_spinners", "statistics")
        self._turn = kit.column(
            self._controls.widget, kit.row(self._undo, self._skip, coach, numbers, more, css="tools"), options
        )
        self._hands, self._log = kit.markup(css="hands"), kit.markup(css="log")
        self._piles, self._words = kit.markup(), kit.markup()
        scores = (self.meter.widget, self._hands, self._score.beside, self._log)
        side = kit.column(self._ending.slider, self._turn, self._coach.widget, *scores, css="side")
        stage = kit.column(self._board.surface.canvas, css="stage")
        self._table = kit.column(stage, side, self._piles, css="tabletop")
        fold = kit.column(self._ending.widget, self._table, css="fold")
        self.widget = kit.column(fold, self._score.below, self._words, css="game dream-date")

    def guess_settings(self, game: DreamDate) -> None:
        spins = [step.action for step in game.steps if isinstance(step.action, SpinAction)]
        if game.phase != "over" and spins and spins[-1].real:
            self.settings.real_spinners = True

    def _reset(self) -> None:
        self._board.open(self.game)
        self._controls.open(self.game)
        self._score.clear()
        self.meter.clear()
        kit.show(self._real, not self.game.day)
        self._rest_at(len(self.game.steps))

    def _game_changed(self) -> None:
        # At once, as the tab may close before the last move has been acted out.
        self._streak.keep(self.game)
        super()._game_changed()

    @property
    def _state(self) -> State:
        return self.game.state_after(self.shown)

    @property
    def _undone(self) -> bool:
        steps = self.game.steps
        return self.shown > 0 and (self.shown > len(steps) or steps[self.shown - 1] != self._last_shown)

    @property
    def _bots_turn(self) -> bool:
        if self._controls.real_spinners and self.game.phase != "move":
            # People spin for the bots too, which also leaves time to undo a mistyped spin.
            return False
        return self.game.bot_to_play and not (self.game.steps and self.game.steps[-1] is self._bot_stuck)

    @property
    def _ready(self) -> bool:
        """The screen has caught up, and it is the turn of a person in front of it."""
        game = self.game
        here = game.phase != "over" and not self._bots_turn and game.turn not in self.remote()
        return here and self.shown == len(game.steps) and not self._undone

    def _options(self, state: State) -> tuple[Option, ...]:
        return view_of(state, self.game.players, state.turn).options

    def _spin(self, faces: tuple[Face, ...]) -> None:
        if self._ready and self.game.phase != "move":
            self._controls.lock()
            try:
                self.game.spin(*faces)
            except IllegalActionError:
                self._show_controls()
                raise
            self._controls.clear_faces()

    def _move(self, option: Option) -> None:
        if self._ready and self.game.phase == "move":
            self._controls.lock()
            self.game.move(option)

    def _press_board(self, x: float, y: float) -> None:
        if option := self._board.option_at(x, y):
            self._move(option)

    def _take_back(self) -> None:
        if self.game.can_take_back:
            self._director.cancel()
            self.game.take_back()

    def _skip_bots(self) -> None:
        self.pace.skipping = self._director.running

    def _show_again(self) -> None:
        if self.is_open and not self._director.running:
            self._rest_at(self.shown)
            self.refresh()

    async def _direct(self) -> None:
        game = self.game
        while True:
            if self._undone or self._acting:
                self._rest_at(len(game.steps))
                self.screen.announce(f"Taken back. {game.summary()}")
            elif self.shown < len(game.steps):
                await self._act_out_next()
            elif self._bots_turn:
                await self._let_bot_play()
            else:
                break
        self.pace.skipping = False
        self._show_controls()
        if self._ready:
            self.screen.announce(self._what_to_do())
        self._extras.start(self._draw_extras)

    async def _act_out_next(self) -> None:
        waiting = self.game.steps[self.shown :]
        self._controls.lock()
        self._coach.clear()
        if len(waiting) <= BACKLOG:
            waiting = waiting[:1]
            if self.pace.factor:
                self._show_tools()
                self._acting = True
                await acting.act_out(self._board, self.pace, waiting[0])
        if self.game.steps[self.shown : self.shown + len(waiting)] == waiting:
            self.screen.announce(
                " ".join(line for step in waiting[-12:] for line in sentences(self.game, step))
            )
            self._rest_at(self.shown + len(waiting))
        else:
            self._rest_at(len(self.game.steps))

    async def _let_bot_play(self) -> None:
        game, shown = self.game, self.shown
        self._show_tools()
        if self.pace.factor and game.phase == "spin":
            await pause(0.03)
            self._draw_chart(shown)
        # A person who has just moved gets a moment to take it back.
        await self.pace.wait(1.1 if game.can_take_back else 0.55)
        await pause(0)
        try:
            for _ in range(1 if self.pace.factor else BOT_STEPS_AT_ONCE):
                if self._bots_turn and len(game.steps) >= shown:
                    game.bot_step()
        except StrategyError as problem:
            self._bot_stuck = game.steps[-1]
            self.screen.notify(f"{problem} Choose this move for {game.turn}, and play goes on.")

    def _rest_at(self, steps: int) -> None:
        self.shown, self._last_shown = steps, self.game.steps[steps - 1] if steps else None
        self._acting, over = False, self._state.phase == "over"
        self._draw_table(steps)
        self._coach.clear()
        self._show_controls()
        kit.show(self._turn, not over)
        if over:
            self._ending.open(self.game)
            self.screen.scroll_into_view()
        else:
            self._ending.close()
            self._replayed = None
            kit.show(self._table)
            kit.set_class(self.widget, "replaying", False)
        self._tell_shown(finished=over)

    def _draw_table(self, steps: int) -> None:
        state = self.game.state_after(steps)
        self._board.set_scene(
            state, acting.callout(state.spin, state.rules) if state.phase == "move" and state.spin else ""
        )
        self._board.scene.options = self._options(state)
        self._board.repaint()
        self._draw_hands(state, {})
        self._piles.value = "" if state.rules.together else markup.piles(self.game, state)
        if state.rules.together:
            self.meter.follow(self.game, state)
        self._log.value = markup.log(self.game, steps)
        self._words.value = markup.board_in_words(self.game, state)

    def _draw_hands(self, state: State, notes: Mapping[str, str]) -> None:
        if state.rules.together:
            self._hands.value = together.shared_hand(self.game, state)
        else:
            tight = self.settings.coach or self.screen.large or state.rules.picks
            room = (5 if tight else 8) + (0 if self._charted else 5)
            self._hands.value = markup.hands(self.game, state, notes, room)

    @property
    def _charted(self) -> bool:
        return self._replayed is not None if self._state.phase == "over" else self.settings.statistics

    def _show_controls(self) -> None:
        state = self._state
        remote = self.game.players[state.turn] in self.remote()
        self._controls.show(self.game, state, self._options(state), ready=self._ready, remote=remote)
        self._show_tools()

    def _show_tools(self) -> None:
        game = self.game
        actor = game.players[game.state_after(max(0, len(game.steps) - 1)).turn]
        self._undo.disabled = not game.can_take_back or actor in self.remote()
        self._skip.disabled = self._ready
        kit.show(self._skip, any(seat.is_bot for seat in game.seats))

    def _what_to_do(self) -> str:
        game, options = self.game, self._options(self._state)
        if game.rules.picks:
            # They are chosen by number, so they are read out in the order of their keys.
            options = in_order(options)
        ways = [f"{move_words(game, way)}: {outcome(game, way)}" for way in options]
        return f"{self.game.turn}, choose. {'; '.join(ways)}" if ways else f"{self.game.turn} to spin."

    def _replay(self, steps: int | None) -> None:
        kit.show(self._table, steps is not None)
        kit.set_class(self.widget, "replaying", steps is not None)
        self._replayed = steps
        if steps is not None:
            self._draw_table(steps)
            self.screen.announce(
                " ".join(sentences(self.game, self.game.steps[steps - 1])) if steps else "The start."
            )
        self._redraw_chart()

    def _redraw_chart(self) -> None:
        async def chart() -> None:
            await pause(0.1)
            self._draw_chart(self.shown if self._replayed is None else self._replayed)

        if self.is_open and self._state.phase == "over":
            self._extras.start(chart)
        else:
            self.refresh()

    async def _draw_extras(self) -> None:
        """The slow parts, once the move has shown."""
        await pause(0.02)
        if self.settings.coach and self.game.phase in ("spin", "move"):
            await self._coach.warm_up(self.game)
            advice = self._coach.advise(self.game)
            self._board.scene.heat = advice.heat
            self._board.repaint()
            self._controls.ways.annotate(advice.ways)
            self._draw_hands(self._state, advice.wins)
            self.screen.announce(advice.spoken)
            await pause(0.02)
        self._draw_chart(self.shown)

    def _draw_chart(self, steps: int) -> None:
        if self._charted:
            self._score.draw(self.game, steps, tight=self.settings.coach or self.game.rules.is_variant)
        else:
            self._score.clear()


PANEL = DreamDatePanel
