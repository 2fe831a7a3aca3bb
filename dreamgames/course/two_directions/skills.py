"""The skills. Stored work names each by its id, so that never changes."""

from fractions import Fraction
from random import Random

from dreamgames.classroom.lessons import pictures, stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut, SecondMethod
from dreamgames.course.two_directions.experiment import Map
from dreamgames.course.two_directions.pictures import ring_strip
from dreamgames.render.numbers import out_of, trimmed
from dreamgames.wording import counted, listed

_TWICE = "You counted the outcomes that are in both events twice."
_DROPPED = "You subtracted the outcomes that are in both events twice. “Or” includes them."
_AND = "That is the probability of both. For “or”, one is enough."


@skill("add-exclusive", "Add mutually exclusive events", step="When you can add")
def add_exclusive(draw: Draw) -> Question:
    bag = draw.choice(stories.BAGS)
    counts = {colour: draw.randint(2, 9) for colour in draw.sample(stories.COLOURS, draw.randint(3, 4))}
    (one, other), size = draw.sample(list(counts), 2), sum(counts.values())
    a, b = counts[one], counts[other]
    contents = [each for each, count in counts.items() for _ in range(count)]
    return draw.ask(
        f"A {bag.holder} holds {listed([f'{count} {each}' for each, count in counts.items()])} {bag.things}. "
        f"{draw.name()} takes one at random. What is the probability that it is {one} **or** {other}?",
        Fraction(a + b, size),
        picture=(pictures.counters(counts),),
        hints=(f"Can one {bag.thing} be both {one} and {other}?", "Add the two probabilities."),
        mistakes=(
            (Fraction(a * b, size**2), "You multiplied. That is for “and”, with two trials.", M.AND_OR),
            (
                Fraction(a + b, size) - Fraction(a * b, size**2),
                f"There is nothing to subtract. One {bag.thing} cannot have both colours.",
                M.ASSUMES_INDEPENDENCE,
            ),
            (Fraction(2, len(counts)), "The colours are not equally likely.", M.EQUALLY_LIKELY),
        ),
        solution=(
            "The two colours are mutually exclusive, so add their probabilities.",
            Maths(f"{a}/{size} + {b}/{size} = {out_of(a + b, size)}"),
        ),
        check=PlayOut(
            f"Each trial takes one {bag.thing} from the full {bag.holder}.",
            f"Share that are {one} or {other}",
            lambda luck: luck.choice(contents) in (one, other),
        ),
    )


@skill("moves-on-a-map", "Count the winning moves on a map", step="Some outcomes are counted twice")
def moves_on_a_map(draw: Draw) -> Question:
    space = draw.space
    moves = [move for move in space.moves if 0 < move <= 10]
    draw.need(
        len(moves) >= 3 and space.size <= 64, "it needs small spinners that give three different moves."
    )
    shared, ahead, behind = draw.sample(moves, 3)
    sides = (sorted({shared, draw.choice((shared, each, each))}) for each in (ahead, behind))
    chart, n = Map("This", *map(tuple, sides)), space.size
    one, other, both, either = chart.ways(space)
    mistakes = [
        (Fraction(one + other, n), f"You counted a move of {shared} twice.", M.ADDS_OVERLAP),
        (Fraction(either - both, n), f"A move of {shared} wins too. Count it once.", M.DROPS_OVERLAP),
    ]
    if both < either:
        mistakes.append((Fraction(both, n), "That is for both directions. One is enough.", M.AND_OR))

    def trial(luck: Random) -> bool:
        steps = luck.choice(space.cells).steps
        return steps in chart.clockwise or steps in chart.counterclockwise

    return draw.ask(
        "You stand on a very large ring of spaces. Some are **outings**. You spin two spinners and move the "
        f"total. {space.described()} A clock counts as 0. From you, the only outings are {chart.words}. "
        "You spin, **then** choose a direction. What is the probability that you can land exactly on an "
        "outing?",
        Fraction(either, n),
        picture=(ring_strip(chart, max(chart.moves)),),
        hints=(
            "Draw the grid of moves. Mark the cells that win in each direction.",
            f"A move of {shared} wins in both directions. Count its cells only once.",
        ),
        mistakes=mistakes,
        solution=(chart.grid(space), Maths(f"{one}/{n} + {other}/{n} − {both}/{n} = {out_of(either, n)}")),
        check=PlayOut("Each trial is one spin.", "Share of spins that can land on an outing", trial),
    )


@skill("overlapping-cards", "Find “or” when outcomes overlap", step="The addition rule")
def overlapping_cards(draw: Draw) -> Question:
    size, step, edge = draw.randint(10, 24), draw.choice((2, 3, 4, 5)), draw.randint(4, 16)
    cards = range(1, size + 1)
    first, a = "even" if step == 2 else f"a multiple of {step}", set(cards[step - 1 :: step])
    second, b = draw.choice(
        ((f"more than {edge}", set(cards[edge:])), (f"less than {edge}", set(cards[: edge - 1])))
    )
    draw.need(a & b and a - b and b - a and len(a | b) < size)
    both, either = len(a & b), len(a | b)

    def trial(luck: Random) -> bool:
        card = luck.randint(1, size)
        return card % step == 0 or (card > edge if second.startswith("more") else card < edge)

    return draw.ask(
        f"There are {size} cards, numbered 1 to {size}. {draw.name()} takes one at random. What is the "
        f"probability that its number is {first}, **or** is {second}?",
        Fraction(either, size),
        picture=(pictures.cards(cards),),
        hints=("List the numbers in each event.", "Which numbers are in both lists? Count them only once."),
        mistakes=(
            (Fraction(len(a) + len(b), size), _TWICE, M.ADDS_OVERLAP),
            (Fraction(either - both, size), _DROPPED, M.DROPS_OVERLAP),
            (Fraction(both, size), _AND, M.AND_OR),
        ),
        solution=(
            pictures.cards(cards, [card - 1 for card in a | b]),
            f"The first event has {len(a)} cards, and the second has {len(b)}. "
            f"They share {counted(both, 'card')}.",
            Maths(f"{len(a)}/{size} + {len(b)}/{size} − {both}/{size} = {out_of(either, size)}"),
        ),
        check=PlayOut("Each trial takes one of all the cards.", f"Share that are {first} or {second}", trial),
    )


def _in_a_group(draw: Draw, neither: bool) -> Question:
    group, (only_a, both, only_b) = draw.choice(stories.GROUPS), (draw.randint(3, 15) for _ in range(3))
    a, b, either = only_a + both, only_b + both, only_a + both + only_b
    size, first, second = (either // 10 + draw.randint(1, 2)) * 10, group.first, group.second
    members = [(n < a, only_a <= n < either) for n in range(size)]
    event = f"{first.one_not} **and** {second.one_not}" if neither else f"{first.one} **or** {second.one}"

    def share(count: int) -> Fraction:
        return Fraction(size - count if neither else count, size)

    union = f"P({first.heading} or {second.heading})"
    last = (Fraction(either, size), f"That is {union}. Now subtract it from 1.", M.COMPLEMENT)
    counts = ((both, only_a), (only_b, size - either))
    rows, columns = ((each.heading, each.heading_not) for each in (first, second))
    return draw.ask(
        f"{group.place} has {size} {group.people}. {a} {first.many}, and {b} {second.many}. These numbers "
        f"include {both} who are in both groups. You choose one {group.person} at random. What is the "
        f"probability that this {group.person} {event}?",
        share(either),
        hints=(
            f"{a} + {b} counts some {group.people} twice. How many?",
            f"Find {union}, and subtract it from 1." if neither else "Add, then subtract the overlap once.",
        ),
        mistakes=(
            (share(a + b), f"You counted the {both} in both groups twice.", M.ADDS_OVERLAP),
            (share(either - both), f"You subtracted the {both} in both groups twice.", M.DROPS_OVERLAP),
            last if neither else (Fraction(both, size), _AND, M.AND_OR),
        ),
        solution=(
            pictures.two_way(f"{size} {group.people}", rows, columns, counts),
            Maths(f"{union} = {a}/{size} + {b}/{size} − {both}/{size} = {out_of(either, size)}"),
            *([Maths(f"P(neither) = 1 − {either}/{size} = {out_of(size - either, size)}")] * neither),
        ),
        check=PlayOut(
            f"Each trial chooses one {group.person}.",
            "Share who are in neither group" if neither else "Share who are in at least one group",
            lambda luck: any(luck.choice(members)) != neither,
        ),
    )


@skill("addition-rule", "Use the addition rule for two groups", step="The addition rule")
def addition_rule(draw: Draw) -> Question:
    return _in_a_group(draw, neither=False)


@skill("neither-event", "Find the probability of neither event", step="Check with the opposite event")
def neither_event(draw: Draw) -> Question:
    return _in_a_group(draw, neither=True)


@skill("find-the-overlap", "Find “and” from the addition rule", step="Use the rule to find “both”")
def find_the_overlap(draw: Draw) -> Question:
    group, (only_a, both, only_b) = (
        draw.choice(stories.GROUPS),
        (Fraction(draw.randint(1, 8), 20) for _ in range(3)),
    )
    a, b, either = only_a + both, only_b + both, only_a + both + only_b
    draw.need(either < 1)
    one, other, union, added = map(trimmed, (a, b, either, a + b))
    first_ends, second_begins = float(a), float(either - b)
    return draw.ask(
        f"You choose a {group.person} at random. "
        f"The {group.person} {group.first.one} with probability {one}, "
        f"and {group.second.one} with probability {other}. "
        "The probability that at least one of these is true "
        f"is {union}. What is the probability that **both** are true?",
        both,
        hints=(
            "Write the addition rule, with the three numbers that you know.",
            f"How much bigger than {union} is {one} + {other}?",
        ),
        mistakes=(
            (
                a * b,
                "You can multiply only for independent events. These may not be.",
                M.ASSUMES_INDEPENDENCE,
            ),
            (a + b, f"That is {one} + {other}. Compare it with the probability of “or”.", M.STOPS_EARLY),
            (1 - either, "That is the probability that neither is true.", M.WRONG_OPPOSITE),
        ),
        solution=(
            Maths(f"{union} = {one} + {other} − P(both)"),
            Maths(f"P(both) = {added} − {union} = {trimmed(both)}"),
        ),
        check=PlayOut(
            f"Each trial chooses one {group.person} from a crowd that fits the three probabilities.",
            "Share who are in both groups",
            lambda luck: second_begins <= luck.random() < first_ends,
        ),
    )


_TWO_RISKS = (
    ("rain on Saturday", "rain on Sunday"),
    ("a late bus", "a late train"),
    ("a maths test tomorrow", "a science test tomorrow"),
    ("snow tonight", "strong wind tonight"),
)


@skill(
    "limits-of-or",
    "Say what “or” can be when the overlap is unknown",
    step="When you do not know the overlap",
)
def limits_of_or(draw: Draw) -> Question:
    (first, second), a, b = draw.choice(_TWO_RISKS), 10 * draw.randint(1, 5), 10 * draw.randint(2, 5)
    low, product = max(a, b), a * b // 100

    def every_overlap() -> str:
        sizes = [len({*range(a), *range(start, start + b)}) for start in range(101 - b)]
        return f"It is from {min(sizes)}% to {max(sizes)}%."

    return draw.choose(
        f"The probability of {first} is {a}%. The probability of {second} is {b}%. You know nothing more. "
        "What can you say about the probability that **at least one** of them happens?",
        f"It is from {low}% to {a + b}%.",
        (f"It must be {a + b}%.", "That is true only if they cannot both happen.", M.ADDS_OVERLAP),
        (
            f"It must be {a + b - product}%.",
            "That is true only if they are independent.",
            M.ASSUMES_INDEPENDENCE,
        ),
        (f"It must be {product}%.", "At least one cannot be less likely than one of them alone.", M.AND_OR),
        hints=("How small could P(both) be? How large could it be?", "Put each into the addition rule."),
        solution=(
            f"P(both) could be anything from 0% to {min(a, b)}%.",
            Maths(f"largest: {a}% + {b}% − 0% = {a + b}%"),
            Maths(f"smallest: {a}% + {b}% − {min(a, b)}% = {low}%"),
        ),
        check=SecondMethod(every_overlap),
    )


SKILLS = (
    add_exclusive,
    moves_on_a_map,
    overlapping_cards,
    addition_rule,
    neither_event,
    find_the_overlap,
    limits_of_or,
)
