"""Each phone takes the test."""

import secrets

from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask
from dreamgames.course.mind_readers.experiment import GUESSES, NOTICE, STAR, TESTS
from dreamgames.games.heartthrob.phone_guesses import Guess, Guesses
from dreamgames.rooms.asks import Ask


def _read_minds(task: PhoneTask) -> Ask:
    def guessed(phone: str, guess: Guess) -> str:
        work, pick = task.work(phone), secrets.randbelow(len(guess.candidates))
        rights = work.kept.setdefault("rights", [])
        rights.append(int(pick == guess.choice))
        words = (
            f"{'Right!' if rights[-1] else 'Not this time.'} The judge picked {guess.candidates[pick].name}."
        )
        if len(rights) % GUESSES:
            return words
        score = sum(rights[-GUESSES:])
        work.trials.append((score,))
        prize = "You are a mind reader!" if score >= STAR else "No prize this time."
        return f"{words} You scored {score} out of {GUESSES} in that test. {prize}"

    question = f"Who did the judge pick? You take {TESTS} tests of {GUESSES} guesses."
    return Guesses(question, GUESSES * TESTS, guessed)


STAGES = (PhoneStage(_read_minds, notice=NOTICE),)
