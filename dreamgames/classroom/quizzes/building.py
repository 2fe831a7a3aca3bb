"""Making questions that can be asked and marked from what a teacher wrote."""

import re
from dataclasses import replace
from functools import lru_cache

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.skills import skill_named
from dreamgames.classroom.questions import rich_text
from dreamgames.classroom.questions.choice import ChoiceQuestion, lettered
from dreamgames.classroom.questions.model import Mistake, Question, Rich
from dreamgames.classroom.questions.written import WrittenQuestion
from dreamgames.classroom.quizzes.explored import about_spinners, exact_question
from dreamgames.classroom.quizzes.number_keys import number_question
from dreamgames.classroom.quizzes.source import QuizEntry, QuizError, QuizSource, fingerprint
from dreamgames.engine.rules import Rules
from dreamgames.errors import DreamGamesError, brief
from dreamgames.wording import listed, name_key, tidy

_TYPED_OUT = ("prompt", "answer", "hints", "solution")


@lru_cache(maxsize=256)
def questions_of(source: QuizSource, rules: Rules, seed: int | str = 0) -> tuple[Question, ...]:
    """Each `seed` gives other questions for the skills that have no seed of their own.

    A `QuizError` names the question and the cause.
    """
    if source.sealed:
        return tuple(each.question(number) for number, each in enumerate(source.sealed.shown, 1))
    if not source.entries:
        raise QuizError("This quiz has no questions.")
    return tuple(
        replace(question, id=entry.id, number=number)
        for number, (entry, question) in enumerate(drawn(source, rules, seed), 1)
    )


def ask_the_same(one: QuizSource, other: QuizSource, rules: Rules) -> bool:
    """Whatever their keys are, or if either is sealed."""
    asked = {tuple((each.id, each.stamp) for each in questions_of(quiz, rules)) for quiz in (one, other)}
    return one.id == other.id and len(asked) == 1


def drawn(source: QuizSource, rules: Rules, seed: int | str = 0) -> list[tuple[QuizEntry, Question]]:
    """Each entry with its question. A skill's entry is given the seed that makes that very question."""
    found: list[tuple[QuizEntry, Question]] = []
    for number, entry in enumerate(source.entries, 1):
        # Two entries for one skill should not ask the same thing.
        for again in range(20 if entry.skill and entry.seed is None else 0):
            own = int(fingerprint(f"{source.seed or seed}/{source.id}/{entry.id}/{again}"), 16)
            entry = entry.model_copy(update={"seed": own})
            if _numbered(number, entry, rules).stamp not in (question.stamp for _, question in found):
                break
        found.append((entry, _numbered(number, entry, rules)))
    return found


def _numbered(number: int, entry: QuizEntry, rules: Rules) -> Question:
    try:
        return question_of(entry, rules)
    except DreamGamesError as problem:
        raise QuizError(f"Question {number}: {problem}") from None


@lru_cache(maxsize=1024)
def question_of(entry: QuizEntry, rules: Rules) -> Question:
    """For a skill with no seed, it is an example."""
    rules = rules.by_the_book()
    if entry.skill:
        _refuse_beside(entry, "A question from a skill", allowed=("skill", "seed"))
        return replace(skill_named(entry.skill).question(entry.seed or 0, rules), points=entry.points)
    if entry.seed is not None:
        raise QuizError("Only a question from a skill has a seed.")
    if entry.lesson is not None or entry.number:
        _refuse_beside(entry, "A question from a lesson", allowed=("lesson", "number"))
        return replace(_from_lesson(entry, rules), points=entry.points)
    if entry.explorer is not None:
        _refuse_beside(entry, "A question from the explorer", allowed=("explorer", "hints"))
        return replace(exact_question(entry, rules), points=entry.points)
    if not entry.prompt:
        raise QuizError("The question has no words (its prompt).")
    if not entry.answer:
        raise QuizError(
            "The model answer is missing." if entry.kind == "written" else "The right answer is missing."
        )
    for text in (entry.prompt, entry.solution, *entry.options, *entry.hints, *entry.mistakes.values()):
        rich_text.check(text)
    solution = (Rich(entry.solution),) if entry.solution else ()
    return replace(_of_its_kind(entry), hints=entry.hints, solution=solution, points=entry.points)


def _of_its_kind(entry: QuizEntry) -> Question:
    if entry.options:
        return _multiple_choice(entry)
    if not isinstance(entry.answer, str):
        raise QuizError(
            "The answer is a list, which is only for several right options. Give one answer, or options."
        )
    if entry.kind != "written":
        return number_question(entry, tidy(entry.answer))
    _refuse_beside(entry, "A written question", (*_TYPED_OUT, "kind"))
    rich_text.check(entry.answer)
    return WrittenQuestion(prompt=entry.prompt, model_answer=entry.answer)


def _refuse_beside(entry: QuizEntry, what: str, allowed: tuple[str, ...]) -> None:
    if extra := [key for key in entry.fields() if key not in (*allowed, "id", "points")]:
        raise QuizError(f"{what} cannot also have {listed(extra, 'or')}.")


def _from_lesson(entry: QuizEntry, rules: Rules) -> Question:
    if entry.lesson is None or not entry.number:
        raise QuizError(
            "A question from a lesson needs both lesson and number, as in lesson = 3, number = 2."
        )
    lesson = lessons.build(entry.lesson, rules)
    found = {question.id: question for question in lesson.all_questions}
    if name_key(entry.number) not in found:
        raise QuizError(
            f"Lesson {entry.lesson} has no question {brief(entry.number)}. It has {listed(list(found))}."
        )
    question = found[name_key(entry.number)]
    if question is lesson.exit or not lesson.experiment.from_spins:
        return question
    # In its lesson, the student has the spinners and the reminder at hand.
    prompt = f"{about_spinners(rules)} {question.prompt}"
    return replace(question, prompt=prompt, solution=(*lesson.reference, *question.solution))


def _option(question: ChoiceQuestion, typed: str, what: str) -> str:
    chosen = question.option_in(typed)
    if len(typed) == 1 and any(text == typed and id != chosen for id, text in question.choices):
        raise QuizError(
            f"{what} {brief(typed)} is one option’s letter and another’s words. "
            "Put the letter in brackets, as in “(A)”."
        )
    if chosen is None:
        last = question.choices[-1].id
        raise QuizError(f"{what} {brief(typed)} is not one of the options. Give a letter from A to {last}.")
    return chosen


def _multiple_choice(entry: QuizEntry) -> Question:
    _refuse_beside(entry, "A multiple-choice question", (*_TYPED_OUT, "options", "mistakes"))
    if len(entry.options) < 2:
        raise QuizError("A multiple-choice question needs two options or more.")
    if repeated := [option for option in entry.options if entry.options.count(option) > 1]:
        raise QuizError(f"The option {brief(repeated[0])} is there twice.")
    blank, answer = (
        ChoiceQuestion(prompt=entry.prompt, choices=lettered(entry.options), right=()),
        entry.answer,
    )
    if isinstance(answer, str) and not blank.option_in(answer) and re.fullmatch("[A-H](?:, ?[A-H])+", answer):
        answer = tuple(re.findall("[A-H]", answer))
    right = {_option(blank, each, "The answer") for each in ([answer] if isinstance(answer, str) else answer)}
    mistakes: dict[str, Mistake] = {}
    for typed, why in entry.mistakes.items():
        id = _option(blank, typed, "The wrong answer")
        if id in right:
            raise QuizError(f"The wrong answer {brief(typed)} would be marked right.")
        if id in mistakes:
            raise QuizError(f"The wrong answer {brief(typed)} is there twice.")
        mistakes[id] = Mistake(id, why)
    several = not isinstance(answer, str)
    return replace(blank, right=tuple(sorted(right)), several=several, mistakes=tuple(mistakes.values()))
