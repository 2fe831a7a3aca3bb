"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import ask, choose, explain
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.render.numbers import decimal, percent


def questions_for(rules: Rules, length: Distribution) -> tuple[Question, ...]:
    space, hours = Space(rules), rules.hours
    n, up, down = space.size, space.ways(lambda s: s.tick == 1), space.ways(lambda s: s.tick == -1)
    faces = [0 if face == "clock" else face for face in space.left]
    zero_rule = " (A clock face is worth 0.)" if 0 in faces else ""
    numbers = [face for face in faces if face] or [0]
    marks = sorted({length.percentile(each) for each in (10, 50, 75, 95)})
    table = "; ".join(f"{round(100 * length.at_most(turn))}% by turn {turn}" for turn in marks)
    late = marks[-2] if len(marks) > 1 else marks[0]
    done = Fraction(round(100 * length.at_most(late)), 100)
    return (
        ask(
            "1",
            f"The left spinner has {len(faces)} equally likely faces. "
            f"Their values are {', '.join(map(str, faces))}.{zero_rule} What is the expected value "
            "of one spin?",
            Fraction(sum(faces), len(faces)),
            "number",
            skill="mean-of-a-spinner",
            hints=(
                f"Each face has probability 1/{len(faces)}.",
                "Multiply each value by its probability and add. Or add the values, then divide.",
            ),
            mistakes=(
                (
                    Fraction(sum(numbers), len(numbers)),
                    "You have left out the faces that are worth 0. They are outcomes too.",
                    M.MISSES_OUTCOMES,
                ),
                (sum(faces), "That is the total. Divide it by the number of faces.", M.TOTAL_OR_MEAN),
            ),
            solution=(
                Maths(
                    f"({' + '.join(map(str, faces))}) ÷ {len(faces)} = "
                    f"{decimal(Fraction(sum(faces), len(faces)))}"
                ),
            ),
        ),
        ask(
            "2",
            "In a different game, the game clock never moves back. "
            f"On each turn it moves forward one hour with probability {up}/{n}. "
            f"What is the mean number of turns to move forward {hours} hours?",
            Fraction(hours * n, up),
            "number",
            skill="mean-wait",
            hints=(
                "What is the mean number of turns for one hour?",
                "The game clock never moves back, so every hour has the same mean.",
            ),
            mistakes=(
                (
                    Fraction(hours * n, up - down),
                    "That is for a game clock that can move back. This one cannot.",
                    M.MISREADS,
                ),
                (
                    Fraction(hours * up, n),
                    "You have multiplied by the probability. A rarer event means a longer wait, so divide.",
                    M.WRONG_WAY_UP,
                ),
                (Fraction(n, up), "That is for one hour only.", M.ONE_TRIAL),
            ),
            solution=(Maths(f"{hours} × {n}/{up} = {decimal(Fraction(hours * n, up))} turns"),),
        ),
        ask(
            "3",
            "With other spinners, the game clock moves forward one hour with probability 0.3. "
            "It moves back one hour with probability 0.1. Use the expected change per turn to "
            "estimate the number of turns for 10 hours.",
            50,
            "number",
            skill="forward-and-back",
            hints=(
                "Find the expected change in one turn.",
                "Divide the number of hours by the expected change per turn.",
            ),
            mistakes=(
                (
                    Fraction(100, 3),
                    "You have left out the turns that move the game clock back.",
                    M.MISSES_OUTCOMES,
                ),
                (25, "Moving back counts as −1, so subtract its probability.", M.SIGNS),
                (2, "That is the hours gained in 10 turns. Divide instead.", M.WRONG_WAY_UP),
            ),
            solution=(
                Maths("0.3 − 0.1 = 0.2 hours per turn"),
                Maths("10 ÷ 0.2 = 50 turns"),
                "The exact mean is a little lower, because the game clock cannot go back past its start.",
            ),
        ),
        ask(
            "4",
            f"These percentages of games have ended: {table}. "
            f"Your taxi comes just after turn {late}. Use these figures to find the probability "
            "that you are still playing.",
            1 - done,
            skill="not-ended-yet",
            hints=(f"What percentage of games have ended by turn {late}?", "You want all the other games."),
            mistakes=((done, "That is the probability that the game has ended.", M.COMPLEMENT),),
            solution=(Maths(f"100% − {percent(done)} = {percent(1 - done)}"),),
        ),
        choose(
            "5",
            "Two games use the same rules. Both are three hours from midnight. "
            "The fast game got there in few turns, and the slow game took many. "
            "Which do you expect to end sooner from now?",
            "Neither. The expected number of turns is the same.",
            (
                "The slow game, because it has waited longer.",
                "The spinners do not know how long you have been playing.",
                M.DUE,
            ),
            (
                "The fast game, because it is having good luck.",
                "Both games use the same spinners. Earlier spins do not change later ones.",
                M.DUE,
            ),
            letters="ABC",
            skill="only-now-matters",
            hints=("Do earlier spins change the probabilities for the next spin?",),
            solution=(
                "Spins are independent: one does not affect another. "
                "So only the hour on the game clock matters.",
            ),
        ),
        choose(
            "6",
            "You must get to an exam in 38 minutes. The train and the bus both have a mean time of "
            "30 minutes. The standard deviation is 2 minutes for the train and 12 for the bus. "
            "Which is more likely to get you there on time?",
            "The train",
            (
                "The bus",
                "A larger standard deviation means more very quick trips, and more very slow ones.",
                M.IGNORES_SPREAD,
            ),
            (
                "They are equally likely",
                "The means are equal, but you make only one trip. The spread matters too.",
                M.IGNORES_SPREAD,
            ),
            letters="ACB",
            skill="same-mean",
            hints=(
                "You have 8 extra minutes. How many standard deviations is that for the train? "
                "And for the bus?",
            ),
            solution=(
                "For the train, 8 minutes is four standard deviations, which is nearly always enough. "
                "For the bus, it is less than one.",
            ),
        ),
        explain(
            "why",
            "A friend knows the mean length of a game, and says, “So our game will end on that turn.” "
            "Explain why your friend will probably be wrong. What would be more useful to say?",
            "The mean is for very many games. One game can be much shorter or much longer, and few games "
            "end on the mean. It is more useful to give the spread too: 90% of games last from "
            f"{length.percentile(5)} to {length.percentile(95)} turns.",
            skill="same-mean",
            hints=("Think about your shortest night and your longest night.",),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "Your bus takes 10 minutes on 8 days out of 10. "
        "On the other days it takes 35 minutes. What is the expected value of the journey "
        "time, in minutes?",
        15,
        "number",
        skill="mean-from-a-table",
        hints=(
            "Multiply each time by its probability.",
            "Then add. The result need not be a time that ever happens.",
        ),
        mistakes=(
            (Fraction(45, 2), "That treats the two times as equally likely.", M.EQUALLY_LIKELY),
            (
                10,
                "That is the mode, the most likely time. The slow days make the mean higher.",
                M.TYPICAL_FOR_MEAN,
            ),
        ),
        solution=(
            Maths("10 × 0.8 + 35 × 0.2 = 15"),
            "No journey takes 15 minutes. That is the mean of many journeys.",
        ),
    )
