"""Today's date in the lobby: how the streak stands, and the way into the day's game."""

from collections.abc import Callable

from dreamgames.app.lobby_choices import PERSON, LobbyChoices
from dreamgames.content.themes import THEMES
from dreamgames.games.dream_date.box import daily_name
from dreamgames.games.dream_date.streak import Streak
from dreamgames.render.html import tag
from dreamgames.tabletop.daily import daily
from dreamgames.tabletop.registry import AnyGame
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted


class DailyCard:
    def __init__(self, screen: Screen, open_game: Callable[[AnyGame], None]) -> None:
        self._streak, self._open_game = Streak(screen), open_game
        self._leaf, self._words = kit.markup(css="leaf"), kit.markup(css="grow")
        self._play = screen.button("", lambda: self._open(afresh=False), "primary")
        self._again = screen.button("Practise it", lambda: self._open(afresh=True), "small")
        self.widget = kit.row(self._leaf, self._play, self._words, self._again, css="daily grow")

    def dress(self, choices: LobbyChoices) -> None:
        self._choices = choices
        self._play.description = daily_name(THEMES[choices.theme])

    def look_up(self) -> None:
        today, tally = self._streak.today, self._streak.tally()
        played = self._streak.on(today)
        if played is None:
            words = "One game a day, on your own, with the same spins for everyone."
        elif played.won is None:
            words = "Your game is waiting where you left it."
        else:
            words = (
                "You won today’s! There is a new one tomorrow."
                if played.won
                else "You have played today’s. There is a new one tomorrow."
            )
        streak = tag("b", f"{counted(tally.in_a_row, 'day')} in a row. ") if tally.in_a_row else ""
        self._leaf.value = tag("small", f"{today:%b}") + tag("b", today.day)
        self._words.value = tag("p", streak, words)
        kit.show(self._again, played and played.won is not None)

    def _open(self, *, afresh: bool) -> None:
        """The first person in the list plays, from wherever the day's game had got to."""
        chairs, today = self._choices.chairs, self._streak.today
        chair = next((each for each in chairs if each.played_by == PERSON), chairs[0])
        game = daily(today, player=chair.seat, theme=self._choices.theme)
        if not afresh and (played := self._streak.on(today)):
            game.id = played.id
            game.play_lines(played.actions)
        self._open_game(game)
