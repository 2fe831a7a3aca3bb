"""What every bank has: groups of versions, numbers as decimals with a tolerance, and HTML with no styles."""

import hashlib
import math
import re
from decimal import Decimal
from fractions import Fraction
from itertools import count, islice
from typing import NamedTuple
from xml.etree import ElementTree

from dreamgames.classroom.lessons.skills import skill_named
from dreamgames.classroom.questions.model import Mistake, Number, Question
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.quizzes.building import question_of, questions_of
from dreamgames.classroom.quizzes.exams import checked_count
from dreamgames.classroom.quizzes.source import QuizError, QuizSource, fingerprint
from dreamgames.engine.rules import Rules
from dreamgames.render.html import Markup, tag

# Canvas keeps four decimal places of what a student types.
_MOST_PLACES = 4
_DRAWS_FOR_EACH = 5
_SVG = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
_TABLE = re.compile(r'<table class="dg-grid"')


class BankGroup(NamedTuple):
    """A student gets one of `versions`, which all differ."""

    title: str
    versions: list[Question]


def groups_of(quiz: QuizSource, rules: Rules, versions: int, secret: str) -> list[BankGroup]:
    """A skill that has fewer different questions than `versions` gives those that it has."""
    if quiz.sealed:
        raise QuizError("This quiz is sealed. Export it from its quiz file.")
    checked_count(versions)
    groups, seen = [], set()
    for entry, first in zip(quiz.entries, questions_of(quiz.dealt(secret), rules), strict=True):
        found = []
        for draw in range(_DRAWS_FOR_EACH * versions if entry.skill and entry.seed is None else 0):
            seed = int(fingerprint(f"{secret}/{entry.id}/{draw}"), 16)
            question = question_of(entry.model_copy(update={"seed": seed}), rules)
            if question.stamp not in seen:
                seen.add(question.stamp)
                found.append(question)
            if len(found) == versions:
                break
        about = f": {skill_named(entry.skill).title}" if entry.skill else ""
        groups.append(BankGroup(f"Question {first.number:02}{about}", found or [first]))
    return groups


class Tolerance(NamedTuple):
    """A reply within `margin` of `value`."""

    value: Decimal
    margin: Decimal


class AsDecimal(NamedTuple):
    """How a number is asked for where a fraction cannot be typed, and what is then right and wrong."""

    advice: str
    right: list[Tolerance]
    wrong: list[tuple[Tolerance, Mistake]]


def _decimal(value: Number, places: int) -> Decimal:
    return Decimal(f"{round(Fraction(value) * 10**places)}e{-places}")


def typed(value: Decimal) -> str:
    return f"{value:f}".rstrip("0").rstrip(".") if "." in f"{value:f}" else f"{value:f}"


def as_decimal(question: NumberQuestion) -> AsDecimal:
    right = [Fraction(each) for each in (question.answer, *question.also_right)]
    wrong = [(Fraction(each.value), each) for each in question.mistakes]
    given = Fraction(question.within or question.within_share * abs(right[0]) or question.rounded_to / 2)
    is_whole = question.unit == "count" and not given
    size = math.floor(math.log10(abs(right[0]))) if right[0] else 0
    least = 0 if is_whole else max(1, max(3, question.figures_needed) - 1 - size)
    gap = min((abs(value - each) for value, _ in wrong for each in right), default=Fraction(1))
    # No named mistake may round to a right answer.
    places = next((n for n in islice(count(least), 6) if is_whole or gap * 10**n > 1), least)
    shift = 3 * math.ceil(max(0, places - _MOST_PLACES) / 3)
    scale, places = 10**shift, places - shift
    # Half of the last place, and a little for the rounding of the value itself.
    near = Decimal(0) if is_whole else Decimal("0.51").scaleb(-places)
    margin = max(near, _decimal(given * scale, places + 2))
    advice = "Give a whole number." if is_whole else f"Give a decimal, rounded to {places} decimal places."
    if places == 1:
        advice = "Give a decimal, rounded to 1 decimal place."
    if shift:
        advice = f"Multiply your answer by {scale:,}. {advice}"
    return AsDecimal(
        advice,
        [Tolerance(_decimal(each * scale, places + 2), margin) for each in right],
        [(Tolerance(_decimal(value * scale, places + 2), near), mistake) for value, mistake in wrong],
    )


class Pictures:
    """Other systems strip a drawing from a page, so each becomes a file that `base` leads to."""

    def __init__(self, base: str) -> None:
        self._base = base
        self.files: dict[str, bytes] = {}

    def portable(self, html: Markup) -> str:
        def linked(found: re.Match[str]) -> str:
            data = found[0].encode()
            name = f"picture-{hashlib.sha256(data).hexdigest()[:12]}.svg"
            self.files[name] = data
            words = ElementTree.fromstring(data).get("aria-label", "")
            return tag("img", src=self._base + name, alt=words)

        ruled = '<table border="1" cellpadding="6" style="border-collapse:collapse;text-align:center"'
        return _TABLE.sub(ruled, _SVG.sub(linked, str(html)))


def element(name: str, /, *within: ElementTree.Element | str, **attributes: str) -> ElementTree.Element:
    made = ElementTree.Element(name, attributes)
    made.extend(each for each in within if not isinstance(each, str))
    made.text = "".join(each for each in within if isinstance(each, str))
    return made


def xml_of(root: ElementTree.Element) -> bytes:
    ElementTree.indent(root, " ")
    return bytes(ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"
