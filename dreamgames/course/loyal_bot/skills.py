"""The skills. Stored work names each by its id, so that never changes."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dreamgames.classroom.lessons import pictures, stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Branch, Maths, Question, Tree
from dreamgames.classroom.questions.play_out import PlayOut
from dreamgames.render.numbers import about, decimal, out_of, percent
from dreamgames.wording import listed

_IMAGINED = 1_000


class Suspects(NamedTuple):
    """As in: 20% of {things} are {kind}. The others are {other}. One {thing} {shows}. Many {show}."""

    place: str
    thing: str
    things: str
    kind: str
    other: str
    shows: str
    show: str


_SUSPECTS = (
    Suspects("In a video game", "bot", "bots", "simple", "clever", "repeats a move", "repeat a move"),
    Suspects("In an inbox", "message", "messages", "fake", "real", "has a link", "have a link"),
    Suspects("On a farm", "plant", "plants", "sick", "healthy", "has spots", "have spots"),
    Suspects("In a shop", "battery", "batteries", "old", "new", "fails a test", "fail a test"),
    Suspects("At a market", "melon", "melons", "ripe", "unripe", "feels soft", "feel soft"),
)
_GUESSING = (
    ("A bot picks one of three colours.", stories.COLOURS),
    ("A goalkeeper jumps in one of three ways.", ("left", "right", "up")),
    ("A bot plays one of three signs.", ("rock", "paper", "scissors")),
)


class Evidence(NamedTuple):
    """The base rate, and how often each kind shows the evidence."""

    story: Suspects
    prior: Fraction
    hit: Fraction
    fluke: Fraction

    @property
    def setting(self) -> str:
        story = self.story
        return (
            f"{story.place}, {percent(self.prior)} of the {story.things} are {story.kind}. The others are "
            f"{story.other}. Of the {story.kind} {story.things}, {percent(self.hit)} {story.show}. "
            f"Of the {story.other} {story.things}, {percent(self.fluke)} {story.show}."
        )

    @property
    def counts(self) -> tuple[int, int]:
        """How many of each kind show the evidence."""
        return int(_IMAGINED * self.prior * self.hit), int(_IMAGINED * (1 - self.prior) * self.fluke)

    @property
    def tree(self) -> Tree:
        def branch(share: Fraction, kind: str, chance: Fraction) -> Branch:
            count = _IMAGINED * share
            ends = (
                Branch(percent(chance), f"{count * chance} {self.story.show}", marked=True),
                Branch(percent(1 - chance), f"{count * (1 - chance)} do not"),
            )
            return Branch(percent(share), f"{count} {kind}", ends)

        story = self.story
        kinds = branch(self.prior, story.kind, self.hit), branch(1 - self.prior, story.other, self.fluke)
        return Tree("What to expect", f"{_IMAGINED:,} {story.things}", kinds)

    @property
    def hint(self) -> str:
        story = self.story
        return f"Imagine {_IMAGINED:,} {story.things}. How many of each kind {story.show}?"

    def play(self, luck: Random) -> tuple[bool, bool]:
        """Whether one thing is of the kind, and whether it shows the evidence."""
        is_kind = luck.random() < float(self.prior)
        return is_kind, luck.random() < float(self.hit if is_kind else self.fluke)

    def given(self, luck: Random) -> bool | None:
        is_kind, shows = self.play(luck)
        return is_kind if shows else None


def _evidence(draw: Draw) -> Evidence:
    tenths = draw.choice((1, 1, 2, 3, 4, 6)), draw.randint(6, 9), draw.randint(1, 4)
    return Evidence(draw.choice(_SUSPECTS), *(Fraction(each, 10) for each in tenths))


@skill("two-paths-to-evidence", "Add the two paths that give the evidence", step="Imagine 300 bots")
def two_paths(draw: Draw) -> Question:
    story, prior, hit, fluke = case = _evidence(draw)
    true, false = case.counts
    return draw.ask(
        f"{case.setting} You choose one {story.thing} at random. "
        f"What is the probability that it **{story.shows}**?",
        Fraction(true + false, _IMAGINED),
        hints=(case.hint, f"Add those two numbers, and divide by {_IMAGINED:,}."),
        mistakes=(
            (prior * hit, f"Some {story.other} {story.things} {story.show} too.", M.MISSES_OUTCOMES),
            (hit, f"That is for one that you know is {story.kind}.", M.EXTRA_CONDITION),
            ((hit + fluke) / 2, "The two kinds are not equally common.", M.BASE_RATE),
        ),
        solution=(
            case.tree,
            Maths(f"({true} + {false}) ÷ {_IMAGINED:,} = {decimal((true + false) / _IMAGINED)}"),
        ),
        check=PlayOut(
            f"Each trial chooses one {story.thing}.",
            f"Share that {story.show}",
            lambda luck: case.play(luck)[1],
        ),
    )


@skill("bayes-rule", "Update a probability with evidence", step="Keep only the bots that repeat")
def bayes_rule(draw: Draw) -> Question:
    story, prior, hit, fluke = case = _evidence(draw)
    true, false = case.counts
    after = Fraction(true, true + false)
    return draw.ask(
        f"{case.setting} You choose one {story.thing} at random, and it {story.shows}. "
        f"What is the probability that it is **{story.kind}**?",
        after,
        hints=(case.hint, f"Keep only those. What proportion of them are {story.kind}?"),
        mistakes=(
            (hit, f"That is the proportion of {story.kind} ones that {story.show}.", M.SWAPS_CONDITION),
            (hit / (hit + fluke), "The two kinds are not equally common. Use the base rate.", M.BASE_RATE),
            (prior, "That is the probability before the evidence.", M.IGNORES_CONDITION),
            (prior * hit, f"Divide by only the {story.things} that {story.show}.", M.AND_GIVEN),
        ),
        solution=(
            case.tree,
            f"{true} + {false} = {true + false} {story.things} {story.show}, and "
            f"{true} of them are {story.kind}.",
            Maths(f"{out_of(true, true + false)} {about(after)}"),
        ),
        check=PlayOut(
            f"Each trial chooses one {story.thing}. It counts only if it {story.shows}.",
            f"Share of those that are {story.kind}",
            case.given,
        ),
    )


@skill("two-clues", "Update a probability twice", step="Update again")
def two_clues(draw: Draw) -> Question:
    colour, other = draw.sample(stories.COLOURS, 2)
    size = draw.choice((4, 5, 6))
    many, few = draw.sample(range(1, size), 2)
    spinners = [[colour] * count + [other] * (size - count) for count in (many, few)]
    seen = [colour, draw.choice((colour, other))]
    (a, b), (c, d) = ([Fraction(faces.count(each), size) for each in seen] for faces in spinners)
    after = a * b / (a * b + c * d)

    def trial(luck: Random) -> bool | None:
        which = luck.randrange(2)
        return which == 0 if luck.choices(spinners[which], k=2) == seen else None

    return draw.ask(
        f"Two spinners each have {size} equal faces. "
        f"Spinner A, on the left, has {many} {colour} and {size - many} {other}. "
        f"Spinner B has {few} {colour} and {size - few} {other}. "
        f"{draw.name()} chooses one spinner at random, "
        f"and spins it twice. It shows **{seen[0]}, then {seen[1]}**. What is the probability that it is "
        "spinner A?",
        after,
        picture=(pictures.spinners(*spinners),),
        hints=(
            f"Find the probability of “{seen[0]}, then {seen[1]}” for each spinner.",
            "The spinners are equally likely. So divide A’s probability by the sum of the two.",
        ),
        mistakes=(
            (a * b, "That is the probability of these spins, given spinner A.", M.SWAPS_CONDITION),
            (b / (b + d), "That uses only one spin. Both spins are evidence.", M.IGNORES_CONDITION),
            (Fraction(1, 2), "That is the probability before the spins.", M.IGNORES_CONDITION),
        ),
        solution=(
            Maths(f"spinner A: {a} × {b} = {a * b}"),
            Maths(f"spinner B: {c} × {d} = {c * d}"),
            Maths(f"{a * b} ÷ ({a * b} + {c * d}) = {after} {about(after)}"),
        ),
        check=PlayOut(
            f"Each trial chooses a spinner and spins it twice. Only “{seen[0]}, then {seen[1]}” counts.",
            "Share of those that used spinner A",
            trial,
        ),
    )


@skill("likelier-kind", "Weigh the evidence against the base rate", step="The base rate matters")
def likelier_kind(draw: Draw) -> Question:
    case = _evidence(draw)
    story, (true, false) = case.story, case.counts
    draw.need(case.prior < 0.5 and abs(true - false) > 0.15 * (true + false))
    kind, other = (f"It is more likely to be {each}." for each in (story.kind, story.other))
    return draw.choose(
        f"{case.setting} You choose one {story.thing} at random, and it {story.shows}. Which is true?",
        kind if true > false else other,
        (other, "That kind is more common, but the evidence counts too.", M.IGNORES_CONDITION)
        if true > false
        else (kind, f"There are many more {story.other} {story.things}. Count both kinds.", M.BASE_RATE),
        ("The two kinds are equally likely.", "Two kinds need not be equally likely.", M.EQUALLY_LIKELY),
        (f"It must be {story.kind}.", f"Some {story.other} {story.things} {story.show} too.", M.PROOF),
        hints=(case.hint, "Which of those two numbers is larger?"),
        solution=(
            case.tree,
            f"Of the {story.things} that {story.show}, {true} are {story.kind} and "
            f"{false} are {story.other}. {kind if true > false else other}",
        ),
        check=PlayOut(
            f"Each trial chooses one {story.thing}. It counts only if it {story.shows}.",
            f"Share of those that are {story.kind}",
            case.given,
            points_to=lambda share: kind if share > 0.5 else other,
        ),
    )


@skill("matching-guesses", "Find how often matching is right", step="Guess the favourite every time")
def matching_guesses(draw: Draw) -> Question:
    (setting, names), name = draw.choice(_GUESSING), draw.name()
    picks = draw.sample(names, 3)
    tenths = draw.choice(((7, 2, 1), (6, 3, 1), (5, 3, 2), (8, 1, 1), (6, 2, 2), (5, 4, 1)))
    shares = [Fraction(each, 10) for each in tenths]
    right = sum((share * share for share in shares), Fraction())
    habits = listed([f"{pick} {percent(share)}" for pick, share in zip(picks, shares, strict=True)])
    return draw.ask(
        f"{setting} The probabilities are: {habits}. {name} guesses at random, independently, with the "
        f"same three probabilities. What is the probability that {name}’s guess is **right**?",
        right,
        hints=(f"Find the probability that both choose {picks[0]}.", "Do the same for the others, and add."),
        mistakes=(
            (shares[0], f"That is for guessing {picks[0]} every time.", M.MISREADS),
            (shares[0] ** 2, "The guess can also be right about the other two.", M.MISSES_OUTCOMES),
            (Fraction(1, 3), "That is for guessing all three equally often.", M.EQUALLY_LIKELY),
        ),
        solution=(
            Maths(f"{' + '.join(f'{decimal(s)} × {decimal(s)}' for s in shares)} = {decimal(right)}"),
            f"Guessing {picks[0]} every time is better. It is right with probability {decimal(shares[0])}.",
        ),
        check=PlayOut(
            "Each trial is one choice and one guess.",
            "Share of guesses that are right",
            lambda luck: len(set(luck.choices(picks, tenths, k=2))) == 1,
        ),
    )


SKILLS = (two_paths, bayes_rule, two_clues, likelier_kind, matching_guesses)
