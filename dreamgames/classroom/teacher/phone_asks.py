"""What each lesson asks of phones, and how a phone's answers become a student's work."""

import random
from collections.abc import Callable
from functools import partial
from string import ascii_uppercase as LETTERS

from dreamgames.classroom.lessons import fake_spins, mind_readers, spins
from dreamgames.classroom.marking import mark
from dreamgames.classroom.markup import plain
from dreamgames.classroom.model import LessonError, Question
from dreamgames.classroom.pooling import Pool
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.classroom.work import Answer, Work, read_prediction
from dreamgames.engine.spinners import Spin
from dreamgames.rooms.lesson_room import Guess, LessonRoom
from dreamgames.table.dream_date import DreamDate

_MOST_SPINS = 40
_BOTS = {5: 3, 8: 3, 9: 1}
_GAMES = 2


class PhoneAsks:
    """`stages` has a label, and what to call, for each thing that phones can be asked in the open lesson."""

    def __init__(self, teacher: TeacherSession, room: LessonRoom) -> None:
        self._teacher, self._room, self._lesson = teacher, room, teacher.lesson
        self._luck = random.SystemRandom()
        plays: dict[int, Callable[[str], None]] = {
            **dict.fromkeys(_BOTS, self._games),
            6: self._read_minds,
            7: self._inspect_bots,
        }
        number = self._lesson.number
        self.stages: dict[str, tuple[str, Callable[[str], None]]] = {
            "wait": ("Wait", self._wait),
            "hunch": ("Hunch", self._hunch),
            "predict": ("Prediction", self._predict),
            **({"forge": ("Forge", self._forge)} if number == 2 else {}),
            "play": ("Play", plays.get(number, self._spin)),
            **{
                each.id: ("Exit" if each.id == "exit" else f"Q{each.id}", partial(self._question, each))
                for each in self._lesson.all_questions
            },
        }

    def ask(self, stage: str) -> None:
        record, session = self._teacher.record, self._teacher.session
        self.stages[stage][1](f"{record.id}:{self._lesson.number}:{session.round}:{stage}")

    def _work(self, phone: str) -> Work:
        """The phone's work, about to change."""
        with self._teacher.store.changing(save=False) as record:
            phones = record.session(self._lesson.number).phones
            if phone not in phones:
                phones[phone] = Work.begin(self._lesson, f"Phone {len(phones) + 1}")
            return phones[phone]

    def _wait(self, _key: str) -> None:
        self._room.say(self._lesson.title, "Watch the big screen. Your next task will appear here.")

    def _hunch(self, key: str) -> None:
        def answered(phone: str, index: int) -> None:
            self._work(phone).hunch = index

        prediction = self._lesson.prediction
        self._room.ask_choice(key, plain(prediction.hunch), prediction.options, answered)

    def _predict(self, key: str) -> None:
        def check(phone: str, typed: str) -> tuple[bool, str]:
            try:
                read_prediction(self._lesson, typed)
            except LessonError as problem:
                return False, str(problem)
            self._work(phone).prediction = typed
            return True, "Locked in. Watch the big screen."

        self._room.ask_text(key, plain(self._lesson.prediction.prompt), check)

    def _forge(self, key: str) -> None:
        def answered(phone: str, taps: list[int]) -> None:
            self._work(phone).trials += fake_spins.rows_of([tap == 1 for tap in taps], True)

        words = f"Make up {fake_spins.SPINS} spins of one spinner, as convincingly as you can."
        self._room.ask_sequence(key, words, ("Number", "Clock"), fake_spins.SPINS, answered)

    def _spin(self, key: str) -> None:
        convert = self._lesson.experiment.from_spins
        assert convert is not None

        def spun(phone: str, spin: Spin) -> None:
            work = self._work(phone)
            faces = work.kept.setdefault("faces", [])
            faces += spins.row_of(spin)
            # A spin's row can depend on those before it, as a drought does.
            work.trials.append(
                convert([spins.spin_of(row) for row in zip(faces[::2], faces[1::2], strict=True)])[-1]
            )

        count = min(_MOST_SPINS, self._lesson.activity.goal)
        self._room.ask_spins(key, "Every spin joins the class’s chart.", self._lesson.rules, count, spun)

    def _games(self, key: str) -> None:
        lesson = self._lesson

        def played(phone: str, game: DreamDate) -> None:
            if lesson.experiment.from_pool:
                pool = Pool(lesson.rules)
                pool.add_game(game)
                self._work(phone).trials += lesson.experiment.from_pool(pool)
            else:
                own, other = (
                    game.scores[name] for name in sorted(game.players, key=lambda name: name != "You")
                )
                self._work(phone).trials.append(
                    (own, other, 2 // len(game.winners) * ("You" in game.winners))
                )

        bots = ("greedy",) * _BOTS[lesson.number]
        self._room.ask_games(key, "Play until midnight.", lesson.rules, played, bots=bots, count=_GAMES)

    def _read_minds(self, key: str) -> None:
        length = mind_readers.GUESSES

        def guessed(phone: str, guess: Guess) -> str:
            work, pick = self._work(phone), self._luck.randrange(len(guess.candidates))
            rights = work.kept.setdefault("rights", [])
            rights.append(int(pick == guess.choice))
            words = f"{'Right!' if rights[-1] else 'No.'} The judge picked {guess.candidates[pick].name}."
            if len(rights) % length:
                return words
            work.trials.append((sum(rights[-length:]),))
            return f"{words} You scored {work.trials[-1][0]} out of {length} in that test."

        rounds = length * self._lesson.activity.goal
        self._room.ask_guesses(key, f"Whom did the judge pick? A test is {length} guesses.", rounds, guessed)

    def _inspect_bots(self, key: str) -> None:
        def guessed(phone: str, guess: Guess) -> str:
            loyal, repeated, again = self._lesson.experiment.simulate(1, self._luck.getrandbits(31))[
                0
            ].tolist()
            self._work(phone).trials.append((loyal, repeated, again))
            return (
                f"{'Right!' if guess.choice != repeated else 'No.'} "
                f"It {'repeated' if repeated else 'switched'}. "
                f"Its panel comes off: it was {'loyal' if loyal else 'random'}."
            )

        words = "A new bot makes one pick, then another. Will it repeat or switch?"
        self._room.ask_guesses(key, words, self._lesson.activity.goal, guessed, labels=("Repeat", "Switch"))

    def _question(self, question: Question, key: str) -> None:
        def check(phone: str, typed: str) -> tuple[bool, str]:
            verdict = mark(question, typed)
            if verdict.status == "unread":
                return False, verdict.message
            answer = self._work(phone).answers.setdefault(question.id, Answer())
            typed = typed.strip()[:1] if question.options else typed
            answer.first, answer.latest, answer.tries = answer.first or typed, typed, answer.tries + 1
            if self._lesson.number in self._teacher.record.held:
                return True, "Saved. Your teacher will go through the answers."
            return verdict.status == "right", plain(verdict.message).replace(", or take a hint", "")

        options = "".join(
            f" ({letter}) {option}" for letter, option in zip(LETTERS, question.options, strict=False)
        )
        self._room.ask_text(
            key, plain(question.prompt + options) + " Type the letter." * bool(options), check
        )
