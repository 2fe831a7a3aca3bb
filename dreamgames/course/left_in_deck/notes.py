"""For the teacher: aims, timings, discussion and standards."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import Standards, TeacherNotes, timings
from dreamgames.course.left_in_deck.decks import WANTED
from dreamgames.course.left_in_deck.experiment import with_replacement
from dreamgames.course.left_in_deck.game import GOOD, HAND, PILE, worth
from dreamgames.render.numbers import decimal

STANDARDS = Standards(
    common_core=("S-CP.1", "S-CP.6", "S-CP.7", "S-CP.8", "S-CP.9"),
    ap_topics=("Conditional probability", "Independent events", "Sampling with and without replacement"),
    gcse=("N5", "P6", "P8", "P9"),
    a_level=("M1", "M2"),
)


def teacher_notes() -> TeacherNotes:
    replaced = with_replacement()[HAND]
    return TeacherNotes(
        idea="Venn diagrams of tags; trees with and without replacement; counting hands",
        misconception="Every draw has the same probability, whatever has been drawn before.",
        aims=(
            "Fill in a Venn diagram, and find probabilities from it, including conditional ones.",
            "Draw trees with and without replacement, and say which events are independent.",
            "Count permutations and combinations, and use them to check a probability.",
        ),
        timings=timings(
            "Ask students who are winning what they look at before they choose. "
            f"The chart uses the top {HAND} cards of every pile, wherever the player stopped.",
            "Spend longest on step 4. Put its tree beside the tree of step 3. For Foundation GCSE, leave out "
            "steps 2 and 5, and questions 2 and 5.",
        ),
        projector=(
            (2, f"Hold up {PILE} cards. Take a vote on the hunch, and three guesses at the probability."),
            (3, "Play some rounds as one class. Vote each time: turn or stop?"),
            (2, "Run the simulation. Compare the bars with the crosses."),
            (3, "Show steps 3 and 4, and end on the closing chart."),
        ),
        discussion=(
            (
                "Half of the cards win and half lose. How can the robot gain points?",
                "It knows what is left, and it can stop. Turning every card always gives 0, so it never has "
                f"to lose. Its expected score is {decimal(worth(GOOD, PILE - GOOD))} a round.",
            ),
            (
                f"After two cards that are not {WANTED}, a {WANTED} card is more likely. Why is that not "
                "true of a spinner?",
                "Cards leave the pile. Nothing leaves a spinner, so spins are like cards with replacement.",
            ),
            (
                "A survey asks 1,000 different people in a large country. Can we treat them as independent?",
                "Very nearly. It is without replacement, but the sample is a tiny part of the population.",
            ),
        ),
        guesses=(replaced, replaced, replaced, Fraction(GOOD, PILE), Fraction(1, PILE), Fraction(1, 4)),
    )
