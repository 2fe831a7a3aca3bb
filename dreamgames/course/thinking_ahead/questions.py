"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import ask, choose, explain, require
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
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
            f"You can reach only two cards next turn. One needs a move of {a} clockwise. "
            f"The other needs a move of {b} counterclockwise. "
            f"You choose the direction after you spin. {space.described()} A move is the total of "
            "the numbers. What is the probability that you get a card?",
            Fraction(ways, n),
            skill="either-direction",
            hints=(
                f"In the sample space, count the outcomes with a move of {a}, and those with a move of {b}.",
                "You choose the direction after the spin, so both moves win a card.",
            ),
            mistakes=(
                (
                    Fraction(ways, 2 * n),
                    "You choose the direction after you see the spin, so do not halve.",
                    M.WRONG_TOTAL,
                ),
                (Fraction(2, len(space.moves)), "The moves are not equally likely.", M.EQUALLY_LIKELY),
            ),
            solution=(working,),
        ),
        ask(
            "2",
            "Clockwise wins a card now, and then another next turn with probability 0.1. "
            "Counterclockwise wins nothing now, and then a card next turn with probability 0.6. "
            "For these two turns, how much **higher** is the expected number of cards for "
            "clockwise?",
            Fraction(1, 2),
            "cards",
            skill="now-and-next",
            hints=(
                "For each direction, add the card now and the expected number of cards next turn.",
                "Work out both values, then subtract.",
            ),
            mistakes=(
                (
                    Fraction(11, 10),
                    "That is the expected value for clockwise. Compare it with counterclockwise.",
                    M.STOPS_EARLY,
                ),
                (Fraction(-1, 2), "Include the card that clockwise wins now.", M.MISSES_OUTCOMES),
                (Fraction(2, 5), "Clockwise can also win a card next turn.", M.MISSES_OUTCOMES),
            ),
            solution=(
                Maths("(1 + 0.1) − (0 + 0.6) = 0.5"),
                "A certain card now is usually better than a possible card later. "
                "This is why Greedy does quite well.",
            ),
        ),
        ask(
            "3",
            "It is nearly midnight. You get one last turn with probability 0.4. "
            "If you get it, you win a card with probability 0.25. "
            "What is the expected number of extra cards?",
            Fraction(1, 10),
            "cards",
            skill="if-the-turn-comes",
            hints=("You need the turn and then the card.", "Multiply along the path."),
            mistakes=(
                (Fraction(1, 4), "That assumes that you are certain to get another turn.", M.AND_GIVEN),
                (Fraction(13, 20), "You need both things, so multiply.", M.AND_OR),
            ),
            solution=(
                Maths("0.4 × 0.25 × 1 card = 0.1 cards"),
                "Near midnight, planning for later turns gains less.",
            ),
        ),
        ask(
            "4",
            "A strategy wins each game with probability 0.6, and loses the others. "
            "It plays three independent games. What is the probability that it **loses** at least "
            "two?",
            lose,
            skill="short-match",
            hints=(
                "It can lose exactly two, in three different orders, or lose all three.",
                "One order has probability 0.4 × 0.4 × 0.6.",
            ),
            mistakes=(
                (3 * 0.4**2 * 0.6, "That is exactly two. Losing all three counts as well.", M.AT_LEAST),
                (1 - lose, "That is the probability that it wins at least two.", M.COMPLEMENT),
                (0.16, "That is losing the first two. There are other ways.", M.IGNORES_ORDER),
                (0.4, "That is for one game.", M.ONE_TRIAL),
            ),
            solution=(
                Maths("3 × 0.4² × 0.6 + 0.4³ = 0.352"),
                "So the worse player wins more than a third of these matches.",
            ),
        ),
        ask(
            "5",
            "A rule gains an expected 0.05 cards each time that you use it. "
            "You use it 8 times in each of 50 games. What is the expected number of extra cards?",
            20,
            "cards",
            skill="small-gains",
            hints=("Expected values add up.", "How many times do you use it in all?"),
            mistakes=(
                (Fraction(2, 5), "That is for one game.", M.ONE_TRIAL),
                (Fraction(5, 2), "You use it more than once a game.", M.ONE_TRIAL),
                (
                    0,
                    "You cannot win part of a card. But many small expected values add up to whole cards.",
                    M.TYPICAL_FOR_MEAN,
                ),
            ),
            solution=(Maths("0.05 × 8 × 50 = 20"),),
        ),
        choose(
            "6",
            "Kai and Zoe had the same choice: a card with probability 10%, or a card with "
            "probability 40%. Kai chose 10%, and got the card. "
            "Zoe chose 40%, and did not. Who made the better decision?",
            "Zoe",
            (
                "Kai",
                "Kai got the better result. Would you copy his choice for the next hundred turns?",
                M.JUDGES_BY_RESULT,
            ),
            (
                "Neither, because it is all luck",
                "The results were luck. But Kai and Zoe chose their probabilities.",
                M.JUDGES_BY_RESULT,
            ),
            letters="CBA",
            skill="better-decision",
            hints=("Imagine that each of them makes the same choice 100 times.",),
            solution=(
                "In 100 trials, Zoe’s choice wins about 40 cards, and Kai’s wins about 10. "
                "Kai was lucky, but Zoe made the better decision.",
            ),
        ),
        explain(
            "why",
            "Mia’s bot wins 7 of 10 games against Greedy. Mia says: “This shows that my strategy is better.” "
            "Do you agree? Say what she should do next.",
            "Not yet. In 10 games, luck matters a lot: an equal strategy often wins 7. Mia should play "
            "thousands of games. If her bot still wins more than half, that is good evidence.",
            skill="short-match",
            hints=("Could a bot that is the same as Greedy win 7 of 10?",),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "In a quiz, you can keep 400 points or answer one more question. "
        "You are right with probability 0.3. If you are right, you finish with 1,000 points. "
        "If you are wrong, you finish with 100. What is your expected number of points if you "
        "answer?",
        370,
        "number",
        skill="value-of-a-choice",
        hints=(
            "Multiply each result by its probability.",
            "You are wrong with probability 0.7, and then you still get some points.",
        ),
        mistakes=(
            (300, "You have left out the 100 points for being wrong.", M.MISSES_OUTCOMES),
            (550, "The two results are not equally likely.", M.EQUALLY_LIKELY),
            (1000, "That is the best result, not the mean.", M.TYPICAL_FOR_MEAN),
        ),
        solution=(
            Maths("0.3 × 1,000 + 0.7 × 100 = 370"),
            "That is less than 400. So keeping the points has the higher expected value, even "
            "though answering sometimes wins.",
        ),
    )
