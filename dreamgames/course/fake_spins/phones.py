"""Each phone forges a list of spins, and then spins for real."""

from dreamgames.classroom.phone_play import PhoneStage, PhoneTask, ask_spins
from dreamgames.course.fake_spins.experiment import SPINS, rows_of


def _forge(task: PhoneTask) -> None:
    def answered(phone: str, taps: list[int]) -> None:
        task.work(phone).trials.extend(rows_of([tap == 1 for tap in taps], faked=True))

    words = f"Make up {SPINS} spins of one spinner, as convincingly as you can."
    task.room.ask_sequence(task.key, words, ("Number", "Clock"), SPINS, answered)


STAGES = (PhoneStage(_forge, "forge", "Forge"), PhoneStage(ask_spins))
