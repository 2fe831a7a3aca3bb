"""The inspector's game, which the computer and the phones share."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from dreamgames.classroom.lessons.model import Trial
from dreamgames.course.fair_spinner.chi_square import SpinnerTest
from dreamgames.course.fair_spinner.experiment import Kind, row_of
from dreamgames.engine.spinners import CLOCK
from dreamgames.render.numbers import trimmed

SPINNERS_IN_BOX, LOADED_IN_BOX = 8, 3
# A call is a place in this list, so it is true for "Loaded".
CALLS = ("Fair", "Loaded")
NOTICE = "Did you call any fair spinner loaded? What made it look loaded?"


class Suspect(NamedTuple):
    """A spinner from the box. Its `favourite`, if it is loaded, and its `spins` are places in the faces."""

    favourite: int | None
    spins: list[int]
    row: Trial

    @property
    def loaded(self) -> bool:
        return self.favourite is not None

    @property
    def counts(self) -> Trial:
        return self.row[1:]


def box_of_spinners(test: SpinnerTest, seed: int | str) -> list[Suspect]:
    luck, faces, box = random.Random(seed), range(len(test.faces)), []
    loaded = luck.sample(range(SPINNERS_IN_BOX), LOADED_IN_BOX)
    for place in range(SPINNERS_IN_BOX):
        favourite = luck.choice(faces) if place in loaded else None
        probabilities = test.fair if favourite is None else test.loaded(favourite)
        spins = luck.choices(faces, [float(each) for each in probabilities], k=test.spins)
        kind = Kind.FAIR if favourite is None else Kind.LOADED
        box.append(Suspect(favourite, spins, row_of(test, kind, spins)))
    return box


def revealed(test: SpinnerTest, suspect: Suspect, call: int) -> str:
    truth = "It was fair."
    if suspect.favourite is not None:
        face = test.faces[suspect.favourite]
        truth = f"It was loaded towards {'the clock face' if face == CLOCK else face}."
    robot = CALLS[test.rejects(suspect.counts)].lower()
    return (
        f"**{'Right!' if call == suspect.loaded else 'Wrong.'} {truth}** "
        f"Its score was {trimmed(test.score(suspect.counts))}, so the robot said {robot}."
    )


def standing(test: SpinnerTest, box: Sequence[Suspect], calls: Sequence[int]) -> str:
    called = list(zip(box, calls, strict=False))
    own = sum(call == suspect.loaded for suspect, call in called)
    robot = sum(test.rejects(suspect.counts) == suspect.loaded for suspect, _ in called)
    points = f"Points: you {own}, robot {robot}."
    if len(calls) < len(box):
        return points
    if own == robot:
        return f"{points} Nobody wins."
    return f"{points} {'You win!' if own > robot else 'The robot wins.'}"
