"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import PaperPlay
from dreamgames.course.left_in_deck.decks import WANTED
from dreamgames.course.left_in_deck.game import GOOD, HAND, PILE, ROUNDS
from dreamgames.render.paper import across, form, numbered


def on_paper(lesson: Lesson) -> PaperPlay:
    counted = f"{WANTED.capitalize()} in the top {HAND}"
    return PaperPlay(
        needs=f"{PILE} equal pieces of paper or playing cards for each pair",
        for_teacher=(
            f"Each pair makes a pile of {PILE} cards, and marks {GOOD} of them as {WANTED}. The marks must "
            f"not show through. With playing cards, red means {WANTED}.",
            f"They play {ROUNDS} rounds between them. After every round they look at the top {HAND} cards, "
            "**even if the player stopped sooner**. Otherwise the stopping would bias the class’s chart.",
            "Add up one sheet from each pair on the board.",
        ),
        instructions=(
            f"With a partner, make {PILE} cards. Write “{WANTED}” on {GOOD} of them. Take turns to play. "
            "Your partner shuffles the cards and puts them face down in a row.",
            f"Turn the cards from the left, one at a time. A {WANTED} card **wins 1 point**. Any other card "
            "**loses 1 point**. Stop when you like. The higher total wins.",
            f"After each round, look at the first {HAND} cards (the top {HAND}), even if you stopped sooner. "
            f"Write how many are {WANTED}.",
        ),
        record=numbered("Round", ROUNDS, ("Player", "Points", counted)),
        pooled=across(counted, range(HAND + 1), ("Our piles", "Class’s piles", "Proportion")),
        aid=form(
            [
                f"Every card is {WANTED}: probabilities",
                *(f"Card {n}" for n in range(1, HAND + 1)),
                f"All {HAND}",
            ],
            ("With replacement", "Without replacement"),
            css="wide-head",
        ),
        uses_spinners=False,
    )
