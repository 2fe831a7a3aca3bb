"""Each phone calls what one bot after another will do."""

from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask, random_trial
from dreamgames.course.loyal_bot.experiment import CASES
from dreamgames.games.heartthrob.phone_guesses import Guess, Guesses
from dreamgames.rooms.asks import Ask

_CALLS = ("Repeat", "Switch")


def _inspect_bots(task: PhoneTask) -> Ask:
    def guessed(phone: str, guess: Guess) -> str:
        bot = random_trial(task.lesson)
        task.work(phone).trials.append(bot)
        loyal, repeated, _ = bot
        is_right = _CALLS[guess.choice] == ("Repeat" if repeated else "Switch")
        return (
            f"{'Right!' if is_right else 'No.'} It {'repeated' if repeated else 'switched'}. "
            f"You open the bot: it is {'loyal' if loyal else 'random'}."
        )

    words = "A new bot makes one pick, then another. Will it repeat or switch?"
    return Guesses(words, CASES, guessed, labels=_CALLS)


STAGES = (PhoneStage(_inspect_bots),)
