"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction
from dreamgames.classroom.lessons.outcomes import MOVES_GRID
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import require
from dreamgames.course.gift import NUMBER, TITLE
from dreamgames.course.gift.exercises import exercises_for
from dreamgames.course.gift.experiment import NOTICE, ROUNDS, SPINS, experiment_for
from dreamgames.course.gift.notes import STANDARDS, teacher_notes
from dreamgames.course.gift.questions import exit_question, questions_for
from dreamgames.course.gift.working import worked_steps
from dreamgames.engine.rules import Rules
from dreamgames.render.numbers import decimal
from dreamgames.wording import listed


def build(rules: Rules) -> Lesson:
    space = Space(rules)
    ranked = space.by_likelihood()
    require(len(ranked) >= 4, "it needs spinners that can give at least four different moves.")
    best, worst = ranked[0], ranked[-1]
    require(
        space.moves[best] > space.moves[worst],
        "every move is equally likely on these spinners, so no space is better than another.",
    )
    tops = [steps for steps in ranked if space.moves[steps] == space.moves[best]]
    offered = sorted({best, worst, *ranked[:: -(-len(ranked) // 10)]})
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            "You are designing a board game. You have one gift to put on the path. You want players "
            "to land on it with their first spin. **Which space should you choose?**",
            f"In one spin, you spin two spinners. {space.described()} Add the two numbers, and "
            "move that many spaces. A clock face counts as 0.",
            "A **probability** says how likely something is, from 0 (impossible) to 1 (certain). Game "
            "designers and weather forecasters find probabilities by listing what could happen.",
        ),
        warm_up="Spin a few times to see how a move is made. These spins do not count.",
        prediction=Prediction(
            hunch="Which space would you put the gift on?",
            options=(*(f"Space {steps}" for steps in offered), "It makes no difference"),
            sound=frozenset(index for index, steps in enumerate(offered) if steps in tops),
            moral=f"The best place is space {listed([str(steps) for steps in tops], 'or')}. It is "
            f"{decimal(space.moves[best] / space.moves[worst], 2)} times as likely as space {worst}.",
            prompt="The gift is on the best space. What is the probability that one spin lands on it?",
        ),
        activity=Briefing(
            title="The gift shop",
            instructions=(
                f"Put your gift on a space. Then {SPINS} players each spin once from the start. You "
                "score a point when a player lands on your gift.",
                f"There are {ROUNDS} rounds. You may move the gift between rounds. Each player leaves "
                "a counter where they land, so watch the piles.",
            ),
            goal=ROUNDS * SPINS,
            notice=NOTICE,
        ),
        experiment=experiment_for(space, best),
        steps=worked_steps(space, best, worst),
        questions=questions_for(space, ranked),
        exit=exit_question(),
        takeaway="List all the equally likely outcomes. The probability of an event is the proportion of "
        "them that are in the event. After many trials, the relative frequency is usually close to it.",
        exercises=exercises_for(space),
        notes=teacher_notes(space, best),
        standards=STANDARDS,
        reference=(space.grid(MOVES_GRID),),
    )
