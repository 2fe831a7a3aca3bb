"""Heartthrob's bots. Each is a pure function of its own view and its `secret`."""

from dreamgames.engine import chance
from dreamgames.engine.heartthrob_view import HeartthrobView
from dreamgames.lab.bots.heartthrob_beliefs import forecast
from dreamgames.lab.bots.heartthrob_reasons import explain, last_pick
from dreamgames.lab.bots.tastes import choose

__all__ = ["explain", "fill_sheet"]


def fill_sheet(view: HeartthrobView, secret: int) -> tuple[int, dict[str, int]]:
    """A bot's pick and guesses. Its taste and its luck come from `secret`, which is its alone."""
    last = last_pick(view, view.round)
    guesses = {}
    for seat, (name, odds) in enumerate(forecast(view).items()):
        if name != view.me:
            likeliest = [stand for stand, each in enumerate(odds) if each == max(odds)]
            toss = chance.draw(secret, f"guess:{view.game}:{view.round}", seat, len(likeliest))
            guesses[name] = likeliest[toss]
    return choose(secret, view.game, view.round, view.candidates, last).pick, guesses
