"""The skills. Stored work names each by its id, so that never changes."""

from collections.abc import Callable
from fractions import Fraction
from math import comb
from random import Random

from dreamgames.classroom.lessons import pictures, stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut
from dreamgames.course.mind_readers.working import raised
from dreamgames.render.numbers import about, decimal, percent

# What is claimed, and what one guess is.
_CLAIMS = (
    ("can read minds", "guesses which of {n} cards a friend chose"),
    ("can taste the difference between teas", "says which of {n} cups holds the expensive tea"),
    ("can see through boxes", "says which of {n} boxes holds a coin"),
)
# Who tests what, one of those things, and the truth.
_SEARCHES = (
    ("A laboratory tests {n} drinks to see if they help you sleep.", "No drink really helps."),
    ("A coach tests {n} songs to see if they make people run faster.", "No song really helps."),
    ("A farmer tests {n} sprays to see if they make beans grow.", "No spray really helps."),
    ("A school tests {n} students to see if they can read minds.", "No student really can."),
)
_FALSE_POSITIVE = "Each test, independently, gives a false positive (it wrongly says “yes”) with probability"


def _successes(trials: int, chance: Fraction) -> Callable[[Random], int]:
    edge = float(chance)
    return lambda luck: sum(luck.random() < edge for _ in range(trials))


def _setting(story: stories.Repeat, chance: Fraction, trials: int) -> str:
    return (
        f"{story.setting} Each {story.trial} {story.succeeds} with probability {chance}, independently. "
        f"There are {trials} {story.trials}."
    )


@skill("none-of-them", "Find the probability of one path", step="Suppose it is only luck")
def none_of_them(draw: Draw) -> Question:
    story, chance, trials = draw.choice(stories.REPEATS), draw.chance(3, 4, 5, 6), draw.randint(3, 5)
    miss, score = 1 - chance, _successes(trials, chance)
    draw.need(miss**trials > 0.02)
    return draw.ask(
        f"{_setting(story, chance, trials)} What is the probability that **none** of them {story.succeeds}?",
        miss**trials,
        hints=(f"Start with one {story.trial}. Subtract {chance} from 1.", "Multiply along the path."),
        mistakes=(
            (chance**trials, f"That is the probability that all of them {story.succeed}.", M.COMPLEMENT),
            (1 - chance**trials, "That is “not all”. It includes some successes.", M.WRONG_OPPOSITE),
            (miss, f"That is for one {story.trial}. There are {trials}.", M.ONE_TRIAL),
        ),
        solution=(
            f"Each {story.trial} {story.succeeds} with probability {chance}. "
            f"The opposite has probability 1 − {chance} = {miss}.",
            Maths(f"({miss}){raised(trials)} = {miss**trials} {about(miss**trials)}"),
        ),
        check=PlayOut(
            f"Each trial is {trials} {story.trials}.",
            f"Share of trials in which none {story.succeeds}",
            lambda luck: score(luck) == 0,
        ),
    )


@skill("exactly-so-many", "Find a binomial probability", step="Count the paths")
def exactly_so_many(draw: Draw) -> Question:
    story, chance, trials = draw.choice(stories.REPEATS), draw.chance(3, 4, 5), draw.randint(3, 6)
    wanted = draw.randint(2, trials - 1)
    rest, paths, score = trials - wanted, comb(trials, wanted), _successes(trials, chance)
    path = chance**wanted * (1 - chance) ** rest
    draw.need(paths * path > 0.03)
    return draw.ask(
        f"{_setting(story, chance, trials)} What is the probability that **exactly {wanted}** of them "
        f"{story.succeed}?",
        paths * path,
        hints=(
            f"Find the probability of one path: the first {wanted} {story.succeed}, and no other does.",
            f"The number of paths is “{trials} choose {wanted}”, which is {paths}.",
        ),
        mistakes=(
            (path, "That is one path. The results can come in other orders too.", M.IGNORES_ORDER),
            (Fraction(paths, 2**trials), "Success and failure are not equally likely.", M.EQUALLY_LIKELY),
            (chance**wanted, "The others must fail, and there is more than one path.", M.STOPS_EARLY),
        ),
        solution=(
            f"There are {paths} paths, and each has the same probability.",
            Maths(
                f"{paths} × ({chance}){raised(wanted)} × ({1 - chance}){raised(rest)} = {paths * path} "
                f"{about(paths * path)}"
            ),
        ),
        check=PlayOut(
            f"Each trial is {trials} {story.trials}.",
            f"Share of trials in which exactly {wanted} {story.succeed}",
            lambda luck: score(luck) == wanted,
        ),
    )


def _claim(draw: Draw) -> tuple[str, str, str, int, Fraction, int]:
    """The story, the person, their claim, the number of guesses, the luck of one, and a high score."""
    (claim, guess), name, among = draw.choice(_CLAIMS), draw.name(), draw.randint(2, 4)
    guesses = draw.randint(5, 8)
    score = draw.randint(guesses // among + 1, guesses - 1)
    story = (
        f"{name} says, “I {claim}.” In a test, {name} {guess.format(n=among)}. "
        f"{name} tries {guesses} times, and is right {score} times."
    )
    return story, name, claim, guesses, Fraction(1, among), score


def _by_luck(guesses: int, luck: Fraction) -> list[Fraction]:
    return [comb(guesses, k) * luck**k * (1 - luck) ** (guesses - k) for k in range(guesses + 1)]


@skill("p-value-from-a-table", "Find a p-value from a table", step="How surprising is it?")
def p_value_from_a_table(draw: Draw) -> Question:
    story, _, _, guesses, luck, score = _claim(draw)
    exact = _by_luck(guesses, luck)
    chances = [round(each, 3) for each in exact]
    tail, guessed = sum(chances[score:], Fraction()), _successes(guesses, luck)
    draw.need(0.02 < tail < 0.3)
    words = [f"{float(each):.3f}" for each in chances]
    return draw.ask(
        f"{story} The table shows the probability of each score for random guesses. "
        "Use the table to find the **p-value**.",
        float(tail),
        # The table is rounded, and a student may work from the formula instead.
        also_right=(float(sum(exact[score:])),),
        picture=(pictures.table("Random guesses", ("Score", "Probability"), *enumerate(words)),),
        hints=(
            "A p-value is the probability of this score or a higher one, by luck.",
            f"Add the probabilities of {score} and of every higher score.",
        ),
        mistakes=(
            (chances[score], f"That is exactly {score}. Include the higher scores too.", M.AT_LEAST),
            (tail - chances[score], f"You left out {score} itself.", M.AT_LEAST),
            (sum(chances[: score + 1]), "You added the lower scores. Add the higher ones.", M.WRONG_TAIL),
        ),
        solution=(
            Maths(f"P({score} or more) = {' + '.join(words[score:])} = {float(tail):.3f}"),
            "This is under 5%, so the result is significant."
            if tail < 0.05
            else "This is not under 5%, so the result is not significant.",
        ),
        check=PlayOut(
            f"Each trial is {guesses} random guesses.",
            f"Share of trials with {score} or more right",
            lambda chance: guessed(chance) >= score,
            leeway=0.02,
        ),
    )


@skill("p-value-in-words", "Say what a p-value means", step="How surprising is it?")
def p_value_in_words(draw: Draw) -> Question:
    story, name, claim, guesses, luck, score = _claim(draw)
    chances = _by_luck(guesses, luck)
    tail, guessed = float(sum(chances[score:])), _successes(guesses, luck)
    draw.need(0.02 < tail < 0.25 and tail - chances[score] > 0.025)
    right = f"Random guessing gets {score} or more right with probability {percent(tail)}."
    exactly = f"Random guessing gets exactly {score} right with probability {percent(tail)}."
    return draw.choose(
        f"{story} The p-value is {percent(tail)}. What does that mean?",
        right,
        (exactly, "A p-value includes every higher score too.", M.AT_LEAST),
        (
            f"The probability that {name} was only guessing is {percent(tail)}.",
            "That swaps the condition. The p-value assumes that the guesses were random.",
            M.SWAPS_CONDITION,
        ),
        (
            f"The probability that {name} {claim} is {percent(1 - tail)}.",
            "That depends on how common such people are. The p-value does not use that.",
            M.SWAPS_CONDITION,
        ),
        hints=("A p-value starts from an assumption. What is it?", "Which scores does a p-value include?"),
        solution=(
            "A p-value is the probability of this score or more, **if** the guesses are random. "
            "It is not the probability that the guesses were random.",
        ),
        check=PlayOut(
            f"Each trial is {guesses} random guesses.",
            f"Share of trials with {score} or more right",
            lambda chance: guessed(chance) >= score,
            points_to=lambda share: right if abs(share - tail) < 0.02 else exactly,
        ),
    )


@skill("false-positives", "Find how many results are significant by luck", step="Many people take the test")
def false_positives(draw: Draw) -> Question:
    (setting, truth), tests = draw.choice(_SEARCHES), draw.choice((40, 60, 80, 120, 150, 200, 300))
    level = Fraction(draw.choice((1, 2, 4, 5, 10)), 100)
    return draw.ask(
        f"{setting.format(n=tests)} {truth} {_FALSE_POSITIVE} {percent(level)}. "
        "What is the **expected number** of false positives?",
        tests * level,
        "number",
        hints=("Expected number = number of trials × probability.", "Write the percentage as a decimal."),
        mistakes=(
            (0, "Nothing is real, but some tests still say “yes” by luck.", M.IGNORES_LUCK),
            (100 * level, f"That is the percentage. Find that percentage of {tests}.", M.CHANCE_OR_COUNT),
            (tests * (1 - level), "That is the number of tests that rightly say “no”.", M.COMPLEMENT),
        ),
        solution=(Maths(f"{tests} × {decimal(level)} = {decimal(tests * level)}"),),
        check=PlayOut(
            f"Each trial is {tests} tests.",
            "Mean number of false positives",
            _successes(tests, level),
            trials=1_000,
        ),
    )


@skill("somebody-by-luck", "Find the probability that one of many is lucky", step="Many people take the test")
def somebody_by_luck(draw: Draw) -> Question:
    (setting, truth), tests = draw.choice(_SEARCHES), draw.choice((6, 8, 10, 12, 15, 18, 25, 30))
    level = draw.choice((2, 3, 4, 5, 10)) / 100
    none, positives = (1 - level) ** tests, _successes(tests, Fraction(level))
    return draw.ask(
        f"{setting.format(n=tests)} {truth} {_FALSE_POSITIVE} {percent(level)}. "
        "What is the probability of **at least one** false positive?",
        1 - none,
        hints=(
            "Find the probability that one test does not give a false positive.",
            f"Find the probability that none of the {tests} does. Subtract that from 1.",
        ),
        mistakes=(
            (
                round(tests * Fraction(level), 2),
                "You added. That counts an outcome twice when two tests both say “yes”.",
                M.ADDS_OVERLAP,
            ),
            (level, f"That is for one test. There are {tests}.", M.ONE_TRIAL),
            (none, "That is the probability of no false positive.", M.COMPLEMENT),
        ),
        solution=(Maths(f"1 − {decimal(1 - level)}{raised(tests)} {about(1 - none)}"),),
        check=PlayOut(
            f"Each trial is {tests} tests.",
            "Share of trials with at least one false positive",
            lambda luck: positives(luck) > 0,
            trials=5_000,
        ),
    )


@skill("winner-again", "Predict a lucky winner’s next score", step="Test the winner again")
def winner_again(draw: Draw) -> Question:
    name, options, people = draw.name(), draw.randint(3, 5), draw.choice((20, 25, 30, 40))
    usual = draw.randint(2, 4)
    guesses, top = options * usual, usual + draw.randint(3, 4)
    # Luck must be able to give that score, or the story is absurd and too few trials count.
    draw.need(sum(_by_luck(guesses, Fraction(1, options))[top:]) > 0.01)
    score = _successes(guesses, Fraction(1, options))
    return draw.ask(
        f"A quiz has {guesses} questions. Each has {options} options, and one option is right. "
        f"{people} students all guess at random. {name} has the top score: {top} right. "
        f"Then {name} guesses at random in a new quiz of the same kind. "
        f"What is {name}’s **expected score** in the new quiz?",
        usual,
        "number",
        hints=(
            "Does the first score change the new guesses?",
            "Multiply the number of questions by the probability that one guess is right.",
        ),
        mistakes=(
            (top, "The top score was luck, and luck does not last.", M.IGNORES_LUCK),
            (Fraction(top + usual, 2), "The first score was only luck, so do not use it.", M.IGNORES_LUCK),
            (Fraction(1, options), "That is the probability for one question.", M.CHANCE_OR_COUNT),
        ),
        solution=(
            "The new guesses are independent of the old ones.",
            Maths(f"{guesses} × 1/{options} = {usual}"),
        ),
        check=PlayOut(
            f"Each trial is two quizzes. It counts only if the first score is {top} or more.",
            "Mean of the second scores",
            lambda luck: score(luck) if score(luck) >= top else None,
        ),
    )


SKILLS = (
    none_of_them,
    exactly_so_many,
    p_value_from_a_table,
    p_value_in_words,
    false_positives,
    somebody_by_luck,
    winner_again,
)
