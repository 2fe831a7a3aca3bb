"""Each phone forges a list of spins, and then spins for real."""

from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask, ask_spins
from dreamgames.course.fake_spins.experiment import SPINS, rows_of
from dreamgames.rooms.asks import Ask, Taps


def _forge(task: PhoneTask) -> Ask:
    def answered(phone: str, taps: list[int]) -> None:
        task.work(phone).trials.extend(rows_of([tap == 1 for tap in taps], faked=True))

    words = f"Make up {SPINS} spins of one spinner. Try to make them look real."
    return Taps(words, ("Number", "Clock"), SPINS, answered)


STAGES = (PhoneStage(_forge, "forge", "Forge"), PhoneStage(ask_spins))
