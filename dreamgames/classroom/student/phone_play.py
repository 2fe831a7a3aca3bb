"""A lesson's play on phones: what a lesson's own `phones.py` is given, and the usual ways to play."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons import spins
from dreamgames.classroom.lessons.model import Lesson, Trial
from dreamgames.classroom.pooling import Pool
from dreamgames.classroom.records.work import Work
from dreamgames.engine.spinners import Spin
from dreamgames.games.dream_date.phone_spins import Spins
from dreamgames.games.dream_date.quick_games import QuickGames
from dreamgames.games.heartthrob.phone_guesses import Guess, Guesses
from dreamgames.rooms.asks import Ask
from dreamgames.tabletop.dream_date import DreamDate

_MOST_TRIALS = 40
_GAMES = 2


class PhoneTask(NamedTuple):
    """What an ask is made from. `work(phone)` is that phone's work, to add its trials to."""

    lesson: Lesson
    work: Callable[[str], Work]


class PhoneStage(NamedTuple):
    """A button on the teacher's screen. The class's file stores `id`.

    The last stage's `notice` is what to talk about once it is done. One that `has_chart` draws the
    student's results itself.
    """

    ask: Callable[[PhoneTask], Ask]
    id: str = "play"
    label: str = "Play"
    notice: str = ""
    has_chart: bool = False


def play_stages(lesson: Lesson) -> tuple[PhoneStage, ...]:
    usual: tuple[PhoneStage, ...] = (PhoneStage(ask_spins if lesson.experiment.from_spins else _ask_trials),)
    return lessons.part(lesson.number, "phones", "STAGES", usual)


def random_trial(lesson: Lesson) -> Trial:
    return tuple(lesson.experiment.simulate(1, secrets.randbits(31))[0].tolist())


def _ask_trials(task: PhoneTask) -> Ask:
    experiment = task.lesson.experiment

    def pressed(phone: str, _: Guess) -> str:
        trial = random_trial(task.lesson)
        task.work(phone).trials.append(trial)
        return experiment.describe(trial)

    count = min(_MOST_TRIALS, task.lesson.activity.goal)
    words = f"Every {experiment.trial} joins the class’s chart."
    return Guesses(words, count, pressed, labels=(f"One {experiment.trial}",))


def ask_spins(task: PhoneTask) -> Ask:
    convert = task.lesson.experiment.from_spins
    assert convert is not None

    def spun(phone: str, spin: Spin) -> None:
        work = task.work(phone)
        faces = work.kept.setdefault("faces", [])
        faces += spins.row_of(spin)
        # A spin's row can depend on those before it, as a drought does.
        so_far = [spins.spin_of(row) for row in zip(faces[::2], faces[1::2], strict=True)]
        work.trials.append(convert(so_far)[-1])

    count = min(_MOST_TRIALS, task.lesson.activity.goal)
    return Spins("Every spin joins the class’s chart.", task.lesson.rules, count, spun)


def ask_games(task: PhoneTask, rivals: int, row_of: Callable[[DreamDate], Trial] | None = None) -> Ask:
    """Whole games against Greedy bots. With no `row_of`, each counts as a pooled game does."""
    lesson = task.lesson

    def played(phone: str, game: DreamDate) -> None:
        if row_of:
            task.work(phone).trials.append(row_of(game))
        elif lesson.experiment.from_pool:
            pool = Pool(lesson.rules)
            pool.add_game(game)
            task.work(phone).trials.extend(lesson.experiment.from_pool(pool))

    bots = ("greedy",) * rivals
    return QuickGames("Play until midnight.", lesson.rules, played, bots=bots, count=_GAMES)
