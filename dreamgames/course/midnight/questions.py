"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import ask, choose
from dreamgames.classroom.model import Maths, Question
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.render.numbers import decimal, percent


def questions_for(rules: Rules, length: Distribution) -> tuple[Question, ...]:
    space, hours = Space(rules), rules.hours
    n, up, down = space.size, space.ways(lambda s: s.tick == 1), space.ways(lambda s: s.tick == -1)
    faces = [0 if face == "clock" else face for face in space.left]
    numbers = [face for face in faces if face] or [0]
    marks = sorted({length.percentile(each) for each in (10, 50, 75, 95)})
    table = "; ".join(f"{round(100 * length.at_most(turn))}% by turn {turn}" for turn in marks)
    late = marks[-2] if len(marks) > 1 else marks[0]
    done = Fraction(round(100 * length.at_most(late)), 100)
    return (
        ask(
            "1",
            f"The left spinner’s equal faces are worth {', '.join(map(str, faces))} spaces, with a clock as "
            "0. What is its expected value?",
            Fraction(sum(faces), len(faces)),
            "number",
            hints=(
                f"Each face has chance 1/{len(faces)}.",
                "Multiply each value by its chance and add. Or add the values, then divide.",
            ),
            mistakes=(
                (
                    Fraction(sum(numbers), len(numbers)),
                    "You have left the clock out. It is worth 0, but it still comes up.",
                ),
                (sum(faces), "That is the total. Share it among the faces."),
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
            f"House rule: two clocks now do nothing. One clock still gains an hour, with chance {up}/{n}. "
            f"On average, how many turns do all {hours} hours take?",
            Fraction(hours * n, up),
            "number",
            hints=(
                "How long is the mean wait for one hour?",
                "With no slipping back, every hour takes that long.",
            ),
            mistakes=(
                (Fraction(hours * n, up - down), "That still lets the clock slip back."),
                (
                    Fraction(hours * up, n),
                    "You have multiplied by the chance. A rarer event means a longer wait, so divide.",
                ),
                (Fraction(n, up), "That is the wait for one hour."),
            ),
            solution=(Maths(f"{hours} × {n}/{up} = {decimal(Fraction(hours * n, up))} turns"),),
        ),
        ask(
            "3",
            "On some other spinners, a turn gains an hour with chance 0.3 and loses one with chance 0.1. "
            "At that rate, how many turns would it take to gain 10 hours?",
            50,
            "number",
            hints=(
                "Find the expected change in one turn.",
                "Divide the hours needed by the hours gained per turn.",
            ),
            mistakes=(
                (Fraction(100, 3), "That forgets the turns that lose an hour."),
                (25, "A lost hour counts as −1, so take its chance away."),
                (2, "That is the hours gained in 10 turns. Divide instead."),
            ),
            solution=(
                Maths("0.3 − 0.1 = 0.2 of an hour a turn"),
                Maths("10 ÷ 0.2 = 50 turns"),
                "The rule at the start trims that a little.",
            ),
        ),
        ask(
            "4",
            f"The share of games that have ended is {table}. "
            f"Your taxi comes just after turn {late}. What is the chance that you are still playing?",
            1 - done,
            hints=(f"What share of games are over by turn {late}?", "You want all the other games."),
            mistakes=((done, "That is the chance that the game is over in time."),),
            solution=(Maths(f"100% − {percent(done)} = {percent(1 - done)}"),),
            slack=0.005,
        ),
        choose(
            "5",
            "Two games both have three hours to go. One has raced there in very few turns. "
            "The other has crawled. Which should end sooner from here?",
            "Neither: they have the same prospects.",
            (
                "The slow one, because it is overdue.",
                "The spinners do not know how long you have been playing.",
            ),
            ("The fast one, because it is on a roll.", "The same spinners are on both tables."),
            letters="ABC",
            hints=("What is the state of this Markov chain?",),
            solution=(
                "Only the hour on the clock matters. How it got there changes nothing about what comes next.",
            ),
        ),
        choose(
            "6",
            "Two routes to an exam both average 30 minutes. The train’s standard deviation is 2 minutes, and "
            "the bus’s is 12. You have 38 minutes. Which is safer?",
            "The train",
            ("The bus", "A larger standard deviation means more very quick trips, and more very slow ones."),
            ("They are equally safe", "The means are equal, but you make one trip, not an average of many."),
            letters="ACB",
            hints=("For each route, how many standard deviations of spare time have you got?",),
            solution=(
                "Eight spare minutes is four standard deviations on the train, which is nearly always "
                "enough. On the bus it is less than one.",
            ),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "Your bus takes 10 minutes on 8 days out of 10. On the other days it hits roadworks and "
        "takes 35. What is the expected journey time, in minutes?",
        15,
        "number",
        hints=(
            "Multiply each time by its chance.",
            "Then add. The result need not be a time that ever happens.",
        ),
        mistakes=(
            (Fraction(45, 2), "That treats the two times as equally likely."),
            (10, "That is the likeliest time. The slow days pull the mean up."),
        ),
        solution=(
            Maths("10 × 0.8 + 35 × 0.2 = 15"),
            "The journey never takes 15 minutes. That is only what it averages.",
        ),
    )
