"""What a skill is written with: seeded chance, the rules in force, and the means to draw again."""

import random
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import Slip, WrongOption, exact
from dreamgames.classroom.questions.choice import ChoiceQuestion, lettered
from dreamgames.classroom.questions.model import Block, Mistake, Number, Question, Unit
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.questions.play_out import PlayOut, SecondMethod
from dreamgames.engine.rules import Rules

_NAMES = (
    "Aisha Amir Ana Ben Carlos Chen Dara Elif Emeka Farah Grace Hana Ivan Jamal Kai Lena Leo Maya Mei Mia "
    "Noor Omar Priya Ravi Rosa Sam Sofia Tariq Yuki Zoe"
)
_RAREST = Fraction(1, 1000)
_ALIKE = "its right and wrong answers are too alike."


class DrawAgain(Exception):
    """These numbers make a poor question."""


class Draw(random.Random):
    """Take all of a question's chance from here: `choice`, `randint`, `sample` and the rest."""

    def __init__(self, seed: str, rules: Rules) -> None:
        super().__init__(seed)
        self.rules = rules

    @property
    def space(self) -> Space:
        return Space(self.rules)

    def need(self, condition: object, reason: str = "it finds no numbers that suit them.") -> None:
        """Draw again unless `condition` holds. If no draw does, the rules are refused with `reason`."""
        if not condition:
            raise DrawAgain(reason)

    def name(self) -> str:
        return self.names(1)[0]

    def names(self, count: int) -> list[str]:
        return self.sample(_NAMES.split(), count)

    def chance(self, *denominators: int) -> Fraction:
        """Between 0 and 1, over one of these."""
        denominator = self.choice(denominators)
        return Fraction(self.randrange(1, denominator), denominator)

    def ask(
        self,
        prompt: str,
        answer: Number,
        unit: Unit = "chance",
        *,
        hints: Sequence[str],
        mistakes: Sequence[Slip],
        solution: Sequence[Block],
        check: PlayOut | SecondMethod,
        picture: Sequence[Block] = (),
        **marking: Any,
    ) -> Question:
        """Draws again if two answers agree, or a probability is next to 0 or 1.

        A mistake that nobody could type as this unit is left out. `marking` goes to `NumberQuestion`.
        """
        slips = [
            Mistake(exact(value), why, misconception)
            for value, why, misconception in mistakes
            if (unit != "chance" or value >= 0) and (unit != "count" or value == int(value))
        ]
        question = NumberQuestion(
            prompt=prompt,
            answer=exact(answer),
            unit=unit,
            hints=tuple(hints),
            mistakes=tuple(slips),
            solution=tuple(solution),
            picture=tuple(picture),
            check=check,
            **marking,
        )
        self.need(unit != "chance" or answer in (0, 1) or _RAREST <= answer <= 1 - _RAREST)
        values = [Fraction(answer), *(Fraction(each.value) for each in slips)]
        nearest = 0 if unit == "count" else Fraction(1, 50)
        self.need(all(abs(a - b) > nearest * max(abs(a), abs(b)) for a, b in combinations(values, 2)), _ALIKE)
        self.need(question.figures_needed <= max(3, question.figures), _ALIKE)
        self.need(
            all(question.mark(reply).mistake is slip for reply, slip in question.wrong_replies.items()),
            _ALIKE,
        )
        return question

    def choose(
        self,
        prompt: str,
        right: str | Sequence[str],
        *wrong: WrongOption,
        hints: Sequence[str],
        solution: Sequence[Block],
        check: PlayOut | SecondMethod,
        picture: Sequence[Block] = (),
    ) -> Question:
        """The options are shuffled. With a list for `right`, the student must choose all of those."""
        rights = [right] if isinstance(right, str) else list(right)
        texts = [*rights, *(text for text, _, _ in wrong)]
        self.need(rights and len(set(texts)) == len(texts), _ALIKE)
        options = lettered(self.sample(texts, len(texts)))
        letters = {text: id for id, text in options}
        return ChoiceQuestion(
            prompt=prompt,
            choices=options,
            right=tuple(sorted(letters[text] for text in rights)),
            several=not isinstance(right, str),
            hints=tuple(hints),
            mistakes=tuple(Mistake(letters[text], why, misconception) for text, why, misconception in wrong),
            solution=tuple(solution),
            picture=tuple(picture),
            check=check,
        )
