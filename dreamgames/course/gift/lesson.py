"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.model import Briefing, Lesson, Prediction
from dreamgames.course.gift import NUMBER, TITLE
from dreamgames.course.gift.exercises import exercises_for
from dreamgames.course.gift.experiment import ROUNDS, SPINS, experiment_for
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
            "You are designing a board game, and you have one gift to put on the path. You want players "
            "to land on it with their very first spin. **Which space should it go on?**",
            f"A turn is one spin of two spinners. {space.described()} Add the numbers that come up, and "
            "move that far. A clock counts as 0.",
            "People who design games, set insurance prices or forecast the weather all start where you "
            "start today: by listing what could happen.",
        ),
        warm_up="Have a spin or two to see how a move is made. These do not count.",
        prediction=Prediction(
            hunch="Which space would you put the gift on?",
            options=(*(f"Space {steps}" for steps in offered), "It makes no difference"),
            sound=frozenset(index for index, steps in enumerate(offered) if steps in tops),
            moral=f"The best place is space {listed([str(steps) for steps in tops], 'or')}. It comes up "
            f"{decimal(space.moves[best] / space.moves[worst], 2)} times as often as space {worst}.",
            prompt="Suppose the gift is on the best space there is. What is the chance that one "
            "spin lands on it?",
        ),
        activity=Briefing(
            title="The gift shop",
            instructions=(
                f"Put your gift on a space. Then {SPINS} players each take one spin from the start, and you "
                "score whenever one lands on it.",
                f"There are {ROUNDS} rounds, and you may move the gift between them. Every landing leaves "
                "a counter, so watch where the piles grow.",
            ),
            goal=ROUNDS * SPINS,
            notice="Compare piles with a neighbour. Is your tallest pile on the same space as theirs? "
            "What do your two pictures have in common?",
        ),
        experiment=experiment_for(space, best),
        steps=worked_steps(space, best, worst),
        questions=questions_for(space, ranked),
        exit=exit_question(),
        takeaway="List outcomes that are equally likely, then count the ones you want. The share you count "
        "is the share you will see in the long run, though seldom in a short one.",
        exercises=exercises_for(space),
        notes=teacher_notes(space, best),
        standards=STANDARDS,
        reference=(space.grid("The move that each pair of faces makes"),),
    )
