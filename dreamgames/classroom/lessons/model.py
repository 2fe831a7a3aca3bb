"""A lesson as plain data. The student's panel, the teacher's kit and the notebooks are all made from it.

`lessons.build(number, rules)` gives a `Lesson`. Nothing here is a widget. All prose is plain text in which
`**bold**` is the only markup: `markup.html_of` escapes it and lays out the blocks.

A *trial* is one spin, race or game as a short row of whole numbers. A student's play, the class's pooled
play and the simulation are all arrays of the same rows, so one function measures all three.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from dreamgames.classroom.questions.model import Block, LessonError, Number, Question, Unit, Verdict
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin

if TYPE_CHECKING:
    from dreamgames.classroom.pooling import Pool
Trial = tuple[int, ...]
Trials = NDArray[np.int64]
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class WorkedStep:
    """One step of the worked mathematics. `ponder` is a question that the next step answers.

    `ponder_answer` is its model answer, for the key. A `ponder` that `ponder_tells` quotes the lesson's
    answer, so the worksheet leaves it out. Steps that are an `extension` come last, and may be skipped.
    """

    title: str
    blocks: tuple[Block, ...]
    ponder: str = ""
    ponder_tells: bool = False
    ponder_answer: str = ""
    extension: bool = False


@dataclass(frozen=True)
class Prediction:
    """A `hunch` picked from `options`, then a number: the student's guess at `Experiment.exact`.

    `sound` holds the options that turn out right, and `moral` says why, once answers may be shown.
    """

    hunch: str
    options: tuple[str, ...]
    sound: frozenset[int]
    moral: str
    prompt: str


@dataclass(frozen=True)
class Briefing:
    """What a student does in the play step. `goal` is about how many trials that yields."""

    title: str = "Try it"
    instructions: tuple[str, ...] = ("See what really happens. Watch how much the results change.",)
    goal: int = 20
    notice: str = "Compare with a neighbour. What is the same, and what is different?"


@dataclass(frozen=True)
class Toy:
    """A lesson's own warm-up. `after(seed, presses)` gives what shows, and words about the last press."""

    button: str
    after: Callable[[int, int], tuple[Block, str]]


@dataclass(frozen=True)
class Detail:
    """The closing chart's wider picture: a mean for each of `categories`.

    `measure` gives [trial, category], with NaN where a trial does not count. `exact` is None where only
    simulation can say. `focus` is the category that the prediction is about, if any. `contrast` is one
    more series, such as what the misconception would give: fixed values, or measured on the class's play.
    """

    title: str
    x_label: str
    y_label: str
    unit: Unit
    categories: tuple[str, ...]
    measure: Callable[[Trials], Floats]
    exact: tuple[Number, ...] | None
    focus: int | None = None
    contrast: tuple[str, tuple[Number, ...] | Callable[[Trials], Floats]] | None = None
    short_title: str = ""


@dataclass(frozen=True)
class Experiment:
    """The one number that is predicted, played, simulated and worked out.

    A `trial` ("spin", "game") is a row under `columns`, and `possible(row)` says if a row could happen.
    `simulate(count, seed)` makes rows. `score` gives a value for each row, NaN where it does not count, and
    its mean estimates `exact`. `span` is the range that a prediction may take. `from_spins` turns spins made
    on paper or on phones, in order, into rows, where the lesson can use them, and `from_pool` does the
    same for a pool's whole games. `class_data.class_data` calls both. `short_title` is for a small chart.
    `scored` tells the student, under the closing chart, which trials count and how they make one number.
    """

    title: str
    unit: Unit
    exact: Number
    span: tuple[float, float]
    trial: str
    columns: tuple[str, ...]
    possible: Callable[[Trial], bool]
    simulate: Callable[[int, int], Trials]
    score: Callable[[Trials], Floats]
    detail: Detail
    about: str
    from_spins: Callable[[Sequence[Spin]], list[Trial]] | None = None
    from_pool: Callable[["Pool"], list[Trial]] | None = None
    play_label: str = "play"
    scored: str = ""
    runs: tuple[int, ...] = (100, 1_000, 100_000)
    short_title: str = ""

    def describe(self, trial: Trial) -> str:
        return " ".join(
            f"{name.capitalize()}: {value}." for name, value in zip(self.columns, trial, strict=True)
        )


@dataclass(frozen=True)
class Exercise:
    """A "go further" task: Markdown `intro`, `example` code, Markdown `task`, then the function `name`.

    `starter`, `solution` and `blunder` (a typical wrong try) each define that function. They may use
    `random`, `dg` and `lesson.rules`. Their text never depends on the rules, so notebooks can store it.
    """

    name: str
    title: str
    intro: str
    example: str
    task: str
    starter: str
    solution: str
    blunder: str
    check: Callable[[Callable[..., Any]], Verdict]


def timings(play: str = "", derive: str = "") -> tuple[tuple[int, str], ...]:
    """The fifty minutes that every lesson shares, with its own advice for two of the parts."""
    return (
        (5, "Practise, then predict. Everybody locks a prediction before anybody plays."),
        (13, f"Play. {play}"),
        (8, "Show the class’s play on the projector. Then students run the simulation."),
        (10, f"Work it out. {derive}"),
        (10, "Questions, in pairs. Students who finish early try the Python exercises."),
        (4, "Students answer the exit question alone, look at the closing chart, and hand in."),
    )


@dataclass(frozen=True)
class TeacherNotes:
    """For the teacher. `timings` are (minutes, what happens) and add up to 50; `projector` adds up to 10.

    `discussion` is (prompt, what to listen for). `guesses` are predictions that students might make, and
    `sample(seed)` is one student's play if that differs from `simulate(goal, seed)`; `samples.sample_class`
    uses both.
    """

    idea: str = ""
    misconception: str = ""
    aims: tuple[str, ...] = ()
    timings: tuple[tuple[int, str], ...] = timings()
    projector: tuple[tuple[int, str], ...] = (
        (2, "Tell the story. Vote on the first question, and ask for three predictions."),
        (3, "Play as one class."),
        (2, "Run the simulation."),
        (3, "Show the working, and end on the closing chart."),
    )
    discussion: tuple[tuple[str, str], ...] = ()
    guesses: tuple[Number, ...] = ()
    sample: Callable[[int], Trials] | None = None


@dataclass(frozen=True)
class Standards:
    """The codes come from `standards.COMMON_CORE`, `GCSE` and `A_LEVEL`."""

    common_core: tuple[str, ...] = ()
    ap_topics: tuple[str, ...] = ()
    gcse: tuple[str, ...] = ()
    a_level: tuple[str, ...] = ()


@dataclass(frozen=True, repr=False, kw_only=True)
class Lesson:
    """`hook`, `warm_up`, the prediction's prompts and `activity` give no answer away. The rest may.

    `toy` is what the warm-up offers. `reference` is a grid or a formula to keep at hand during the questions.
    """

    number: int
    title: str
    rules: Rules
    hook: tuple[Block, ...]
    warm_up: str = "Spin a few times to practise. These spins do not count."
    toy: Literal["spinners", "left spinner", "right spinner", "hopefuls"] | Toy = "spinners"
    prediction: Prediction
    activity: Briefing = Briefing()
    experiment: Experiment
    steps: tuple[WorkedStep, ...]
    questions: tuple[Question, ...]
    exit: Question
    takeaway: str
    exercises: tuple[Exercise, ...] = ()
    notes: TeacherNotes = TeacherNotes()
    standards: Standards = Standards()
    reference: tuple[Block, ...] = ()

    def __post_init__(self) -> None:
        if len({question.id for question in self.all_questions}) < len(self.all_questions):
            raise LessonError("two of its questions have the same id.")

    @property
    def all_questions(self) -> tuple[Question, ...]:
        """The questions, then the exit question."""
        return (*self.questions, self.exit)

    def __repr__(self) -> str:
        return f"<Lesson {self.number}: {self.title}>"


def as_trials(rows: Sequence[Trial], experiment: Experiment) -> Trials:
    """Rows as the array that an experiment measures."""
    return np.array(rows, np.int64).reshape(-1, len(experiment.columns))
