"""Quiz questions that come from the explorer. Their answers are computed."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.questions.model import Question, Unit
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.questions.typed_numbers import shown
from dreamgames.classroom.quizzes.source import QuizEntry, QuizError, entry_from
from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.lab.questions.estimates import run_sizes, simulated_answer
from dreamgames.lab.questions.exact import exact_answer, why_no_exact_answer
from dreamgames.lab.questions.question import GameQuestion
from dreamgames.lab.simulation.dream_date import simulate
from dreamgames.render.numbers import decimal
from dreamgames.wording import counted

_SEED = 1
# In margins of the key's own estimate: wide enough for a student's run of a tenth as many games.
_WITHIN = 5


def about_spinners(rules: Rules) -> str:
    """What a question about a spin needs, where no lesson has told it."""
    return (
        f"The game has two spinners. {Space(rules).described()} "
        "A move is the total of both, and a clock face counts as 0."
    )


def prompt_for(asked: GameQuestion, rules: Rules) -> str:
    if asked.about_one_spin:
        setting = about_spinners(rules)
    else:
        setting = f"Dream Date is played with {'the classic' if rules == CLASSIC else 'your class’s'} rules."
    return f"{setting} {asked.sentence(rules)} {asked.small_print()}".strip()


def _check_is_one_number(asked: GameQuestion) -> None:
    if asked.ask == "distribution":
        raise QuizError("A quiz’s answer is one number. Ask for a probability or a mean, not a distribution.")


def exact_question(entry: QuizEntry, rules: Rules) -> Question:
    asked = GameQuestion.from_fields(entry.explorer, "The explorer question")
    _check_is_one_number(asked)
    exact = exact_answer(asked, rules)
    if exact is None:
        raise QuizError(f"It has no exact answer. {why_no_exact_answer(asked)}")
    unit: Unit = "number" if asked.quantity else "chance"
    answer = exact.value if isinstance(exact.value, float) else Fraction(exact.value)
    if asked.about_one_spin:
        hint = "Draw the sample space as a grid: a row for each left face, and a column for each right face."
        steps = ["Draw the sample space. Every cell of the grid is equally likely."]
        if asked.given.conditions:
            steps.append(f"Keep only the cells in which {asked.clause_words(asked.given, rules)}.")
        if asked.quantity:
            steps.append(f"In each cell, write the {asked.quantity_words(rules)}. Find the mean of these.")
        else:
            steps.append(
                f"Find the proportion of these cells in which {asked.clause_words(asked.event, rules)}."
            )
    else:
        hint = "This is too long to do by hand. Build the same question in the explorer."
        steps = ["A computer added up every way that the game can go, so this answer is exact."]
    solution = (*steps, f"The answer is **{shown(answer, unit)}**.")
    return NumberQuestion(
        prompt=prompt_for(asked, rules),
        answer=answer,
        unit=unit,
        hints=entry.hints or (hint,),
        solution=solution,
    )


def entry_for(asked: GameQuestion, rules: Rules) -> QuizEntry:
    """With an exact answer, it follows the rules. Otherwise it is simulated now, and written out."""
    _check_is_one_number(asked)
    if not why_no_exact_answer(asked):
        return entry_from({"explorer": asked.fields()})
    count = max(run_sizes(rules))
    games = simulate(count, strategy=asked.strategies, rules=rules, seed=_SEED, progress=False)
    found = simulated_answer(asked, games)
    if found.estimate is None or found.too_rare:
        raise QuizError(f"The condition is too rare to judge, even in {counted(count, 'game')}.")
    within = float(f"{_WITHIN * found.estimate.margin:.1g}")
    fields = {
        "prompt": prompt_for(asked, rules),
        "answer": f"{found.estimate:.4g}",
        "kind": "number" if asked.quantity else "probability",
        "within": within or "",
        "hints": [f"Build the same question in the explorer, and simulate {counted(count, 'game')}."],
        "solution": f"This is an estimate. A simulation of {counted(count, 'game')} gave "
        f"**{decimal(found.estimate)}**. Another simulation will give a slightly different number.",
    }
    return entry_from(fields)
