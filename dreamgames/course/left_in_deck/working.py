"""The worked mathematics."""

from collections.abc import Collection
from fractions import Fraction
from math import comb, factorial, perm

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.questions.model import Branch, Grid, Maths, Tree, Venn
from dreamgames.course.left_in_deck.decks import DECK_NAME, OTHER, WANTED, TagCounts
from dreamgames.course.left_in_deck.experiment import hands_with, with_replacement, without_replacement
from dreamgames.course.left_in_deck.game import GOOD, HAND, PILE, ROBOT_RULE, worth
from dreamgames.render.diagrams import Region
from dreamgames.render.numbers import about, out_of, percent, trimmed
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


def two_draws(
    caption: str,
    names: tuple[str, str],
    good: int,
    total: int,
    marked: Collection[tuple[bool, bool]],
    *,
    replaced: bool = False,
) -> Tree:
    """`good` of the `total` have the first of the `names`. A path is True where it draws one of those."""
    left = total if replaced else total - 1

    def first_draw(first: bool) -> Branch:
        ways, still = good if first else total - good, good if replaced else good - first
        seconds = tuple(
            Branch(
                f"{count}/{left}", f"{name}: {ways * count}/{total * left}", marked=(first, second) in marked
            )
            for second, name, count in zip((True, False), names, (still, left - still), strict=True)
        )
        return Branch(f"{ways}/{total}", names[not first], seconds)

    return Tree(caption, "Start", (first_draw(True), first_draw(False)))


def _two_card_tree(caption: str, *, replaced: bool) -> Tree:
    return two_draws(caption, (WANTED, f"not {WANTED}"), GOOD, PILE, {(True, True)}, replaced=replaced)


def worked_steps(deck: TagCounts) -> tuple[WorkedStep, ...]:
    steps = _venn(deck), _given(deck), _replaced(), _not_replaced(), _counting(), _whole_deck(deck)
    return *steps, _robot(), _set_notation(deck), _larger_decks(deck)


def _circles(deck: TagCounts, caption: str, *marked: Region) -> Venn:
    return Venn(
        caption, f"{WANTED.capitalize()}, S", f"{OTHER.capitalize()}, F", *deck.regions, frozenset(marked)
    )


def _venn(deck: TagCounts) -> WorkedStep:
    total, first, second, both = deck
    return WorkedStep(
        "Sort the deck with a Venn diagram",
        (
            f"Your pile came from a deck. The {DECK_NAME} has {total} cards: {first} are {WANTED} and "
            f"{second} are {OTHER}. "
            f"That includes {counted(both, 'card')} with both tags.",
            "A **Venn diagram** has a circle for each tag. Fill in the middle first, and then subtract.",
            _circles(deck, f"The {total} cards of the {DECK_NAME}", "neither"),
            Maths(f"inside the circles: {first} + {second} − {both} = {deck.either}"),
            Maths(f"neither tag: {total} − {deck.either} = {total - deck.either}"),
        ),
        ponder=f"A friend takes a card and says that it is {WANTED}. Which cards are still possible?",
        ponder_answer=f"Only the {first} cards inside the {WANTED} circle, including the middle.",
    )


def _given(deck: TagCounts) -> WorkedStep:
    total, first, second, both = deck
    return WorkedStep(
        "Count only what is still possible",
        (
            f"Only the {first} {WANTED} cards are possible now. So {first} is the new denominator.",
            _circles(deck, f"Given that the card is {WANTED}", "first only", "both"),
            f"What is the probability that it is {OTHER} too? This is a **conditional probability**. "
            "We write P(F | S), and say “F given S”.",
            Maths(f"P(F | S) = {out_of(both, first)}, but P(F) = {out_of(second, total)}"),
        ),
        ponder="You take a card from the pile in the game, put it back, and shuffle. What has changed?",
        ponder_answer="Nothing. The pile has the same cards, so the probabilities are the same.",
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
        ponder_answer="The second branches. There is one card fewer, so each denominator changes, and some "
        "numerators do too.",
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
        ponder_answer=f"{comb(PILE, HAND)}. There are {countdown(PILE)} lists, and each set is in "
        f"{factorial(HAND)} of them.",
    )


def _counting() -> WorkedStep:
    orders, hands = factorial(HAND), comb(PILE, HAND)
    return WorkedStep(
        "Count the hands",
        (
            f"There are {PILE} choices for the first card, {PILE - 1} for the second and {PILE - 2} for the "
            "third. Multiply to count the ordered lists, which are called **permutations**.",
            Maths(f"{countdown(PILE)} = {perm(PILE, HAND)}"),
            "A hand of cards has no order. That is called a **combination**. Each hand can "
            f"be listed in {countdown(HAND)} = {orders} ways, such as ABC and CBA. So divide.",
            Maths(f"{perm(PILE, HAND)} ÷ {orders} = {hands}"),
            f"Only {hands_with(HAND)} of the {hands} equally likely hands has {HAND} {WANTED} cards. That "
            "agrees with the "
            f"tree. On a calculator, the nCr key counts hands: {PILE} nCr {HAND} is {hands}.",
        ),
    )


def _whole_deck(deck: TagCounts) -> WorkedStep:
    total, good = deck.total, deck.second
    bad = total - good
    none = Fraction(perm(bad, 2), perm(total, 2))
    return WorkedStep(
        "The whole deck",
        (
            f"Take two cards from the whole deck, where {good} of the {total} are {OTHER}. For **at least "
            "one** "
            f"{OTHER} card, find the probability of none. Then subtract it from 1.",
            Maths(f"P(none) = {bad}/{total} × {bad - 1}/{total - 1} {about(none)}"),
            Maths(f"P(at least one) ≈ 100% − {percent(none)} {about(1 - none)}"),
            "Be careful: a probability changes only when you **know** what has gone. Before you see any "
            f"card, each place in the deck is {OTHER} with the same probability, {good}/{total}.",
        ),
    )


def _robot() -> WorkedStep:
    goods, bads = range(GOOD + 1), range(1, PILE - GOOD + 1)
    rows = tuple(
        (str(good), *(trimmed(worth(good, bad)) if worth(good, bad) else "Stop" for bad in bads))
        for good in goods
    )
    stops = frozenset((good, bad - 1) for good in goods for bad in bads if not worth(good, bad))
    return WorkedStep(
        "When the robot stops",
        (
            f"Imagine that two cards are left: one {WANTED} and one other. Turn one. If it is {WANTED}, stop "
            "with "
            "1 more point. If not, turn the last card, and you are back where you were.",
            Maths(f"expected gain = 1/2 × 1 + 1/2 × 0 = {trimmed(worth(1, 1))}"),
            Grid(
                "Expected gain from here, with the best play",
                (f"{WANTED.capitalize()} cards left", *(counted(bad, "other card") for bad in bads)),
                rows,
                (("going on gains nothing", stops),),
            ),
            f"The robot works backwards like this for every pile. {ROBOT_RULE}",
        ),
        extension=True,
    )


def _set_notation(deck: TagCounts) -> WorkedStep:
    return WorkedStep(
        "Symbols for “and” and “or”",
        (
            "The **intersection** S ∩ F is the middle: S and F. The **union** S ∪ F is all the shaded part: "
            "S or F or both. Everything outside S is written S′.",
            _circles(deck, f"The {deck.total} cards of the {DECK_NAME}", "first only", "both", "second only"),
            Maths(f"P(S ∩ F) = {out_of(deck.both, deck.total)}"),
            Maths(f"P(S ∪ F) = {out_of(deck.either, deck.total)}"),
        ),
        extension=True,
    )


def _larger_decks(deck: TagCounts) -> WorkedStep:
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
        "Larger decks",
        (
            f"Take {HAND} cards from the {DECK_NAME}. Then try 10 or 100 copies of the deck, mixed together.",
            Grid(
                f"P({HAND} {WANTED})",
                (f"{WANTED.capitalize()} cards", "With replacement", "Without replacement"),
                rows,
            ),
            "Taking one card changes a large deck very little. So the two answers get closer.",
        ),
        extension=True,
    )
