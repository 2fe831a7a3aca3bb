"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction, Toy
from dreamgames.classroom.questions.model import Maths
from dreamgames.course.left_in_deck import NUMBER, TITLE
from dreamgames.course.left_in_deck.decks import OTHER, WANTED, all_cards, count_tags, deck_of
from dreamgames.course.left_in_deck.exercises import exercises
from dreamgames.course.left_in_deck.experiment import experiment
from dreamgames.course.left_in_deck.game import GOOD, HAND, NOTICE, PILE, ROUNDS
from dreamgames.course.left_in_deck.notes import STANDARDS, teacher_notes
from dreamgames.course.left_in_deck.pile_picture import warm_up
from dreamgames.course.left_in_deck.questions import exit_question, questions_for
from dreamgames.course.left_in_deck.working import worked_steps
from dreamgames.engine.rules import Rules


def build(rules: Rules) -> Lesson:
    """Any rules carry it, since they do not change Heartthrob's cards."""
    cards = all_cards()
    example = next(card for card in deck_of(cards) if card.tags == (WANTED,))
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            "Your band needs somebody to carry the drums. You want a person who likes sport.",
            "In the game Heartthrob, cards describe people. Each card has hidden **tags**, such as "
            f"**{WANTED}** or **{OTHER}**. This card is {WANTED}: “{example.text}”",
            f"You have a pile of {PILE} cards, and exactly {GOOD} of them are {WANTED}. You shuffle the "
            "pile. Then you turn the cards one at a time, and you do not put them back. "
            "**Do the cards that you have seen tell you anything about the next one?**",
        ),
        warm_up=f"Turn the cards. Before each one, guess: is it {WANTED}? This pile does not count.",
        toy=Toy("Turn a card", warm_up),
        prediction=Prediction(
            hunch=f"The pile has {PILE} cards, and {GOOD} are {WANTED}. The first card is {WANTED}, and you "
            f"keep it. Compared with the first card, the second card is…",
            options=(
                f"More likely to be {WANTED}",
                f"Just as likely to be {WANTED}",
                f"Less likely to be {WANTED}",
            ),
            sound=frozenset({2}),
            moral=f"It is less likely. Only {GOOD - 1} of the {PILE - 1} cards that are left are {WANTED}.",
            prompt=f"You shuffle all {PILE} cards again. What is the probability that the top {HAND} cards "
            f"are **all** {WANTED}?",
        ),
        activity=Briefing(
            title="Turn or stop",
            instructions=(
                f"Turn the cards one at a time. A {WANTED} card **wins 1 point**. Any other card **loses 1 "
                "point**. Stop when you like, and keep your points.",
                f"A robot plays the same {ROUNDS} piles. It counts the cards that are left, and stops when "
                "going on is not worth it. Can you beat it?",
            ),
            goal=ROUNDS,
            notice=NOTICE,
        ),
        experiment=experiment(),
        steps=worked_steps(count_tags(deck_of(cards))),
        questions=questions_for(cards),
        exit=exit_question(),
        takeaway="Without replacement, each card that you see changes what is left. "
        "At every branch of the tree, count again: the numerator and the denominator.",
        exercises=exercises(),
        notes=teacher_notes(),
        standards=STANDARDS,
        reference=(
            Maths("P(A or B) = P(A) + P(B) − P(A and B)"),
            Maths("P(A and B) = P(A) × P(B | A)"),
            "On a tree, multiply along each path. Then add the paths that you need.",
        ),
    )
