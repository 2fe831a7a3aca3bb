"""The worked mathematics."""

from math import comb, factorial, perm

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.questions.model import Branch, Grid, Maths, Tree, Venn
from dreamgames.course.left_in_deck.decks import DECK_NAME, OTHER, WANTED, TagCounts
from dreamgames.course.left_in_deck.experiment import hands_with, with_replacement, without_replacement
from dreamgames.course.left_in_deck.game import GOOD, HAND, PILE
from dreamgames.render.numbers import about, out_of, percent
from dreamgames.wording import counted


def countdown(start: int) -> str:
    """
    >>> countdown(6)
    '6 × 5 × 4'
    """
    return " × ".join(str(start - taken) for taken in range(HAND))


def shrinking_fractions(good: int, total: int) -> str:
    """
    >>> shrinking_fractions(3, 6)
    '3/6 × 2/5 × 1/4'
    """
    return " × ".join(f"{good - taken}/{total - taken}" for taken in range(HAND))


def _two_card_tree(caption: str, *, replaced: bool) -> Tree:
    left = PILE if replaced else PILE - 1

    def first_card(wanted: bool) -> Branch:
        ways = GOOD if wanted else PILE - GOOD
        good = GOOD if replaced else GOOD - wanted
        bad, paths = left - good, PILE * left
        seconds = (
            Branch(f"{good}/{left}", f"{WANTED}: {ways * good}/{paths}", marked=wanted),
            Branch(f"{bad}/{left}", f"not {WANTED}: {ways * bad}/{paths}"),
        )
        return Branch(f"{ways}/{PILE}", WANTED if wanted else f"not {WANTED}", seconds)

    return Tree(caption, "Start", (first_card(True), first_card(False)))


def worked_steps(deck: TagCounts) -> tuple[WorkedStep, ...]:
    return _venn(deck), _given(deck), _replaced(), _not_replaced(), _counting(), _whole_deck(deck)


def _venn(deck: TagCounts) -> WorkedStep:
    total, first, second, both = deck
    return WorkedStep(
        "Sort the deck with a Venn diagram",
        (
            f"The {DECK_NAME} has {total} cards: {first} are {WANTED} and {second} are {OTHER}. That "
            f"includes {counted(both, 'card')} with both tags. In a **Venn diagram**, fill in the middle "
            "first, and then subtract.",
            Venn(
                f"The {total} cards of the {DECK_NAME}",
                f"{WANTED.capitalize()}, S",
                f"{OTHER.capitalize()}, F",
                *deck.regions,
                marked=frozenset({"first only", "both", "second only"}),
            ),
            "The **intersection** S ∩ F is the middle: S and F. The **union** S ∪ F is all the shaded part: "
            "S or F or both. The **complement** S′ is everything outside S.",
            f"The union has {first} + {second} − {both} = {deck.either} cards. For a random card, "
            f"**P(S ∪ F) = {deck.either}/{total}**.",
        ),
        ponder=f"A friend sees the card and says that it is {WANTED}. Which cards are still possible?",
    )


def _given(deck: TagCounts) -> WorkedStep:
    total, first, second, both = deck
    return WorkedStep(
        "Count only what is still possible",
        (
            f"Only the {first} {WANTED} cards are possible now. So {first} is the new denominator.",
            Venn(
                f"Given that the card is {WANTED}",
                f"{WANTED.capitalize()}, S",
                f"{OTHER.capitalize()}, F",
                *deck.regions,
                marked=frozenset({"first only", "both"}),
            ),
            "This is a **conditional probability**. We write P(F | S), and say “F given S”.",
            Maths(f"P(F | S) = {out_of(both, first)}, but P(F) = {out_of(second, total)}"),
        ),
        ponder="You take a card from the pile in the game, put it back, and shuffle. What has changed?",
    )


def _replaced() -> WorkedStep:
    all_good, one = with_replacement()[HAND], f"{GOOD}/{PILE}"
    return WorkedStep(
        "With replacement",
        (
            f"Go back to the pile of {PILE} cards. **With replacement** means that you put each card back "
            "and shuffle. The pile is the same every time. So the cards are **independent**: one result does "
            "not change the probabilities for the next.",
            _two_card_tree("Two cards, with replacement", replaced=True),
            "Multiply along a path of the tree. For a third card, multiply again.",
            Maths(f"P({HAND} {WANTED}) = {' × '.join([one] * HAND)} = {all_good} {about(all_good)}"),
        ),
        ponder="In the game, you did not put cards back. Which numbers on the tree must change?",
    )


def _not_replaced() -> WorkedStep:
    all_good = without_replacement()[HAND]
    return WorkedStep(
        "Without replacement",
        (
            f"**Without replacement** means that you keep each card. After one {WANTED} card, {PILE - 1} "
            f"cards are left, and {GOOD - 1} of them are {WANTED}. The second branches now depend on the "
            "first card, so the events are **dependent**.",
            _two_card_tree("Two cards, without replacement", replaced=False),
            "You still multiply along a path: **P(A and B) = P(A) × P(B | A)**. At each branch, ask what is "
            "left. If an event has more than one path, add their probabilities.",
            Maths(f"P({HAND} {WANTED}) = {shrinking_fractions(GOOD, PILE)} = {all_good} {about(all_good)}"),
        ),
        ponder=f"How many different sets of {HAND} cards can you take from {PILE}?",
    )


def _counting() -> WorkedStep:
    orders, hands, counts = factorial(HAND), comb(PILE, HAND), range(HAND + 1)
    return WorkedStep(
        "Count the hands",
        (
            f"There are {PILE} choices for the first card, {PILE - 1} for the second and {PILE - 2} for the "
            "third. Multiply to count the ordered lists, which are called **permutations**.",
            Maths(f"{countdown(PILE)} = {perm(PILE, HAND)}"),
            "A **hand** is a set of cards in any order. It is also called a **combination**. Each hand can "
            f"be listed in {countdown(HAND)} = {orders} ways, such as ABC and CBA. So divide.",
            Maths(f"{perm(PILE, HAND)} ÷ {orders} = {hands}"),
            Grid(
                f"The {hands} equally likely hands",
                (f"{WANTED.capitalize()} cards", "Ways to choose them", "Ways for the rest", "Hands"),
                tuple(
                    (str(n), str(comb(GOOD, n)), str(comb(PILE - GOOD, HAND - n)), str(hands_with(n)))
                    for n in counts
                ),
                (("what you were asked to predict", frozenset({(HAND, 2)})),),
            ),
            f"All the cards are {WANTED} in {hands_with(HAND)} of the {hands} hands. That agrees with the "
            f"tree. On a calculator, the nCr key counts hands: {PILE} nCr {HAND} is {hands}.",
        ),
        ponder="Does replacement matter more in a small pile or in a large deck?",
    )


def _whole_deck(deck: TagCounts) -> WorkedStep:
    total, good = deck.total, deck.first
    rows = tuple(
        (
            f"{good * copies:,} of {total * copies:,}",
            percent(with_replacement(good * copies, total * copies)[HAND], 2),
            percent(without_replacement(good * copies, total * copies)[HAND], 2),
        )
        for copies in (1, 10, 100)
    )
    return WorkedStep(
        "The whole deck, and larger ones",
        (
            f"Heartthrob deals {HAND} cards from the whole {DECK_NAME}, without replacement.",
            Maths(
                f"P({HAND} {WANTED}) = {shrinking_fractions(good, total)} "
                f"{about(without_replacement(good, total)[HAND])}"
            ),
            "Now mix 10 or 100 copies of the deck. Taking one card changes a large deck very little. So the "
            "two answers get closer.",
            Grid(
                f"P({HAND} {WANTED})",
                (f"{WANTED.capitalize()} cards", "With replacement", "Without replacement"),
                rows,
            ),
            "Be careful: a probability changes only when you **know** what has gone. Before you see any "
            f"card, each place in the deck is {WANTED} with the same probability, {good}/{total}.",
        ),
    )
