"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import ask, choose, require
from dreamgames.classroom.model import Maths, Question
from dreamgames.render.numbers import about


def questions_for(space: Space) -> tuple[Question, ...]:
    n, ranked = space.size, space.by_likelihood()
    require(len(ranked) >= 3, "it needs spinners that can give at least three different moves.")
    a, b = sorted(ranked[1:3])
    ways, lose = space.moving(a, b), 3 * 0.4**2 * 0.6 + 0.4**3
    working = Maths(f"{space.moves[a]}/{n} + {space.moves[b]}/{n} = {ways}/{n} {about(Fraction(ways, n))}")
    return (
        ask(
            "1",
            "A move would leave you with just two outings in reach: "
            f"{a} spaces clockwise and {b} counterclockwise. You have neither card yet. "
            "What is the chance of a card next turn?",
            Fraction(ways, n),
            hints=(
                f"Count the cells of the grid that show {a}, and those that show {b}.",
                "You choose the direction after the spin, so either move will do.",
            ),
            mistakes=(
                (Fraction(ways, 2 * n), "You choose the direction after you see the spin, so do not halve."),
                (Fraction(2, len(space.moves)), "The moves are not equally likely."),
            ),
            solution=(working,),
        ),
        ask(
            "2",
            "Clockwise wins a card now, and leaves a 0.1 chance of another next turn. "
            "Counterclockwise wins nothing now, but leaves a 0.6 chance. "
            "Over these two turns, how many **more** cards is clockwise worth?",
            Fraction(1, 2),
            "cards",
            hints=(
                "Each direction is worth the card now plus the expected card next turn.",
                "Work out both values, then subtract.",
            ),
            mistakes=(
                (Fraction(11, 10), "That is clockwise’s own value. Compare it with the other."),
                (Fraction(-1, 2), "Remember the card that clockwise wins straight away."),
                (Fraction(2, 5), "Clockwise has a chance next turn too."),
            ),
            solution=(
                Maths("(1 + 0.1) − (0 + 0.6) = 0.5"),
                "A sure card now usually beats a chance of one later. "
                "That is why Greedy is hard to beat by much.",
            ),
        ),
        ask(
            "3",
            "It is nearly midnight. There is a 0.4 chance that you get another turn. "
            "If you do, your chance of a card is 0.25. How many more cards do you expect?",
            Fraction(1, 10),
            "cards",
            hints=("You need the turn and then the card.", "Multiply along the path."),
            mistakes=(
                (Fraction(1, 4), "That supposes that you are sure of another turn."),
                (Fraction(13, 20), "You need both things, so multiply."),
            ),
            solution=(
                Maths("0.4 × 0.25 × 1 card = 0.1 cards"),
                "The nearer midnight is, the less a plan is worth.",
            ),
        ),
        ask(
            "4",
            "A better strategy wins each game with chance 0.6, with no ties. It plays three games. "
            "What is the chance that it **loses** at least two?",
            lose,
            hints=(
                "It can lose exactly two, in three different orders, or lose all three.",
                "One order has chance 0.4 × 0.4 × 0.6.",
            ),
            mistakes=(
                (3 * 0.4**2 * 0.6, "That is exactly two. Losing all three counts as well."),
                (1 - lose, "That is the chance that it wins the series."),
                (0.16, "That is losing the first two. There are other ways."),
                (0.4, "That is for one game."),
            ),
            solution=(
                Maths("3 × 0.4² × 0.6 + 0.4³ = 0.352"),
                "The worse player takes more than a third of these series.",
            ),
        ),
        ask(
            "5",
            "A habit gains you just 0.05 of a card each time you use it. "
            "You use it 8 times a game, for 50 games. How many extra cards do you expect?",
            20,
            "cards",
            hints=("Expected values add up.", "How many times do you use it in all?"),
            mistakes=(
                (Fraction(2, 5), "That is for one game."),
                (Fraction(5, 2), "You use it more than once a game."),
                (0, "You cannot win part of a card once, but small chances add up to whole cards."),
            ),
            solution=(Maths("0.05 × 8 × 50 = 20"),),
        ),
        choose(
            "6",
            "Kai chose a 10% chance of a card over a 40% chance, and got the card. "
            "Zoe chose the 40%, and missed. Nothing else differed. Who decided better?",
            "Zoe",
            ("Kai", "Kai got the better result. Would you copy his choice for the next hundred turns?"),
            ("Neither, as it is all luck", "Each result was luck. The chances were chosen."),
            letters="CBA",
            hints=("Picture each of them making the same choice 100 times.",),
            solution=(
                "Zoe’s choice wins about 40 cards in 100 tries, and Kai’s about 10. "
                "He was lucky, and she was right.",
            ),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "On a quiz show you can keep 400 points, or gamble them on a question that you get right 3 "
        "times in 10. Right gives you 1,000 points and wrong leaves you 100. "
        "What is the expected value of the gamble?",
        370,
        "number",
        hints=(
            "Multiply each result by its chance.",
            "Being wrong has chance 0.7, and is still worth something.",
        ),
        mistakes=(
            (300, "You have left out the 100 points for being wrong."),
            (550, "The two results are not equally likely."),
            (1000, "That is the best result, not the average one."),
        ),
        solution=(
            Maths("0.3 × 1,000 + 0.7 × 100 = 370"),
            "That is less than 400. Somebody who gambles and wins was lucky, not right.",
        ),
    )
